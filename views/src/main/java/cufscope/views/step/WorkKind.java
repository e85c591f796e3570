package cufscope.views.step;

import cufscope.model.facts.Activity;
import cufscope.model.facts.Figure;
import cufscope.model.facts.LibraryWork;
import cufscope.model.facts.Traffic;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.ConductWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.PassWords;
import cufscope.model.words.Words;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of work that a pass is summed by. */
enum WorkKind {
    LAUNCHES("Launches", "launch"),
    TO_DEVICE("To the device", "copy"),
    TO_HOST("To the host", "copy"),
    WITHIN_DEVICE("Within the device", "copy"),
    FILLED("Filled", "fill"),
    ALLOCATED("Allocated", "allocation"),
    LIBRARY_CALLS("Library calls", ConductWords.noun(LibraryWork.GPU_WORK)),
    WAITS("Waits", ConductWords.noun(LibraryWork.WAIT)),
    MESSAGES("MPI with GPU data", ConductWords.noun(LibraryWork.MESSAGE));

    private static final int AMOUNT_LETTERS = 20;

    final String title;
    private final String noun;

    WorkKind(String title, String noun) {
        this.title = title;
        this.noun = noun;
    }

    /** Null for a call or a loop. */
    static @Nullable WorkKind of(Index index, Activity activity) {
        return switch (activity) {
            case Activity.Enter _ -> null;
            case Activity.Launch _ -> LAUNCHES;
            case Activity.Allocate _ -> ALLOCATED;
            case Activity.Library call ->
                switch (call.work()) {
                    case GPU_WORK -> LIBRARY_CALLS;
                    case WAIT -> WAITS;
                    case MESSAGE -> MESSAGES;
                };
            case Activity.Move move ->
                index.target(move.site()).orElse(null) instanceof Target.OfTransfer(var transfer) ? of(transfer) : null;
        };
    }

    Traffic.Total in(Traffic traffic) {
        return switch (this) {
            case LAUNCHES -> counted(traffic.launches());
            case TO_DEVICE -> traffic.toDevice();
            case TO_HOST -> traffic.toHost();
            case WITHIN_DEVICE -> traffic.withinDevice();
            case FILLED -> traffic.filled();
            case ALLOCATED -> traffic.allocated();
            case LIBRARY_CALLS -> counted(traffic.count(LibraryWork.GPU_WORK));
            case WAITS -> counted(traffic.count(LibraryWork.WAIT));
            case MESSAGES -> counted(traffic.count(LibraryWork.MESSAGE));
        };
    }

    private static Traffic.Total counted(Figure count) {
        return new Traffic.Total(count, Figure.ZERO, 0);
    }

    boolean hasBytes() {
        return this != LAUNCHES && compareTo(ALLOCATED) <= 0;
    }

    boolean occursIn(Traffic traffic) {
        return !in(traffic).count().isZero();
    }

    /** Its bytes where those can be said in short, or else its count. */
    String amount(Traffic traffic) {
        Traffic.Total total = in(traffic);
        if (!occursIn(traffic)) {
            return "none";
        } else if (!hasBytes()) {
            return FigureWords.cell(total.count(), FigureWords::number);
        } else if (isSized(total)) {
            return PassWords.glance(total);
        }
        return total.count().atMost() == null
                ? "unknown"
                : FigureWords.cell(total.count(), times -> FigureWords.count(times, noun));
    }

    /** What {@link #amount} leaves unsaid; often nothing. */
    String aside(Traffic traffic) {
        Traffic.Total total = in(traffic);
        if (!hasBytes() || !occursIn(traffic) || total.count().atMost() == null) {
            return "";
        }
        return isSized(total) ? count(traffic) : "bytes not known";
    }

    private static boolean isSized(Traffic.Total total) {
        return total.bytes().atMost() != null
                || (!FigureWords.isBlank(total.bytes())
                        && PassWords.glance(total).length() <= AMOUNT_LETTERS);
    }

    /** "3 copies". */
    String count(Traffic traffic) {
        return FigureWords.count(in(traffic).count(), noun);
    }

    /** "3 launches", "2 MiB to the host", or the count where the bytes have no number. */
    String digest(Traffic traffic) {
        Traffic.Total total = in(traffic);
        String count = total.count().atMost() == null
                ? Words.plural(noun)
                : FigureWords.cell(total.count(), times -> FigureWords.count(times, noun));
        String where = " " + title.toLowerCase(Locale.ROOT);
        if (hasBytes() && total.bytes().atMost() != null && total.unsized() == 0) {
            return FigureWords.cell(total.bytes(), FigureWords::size) + where;
        }
        return this == TO_DEVICE || this == TO_HOST || this == WITHIN_DEVICE ? count + where : count;
    }

    private static WorkKind of(Transfer transfer) {
        return transfer.fill()
                ? FILLED
                : switch (transfer.kind()) {
                    case HOST_DEVICE -> TO_DEVICE;
                    case DEVICE_HOST -> TO_HOST;
                    case DEVICE_DEVICE -> WITHIN_DEVICE;
                };
    }
}
