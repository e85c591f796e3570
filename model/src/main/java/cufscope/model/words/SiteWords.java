package cufscope.model.words;

import cufscope.model.facts.Allocation;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.DataClause;
import cufscope.model.facts.Location;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Transfers, calls and the places that reasons point at, in words. */
public final class SiteWords {
    private static final int SHORT_COUNT = 22;

    private SiteWords() {}

    public static String direction(Transfer.Kind kind) {
        return switch (kind) {
            case HOST_DEVICE -> "host to device";
            case DEVICE_HOST -> "device to host";
            case DEVICE_DEVICE -> "device to device";
        };
    }

    /** Its statement, or its operands where the text is withheld. */
    public static String name(Transfer transfer) {
        DataClause clause = transfer.clause();
        if (clause != null && (transfer.statement().isEmpty() || transfer.implicit())) {
            return DirectiveWords.clause(clause) + "(" + transfer.from() + ")";
        }
        return !transfer.statement().isEmpty()
                ? transfer.statement()
                : Objects.requireNonNullElse(transfer.to(), "…") + " = "
                        + Objects.requireNonNullElse(transfer.from(), "…");
    }

    /** "2 MiB, 100 times". */
    public static String load(Transfer transfer) {
        String size = FigureWords.isBlank(transfer.size())
                ? "size unknown"
                : FigureWords.glance(transfer.size(), FigureWords::size);
        return size
                + (FigureWords.isBlank(transfer.times())
                        ? transfer.loopDepth() > 0 ? ", in a loop" : ", count not known"
                        : ", "
                                + (transfer.times().atMost() == null
                                                && String.valueOf(transfer.times()
                                                                        .formula())
                                                                .length()
                                                        > SHORT_COUNT
                                        ? "count not known"
                                        : FigureWords.times(transfer.times())));
    }

    /** "from a to b, by cudamemcpy". */
    public static String ends(Transfer transfer) {
        if (transfer.clause() != null) {
            return (transfer.kind() == Transfer.Kind.HOST_DEVICE
                            ? "from " + transfer.from() + " to its device copy"
                            : "to " + transfer.to() + " from its device copy")
                    + (transfer.routine() == null ? "" : ", by " + transfer.routine());
        }
        return "from " + Objects.requireNonNullElse(transfer.from(), transfer.fill() ? "one value" : "an expression")
                + " to " + Objects.requireNonNullElse(transfer.to(), "a host temporary")
                + (transfer.routine() == null ? "" : ", by " + transfer.routine());
    }

    /** A fill has no source, and so no direction. */
    public static String direction(Transfer transfer) {
        return transfer.fill() ? "fill" : direction(transfer.kind());
    }

    public static String circumstances(Transfer transfer) {
        List<String> parts = new ArrayList<>();
        if (transfer.routine() != null) {
            parts.add("by " + transfer.routine());
        }
        if (isScattered(transfer)) {
            parts.add("in " + FigureWords.number(transfer.pieces()) + " pieces");
        }
        if (transfer.implicit()) {
            parts.add(transfer.clause() == null ? "into a temporary" : "implied");
        }
        if (transfer.loopDepth() > 0) {
            parts.add(transfer.loopDepth() == 1 ? "in a loop" : "in " + transfer.loopDepth() + " loops");
        }
        return String.join(", ", parts);
    }

    /** "device allocator", or the clause that makes a device copy. */
    public static String maker(Allocation allocation) {
        DataClause clause = allocation.clause();
        return clause == null
                ? allocation.attribute().allocatorName() + " allocator"
                : "device copy, by " + DirectiveWords.clause(clause);
    }

    /** Whether its bytes are known to lie, or may by a formula lie, in more than one run. */
    public static boolean isScattered(Transfer transfer) {
        return !FigureWords.isBlank(transfer.pieces()) && transfer.pieces().weight() > 1;
    }

    /** Why a specific procedure does not fit, or how well it does. */
    public static String verdict(CallSite.Candidate candidate) {
        return Objects.requireNonNullElseGet(
                candidate.failure(),
                () -> "distances "
                        + candidate.distances().stream().map(String::valueOf).collect(Collectors.joining(", ")));
    }

    /** A line for each of a generic's candidates. */
    public static List<String> candidates(CallSite call) {
        return Stream.concat(call.candidates().stream().map(SiteWords::candidate), unlisted(call).stream())
                .toList();
    }

    public static Optional<String> unlisted(CallSite call) {
        return call.unlisted() == 0
                ? Optional.empty()
                : Optional.of("not listed: " + Words.count(call.unlisted(), "specific"));
    }

    private static String candidate(CallSite.Candidate candidate) {
        return (candidate.chosen() ? "chosen: " : "candidate: ") + candidate.name() + ", " + verdict(candidate);
    }

    public static String outcome(ContiguityCheck check) {
        return check.outcome() == ContiguityCheck.Outcome.UNKNOWN
                ? "depends on values"
                : check.outcome().spelling();
    }

    /** A reason, with its place where that is not the line that it explains. */
    public static String reason(Reason reason, Location subject) {
        Location place = reason.location();
        if (!place.file().equals(subject.file())) {
            return reason.text() + " (" + Words.fullPlace(place) + ")";
        }
        return reason.text() + (place.line() == subject.line() ? "" : " (line " + place.line() + ")");
    }

    public static String via(Location.Via via) {
        return switch (via.kind()) {
            case MACRO -> "through the macro " + via.name();
            case INCLUDE -> "through the inclusion of " + via.name();
        };
    }
}
