package cufscope.model.words;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Transfer;
import java.util.List;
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

    /** What is moved each time, and which way: "↑ 8 MiB", or for one transfer also "↓ 8*n B × 100". */
    public static String brief(List<Transfer> transfers) {
        if (transfers.size() > 1) {
            return arrow(transfers) + " " + DirectiveWords.total(transfers);
        }
        Transfer only = transfers.getFirst();
        Figure times = only.times();
        return (only.fill() ? "fills" : arrow(transfers)) + " "
                + (FigureWords.isShort(only.size()) ? FigureWords.cell(only.size(), FigureWords::size) : "? B")
                + (times.value() != null && times.value() > 1 ? " × " + FigureWords.number(times) : "");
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
