package cufscope.model.words;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Transfer;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The transfers of one line, for its margin. */
public final class TrafficWords {
    private static final int DESCRIBED = 8;

    private TrafficWords() {}

    /** Up is to the GPU, and down to the host. */
    public static String arrow(List<Transfer> transfers) {
        Transfer.Kind kind = transfers.getFirst().kind();
        if (transfers.stream().anyMatch(transfer -> transfer.kind() != kind)) {
            return "↕";
        }
        return switch (kind) {
            case HOST_DEVICE -> "↑";
            case DEVICE_HOST -> "↓";
            case DEVICE_DEVICE -> "↔";
        };
    }

    /** What is moved each time, which way, and how often where that is certain: "8 MiB to the GPU, 100 times". */
    public static String brief(List<Transfer> transfers) {
        Figure times = transfers.getFirst().times();
        boolean counted = times.value() != null
                && times.value() > 1
                && transfers.stream()
                        .allMatch(transfer ->
                                times.value().equals(transfer.times().value()));
        return transfers.stream()
                        .collect(Collectors.groupingBy(Transfer::kind, TreeMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .map(oneWay -> amount(oneWay) + " " + way(oneWay.getFirst()))
                        .collect(Collectors.joining(", "))
                + (counted ? ", " + FigureWords.times(times) : "");
    }

    private static String amount(List<Transfer> transfers) {
        Figure size = transfers.getFirst().size();
        return transfers.size() == 1 && FigureWords.isShort(size)
                ? FigureWords.cell(size, FigureWords::size)
                : DirectiveWords.total(transfers);
    }

    private static String way(Transfer transfer) {
        return transfer.fill()
                ? "filled"
                : switch (transfer.kind()) {
                    case HOST_DEVICE -> "to the GPU";
                    case DEVICE_HOST -> "to the host";
                    case DEVICE_DEVICE -> "within the GPU";
                };
    }

    /** A line for each. */
    public static String described(List<Transfer> transfers) {
        return transfers.stream().limit(DESCRIBED).map(TrafficWords::described).collect(Collectors.joining("\n"))
                + (transfers.size() > DESCRIBED ? "\nand " + (transfers.size() - DESCRIBED) + " more" : "");
    }

    private static String described(Transfer transfer) {
        return transfer.clause() == null
                ? Words.capitalized(SiteWords.direction(transfer)) + ", " + SiteWords.ends(transfer) + ": "
                        + SiteWords.load(transfer)
                : SiteWords.name(transfer)
                        + (transfer.implicit() ? ", implied: " : ": ")
                        + DirectiveWords.countedMove(transfer);
    }
}
