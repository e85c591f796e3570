package cufscope.model.words;

import cufscope.model.facts.Argument;
import cufscope.model.facts.Figure;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Signature;
import cufscope.model.index.Index;
import cufscope.model.index.Navigation;
import cufscope.model.index.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What to say of a name or a statement when the pointer rests on it, in the window and in an editor.
 *
 * @param code its declaration or heading, as Fortran; may be empty
 * @param parameters a kernel's, a line each, in aligned columns
 */
public record HoverWords(String code, List<String> sentences, List<String> parameters) {
    private static final int PARAMETERS_SHOWN = 24;
    private static final int HEADING_LETTERS = 90;

    public static HoverWords of(Index index, Navigation.Name name) {
        return index.navigation()
                .constant(name.id())
                .map(constant -> new HoverWords(constant.declaration(), List.of(sentence(constant)), List.of()))
                .orElseGet(() -> of(index, name.meaning()));
    }

    public static HoverWords of(Index index, Target target) {
        List<String> sentences = new ArrayList<>(List.of(Summary.of(index, target)));
        return switch (target) {
            case Target.OfSymbol(var symbol) -> {
                size(index.sizeOf(symbol)).ifPresent(sentences::add);
                symbol.reasons().stream().map(Reason::text).forEach(sentences::add);
                yield new HoverWords(symbol.declaration(), sentences, List.of());
            }
            case Target.OfKernel(var kernel)
            when !kernel.kind().isRegion() -> {
                if (kernel.parameters() instanceof ParameterBlock.Unknown unknown
                        && !kernel.kind().isOutlined()) {
                    sentences.add("Its parameter block is not known: " + unknown.cause());
                }
                String heading = kernel.kind().isOutlined()
                        ? ""
                        : heading(
                                "attributes(" + (kernel.kind() == Kernel.Kind.GLOBAL ? "global" : "grid_global")
                                        + ") subroutine " + kernel.name(),
                                kernel.arguments());
                yield new HoverWords(heading, sentences, parameters(kernel));
            }
            case Target.OfScope(var scope) -> new HoverWords(procedure(index, scope), sentences, List.of());
            default -> new HoverWords("", sentences, List.of());
        };
    }

    private static String sentence(FileUses.Constant constant) {
        return "A constant" + (constant.value() == null ? "." : " with the value " + constant.value() + ".");
    }

    private static Optional<String> size(Figure size) {
        return FigureWords.isBlank(size)
                ? Optional.empty()
                : Optional.of("Predicted size: " + FigureWords.explained(size, FigureWords::size) + ".");
    }

    private static String procedure(Index index, ScopeFact scope) {
        boolean defined = scope.kind() == ScopeFact.Kind.SUBROUTINE || scope.kind() == ScopeFact.Kind.FUNCTION;
        String opening = (defined ? scope.kind().spelling() + " " : "") + scope.name();
        return index.signature(scope.id())
                .map(Signature::arguments)
                .map(arguments -> heading(opening, arguments) + declarations(arguments))
                .orElse("");
    }

    private static String declarations(List<Argument> arguments) {
        return arguments.stream()
                        .limit(PARAMETERS_SHOWN)
                        .map(Argument::declaration)
                        .filter(declaration -> !declaration.isEmpty())
                        .map(declaration -> "\n  " + declaration)
                        .collect(Collectors.joining())
                + (arguments.size() > PARAMETERS_SHOWN
                        ? "\n  ! and " + (arguments.size() - PARAMETERS_SHOWN) + " more"
                        : "");
    }

    /** The arguments are listed below it, so a heading that would not fit on a line does without them. */
    private static String heading(String opening, List<Argument> arguments) {
        String whole = arguments.stream().map(Argument::name).collect(Collectors.joining(", ", opening + "(", ")"));
        return whole.length() <= HEADING_LETTERS ? whole : opening + "(…)";
    }

    private static List<String> parameters(Kernel kernel) {
        List<Argument> all = kernel.arguments();
        List<List<String>> rows = IntStream.range(0, Math.min(all.size(), PARAMETERS_SHOWN))
                .mapToObj(at -> List.of(
                        all.get(at).declaration().isEmpty()
                                ? all.get(at).name()
                                : all.get(at).declaration(),
                        KernelWords.slots(kernel, at),
                        all.get(at).passing() == Passing.UNKNOWN
                                ? ""
                                : all.get(at).passing().phrase()))
                .toList();
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> lines.add((padded(row, 0, rows) + padded(row, 1, rows) + row.get(2)).stripTrailing()));
        if (all.size() > rows.size()) {
            lines.add("and " + (all.size() - rows.size()) + " more");
        }
        return lines;
    }

    private static String padded(List<String> row, int column, List<List<String>> rows) {
        int width =
                rows.stream().mapToInt(each -> each.get(column).length()).max().orElse(0);
        return width == 0
                ? ""
                : row.get(column) + " ".repeat(width - row.get(column).length() + 2);
    }
}
