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

    /** What is moved each time, and which way: "8 MiB to the GPU", or for one transfer also "8*n B to the host, 100 times". */
    public static String brief(List<Transfer> transfers) {
        Transfer first = transfers.getFirst();
        if (transfers.size() > 1) {
            return transfers.stream()
                    .collect(Collectors.groupingBy(Transfer::kind, TreeMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(oneWay -> DirectiveWords.total(oneWay) + " " + way(oneWay.getFirst()))
                    .collect(Collectors.joining(", "));
        }
        Figure times = first.times();
        return (FigureWords.isShort(first.size()) ? FigureWords.cell(first.size(), FigureWords::size) : "? B")
                + " " + way(first)
                + (times.value() != null && times.value() > 1 ? ", " + FigureWords.times(times) : "");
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
