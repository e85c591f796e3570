package cufscope.views.source;

import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.ItemWork;
import cufscope.model.index.Target;
import cufscope.model.words.DirectiveWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.TrafficWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The bytes that the clauses on a line move each time, for the gutter.
 *
 * @param target the directive, or the transfer itself where that has none
 * @param poor whether an implied clause copies an array again and again
 */
record LineTraffic(Target target, String text, boolean poor, String description) {
    private static final long SCALAR_BYTES = 16;

    /** Empty where no clause moves anything. */
    static Optional<LineTraffic> of(Index index, List<Target> onLine) {
        List<Transfer> transfers = onLine.stream()
                .flatMap(target -> target instanceof Target.OfTransfer(var transfer) && isMade(transfer)
                        ? Stream.of(transfer)
                        : Stream.empty())
                .toList();
        if (transfers.isEmpty()) {
            return Optional.empty();
        }
        Transfer first = transfers.getFirst();
        Target target = index.directives()
                .behind(first.id())
                .flatMap(work -> index.target(work.directive().id()))
                .orElse(new Target.OfTransfer(first));
        // The gutter has no room for a fraction of three digits.
        String total = DirectiveWords.total(transfers)
                .replaceFirst("(\\d{2})\\.\\d", "$1")
                .replace("≤ ", "≤");
        return Optional.of(new LineTraffic(
                target,
                TrafficWords.arrow(transfers) + total,
                transfers.stream().anyMatch(transfer -> isPoor(index, transfer)),
                TrafficWords.described(transfers) + "\n\nPredicted."));
    }

    static boolean isMade(Transfer transfer) {
        return transfer.clause() != null && !transfer.times().isZero();
    }

    private static boolean isPoor(Index index, Transfer transfer) {
        return transfer.implicit()
                && index.directives()
                        .behind(transfer.id())
                        .filter(ItemWork::hangsOnPresence)
                        .isEmpty()
                && transfer.size().weight() > SCALAR_BYTES
                && (FigureWords.isBlank(transfer.times())
                        ? transfer.loopDepth() > 0
                        : transfer.times().weight() > 1);
    }
}
