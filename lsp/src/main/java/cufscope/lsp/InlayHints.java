package cufscope.lsp;

import cufscope.model.facts.Geometry;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Target;
import cufscope.model.words.FigureWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.TrafficWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** At the end of a line, the bytes that it moves and the shape of what it launches. */
final class InlayHints {
    private static final String PREDICTED = "Predicted from the source, not measured.";

    private InlayHints() {}

    static List<InlayHint> within(Question question, Range range) {
        Map<Integer, List<Target>> byLine = question
                .index()
                .targetsIn(question.file().path())
                .stream()
                .filter(target ->
                        geometryOf(target).isPresent() || transferOf(target).isPresent())
                .collect(Collectors.groupingBy(Target::line, TreeMap::new, Collectors.toList()));
        List<InlayHint> hints = new ArrayList<>();
        byLine.forEach((line, targets) -> question.placed()
                .line(line)
                .map(Range::getEnd)
                .filter(end -> range.getStart().getLine() <= end.getLine()
                        && end.getLine() <= range.getEnd().getLine())
                .ifPresent(end -> hints.addAll(on(end, targets))));
        return hints;
    }

    private static List<InlayHint> on(Position end, List<Target> targets) {
        List<InlayHint> hints = new ArrayList<>();
        targets.stream()
                .flatMap(target -> geometryOf(target).stream())
                .filter(InlayHints::isTelling)
                .distinct()
                .forEach(geometry -> hints.add(hint(end, LaunchWords.brief(geometry), LaunchWords.chevrons(geometry))));
        List<Transfer> transfers =
                targets.stream().flatMap(target -> transferOf(target).stream()).toList();
        if (!transfers.isEmpty()) {
            hints.add(hint(end, TrafficWords.brief(transfers), TrafficWords.described(transfers)));
        }
        return hints;
    }

    private static InlayHint hint(Position position, String label, String detail) {
        InlayHint hint = new InlayHint(position, Either.forLeft(label));
        hint.setTooltip(
                new Markdown(false).paragraph(detail).paragraph(PREDICTED).content());
        hint.setPaddingLeft(true);
        return hint;
    }

    /** Nothing but question marks would only be noise. */
    private static boolean isTelling(Geometry geometry) {
        return Stream.of(geometry.grid(), geometry.block())
                .map(LaunchWords::figures)
                .anyMatch(figures -> !figures.isEmpty() && !FigureWords.isBlank(figures.getFirst()));
    }

    private static Optional<Geometry> geometryOf(Target target) {
        return Optional.ofNullable(
                switch (target) {
                    case Target.OfCall(var call) -> call.geometry();
                    case Target.OfKernel(var kernel) -> kernel.geometry();
                    default -> null;
                });
    }

    /** A clause that finds its data present copies nothing. */
    private static Optional<Transfer> transferOf(Target target) {
        return target instanceof Target.OfTransfer(var transfer)
                        && (transfer.clause() == null || !transfer.times().isZero())
                ? Optional.of(transfer)
                : Optional.empty();
    }
}
