package cufscope.lsp;

import cufscope.model.facts.Location;
import cufscope.model.index.Navigation;
import cufscope.model.index.Target;
import cufscope.model.words.HoverWords;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Position;

/** Says what a name is, where it lives and why; or else what the statement there does. */
final class Hovers {
    private Hovers() {}

    static Optional<Hover> at(Question question, Position position, boolean markdown) {
        Optional<Navigation.Name> name = question.nameAt(position);
        List<Target> targets =
                name.map(found -> List.of(found.meaning())).orElseGet(() -> statementsAt(question, position));
        if (targets.isEmpty() || !targets.stream().allMatch(target -> isStillDeclaredSo(target, question.locator()))) {
            return Optional.empty();
        }
        Markdown page = new Markdown(markdown);
        for (Target target : targets) {
            HoverWords words = name.map(found -> HoverWords.of(question.index(), found))
                    .orElseGet(() -> HoverWords.of(question.index(), target));
            if (!words.code().isEmpty()) {
                page.code("fortran", words.code());
            }
            List<String> sentences = words.sentences();
            page.paragraph(sentences.getFirst());
            if (sentences.size() > 1) {
                page.paragraph(String.join(" ", sentences.subList(1, sentences.size())));
            }
            if (!words.parameters().isEmpty()) {
                page.code("text", String.join("\n", words.parameters()));
            }
        }
        Hover hover = new Hover(page.content());
        name.flatMap(found -> question.placed().range(found.location())).ifPresent(hover::setRange);
        return Optional.of(hover);
    }

    private static List<Target> statementsAt(Question question, Position position) {
        return question.analysed(position).stream()
                .flatMap(place -> question.index().targetsIn(place.file()).stream()
                        .filter(target ->
                                isStatement(target) && covers(Objects.requireNonNull(target.location()), place)))
                .toList();
    }

    /** A clause's copies are told by its directive. */
    private static boolean isStatement(Target target) {
        return switch (target) {
            case Target.OfTransfer(var transfer) -> transfer.clause() == null;
            case Target.OfKernel(var kernel) -> kernel.kind().isOutlined();
            case Target.OfDirective _, Target.OfCall _ -> true;
            default -> false;
        };
    }

    private static boolean covers(Location statement, Location place) {
        return statement.line() == place.line()
                && statement.column() <= place.column()
                && place.column() < statement.column() + statement.length();
    }

    /** An edit of the declaration may have moved it to another space. */
    private static boolean isStillDeclaredSo(Target target, Locator locator) {
        Location place = target.location();
        return place == null
                || locator.file(place.file())
                        .map(file -> file.isUnchanged(place.line()))
                        .orElse(true);
    }
}
