package cufscope.lsp;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.Space;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Semantic tokens: a variable off the plain host has its memory space as a modifier, and a skipped line is a comment. */
final class SpaceTokens {
    private static final String VARIABLE = SemanticTokenTypes.Variable;
    private static final String COMMENT = SemanticTokenTypes.Comment;
    private static final String INACTIVE = "inactive";

    static final SemanticTokensLegend LEGEND = new SemanticTokensLegend(
            List.of(VARIABLE, COMMENT),
            Stream.concat(Stream.of(Space.values()).flatMap(space -> modifier(space).stream()), Stream.of(INACTIVE))
                    .distinct()
                    .toList());

    private record Token(Range range, String type, String modifier) {}

    private SpaceTokens() {}

    static SemanticTokens of(Question question) {
        List<Token> tokens = new ArrayList<>();
        for (FileFact.Reference name : question.file().references()) {
            question.index()
                    .symbol(name.target())
                    .flatMap(symbol -> modifier(symbol.placement().data()))
                    .ifPresent(modifier -> question.placed()
                            .range(name.line(), name.column(), name.length())
                            .ifPresent(range -> tokens.add(new Token(range, VARIABLE, modifier))));
        }
        question.file().inactive().stream()
                .flatMapToInt(skipped -> IntStream.rangeClosed(skipped.first(), skipped.last()))
                .forEach(line -> question.placed()
                        .line(line)
                        .ifPresent(range -> tokens.add(new Token(range, COMMENT, INACTIVE))));
        tokens.sort(Comparator.comparingInt(
                        (Token token) -> token.range().getStart().getLine())
                .thenComparingInt(token -> token.range().getStart().getCharacter()));
        return new SemanticTokens(encoded(tokens));
    }

    /** Plain host variables keep the editor's colour, so that the others stand out. */
    private static Optional<String> modifier(Space space) {
        return Optional.ofNullable(
                switch (space) {
                    case GLOBAL, WITH_ACTUAL -> "device";
                    case MANAGED -> "managed";
                    case UNIFIED -> "unified";
                    case PINNED -> "pinned";
                    case CONSTANT -> "constant";
                    case SHARED -> "shared";
                    case PER_THREAD -> "perThread";
                    case KERNEL_PARAMETER -> "kernelParameter";
                    case HOST, HOST_STACK, HOST_STATIC, HOST_HEAP, ENCLOSING, UNKNOWN -> null;
                });
    }

    /** Tokens must not overlap, as those of a file that is included twice would. */
    private static List<Integer> encoded(List<Token> tokens) {
        List<Integer> data = new ArrayList<>();
        Range last = new Range(new Position(0, 0), new Position(0, 0));
        for (Token token : tokens) {
            Position start = token.range().getStart();
            int lines = start.getLine() - last.getStart().getLine();
            int length = token.range().getEnd().getCharacter() - start.getCharacter();
            if (length > 0
                    && (lines > 0 || start.getCharacter() >= last.getEnd().getCharacter())) {
                data.addAll(List.of(
                        lines,
                        start.getCharacter() - (lines > 0 ? 0 : last.getStart().getCharacter()),
                        length,
                        LEGEND.getTokenTypes().indexOf(token.type()),
                        1 << LEGEND.getTokenModifiers().indexOf(token.modifier())));
                last = token.range();
            }
        }
        return data;
    }
}
