package cufscope.model;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.source.SourceText;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an edit did to the lines of one file. All between its first and its last change counts as rewritten.
 *
 * @param first the first line that was rewritten
 * @param next the first line after those, in the old text
 */
record LineShift(String file, int first, int next, int added) {
    static LineShift between(SourceText before, SourceText after) {
        List<String> old = before.text().lines().toList();
        List<String> now = after.text().lines().toList();
        int most = Math.min(old.size(), now.size());
        int head = 0;
        while (head < most && old.get(head).equals(now.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < most && old.get(old.size() - 1 - tail).equals(now.get(now.size() - 1 - tail))) {
            tail++;
        }
        return new LineShift(before.name(), head + 1, old.size() - tail + 1, now.size() - old.size());
    }

    /** The finding in the new text; none if it rests on a line that was rewritten. A remedy here may no longer fit. */
    Stream<Diagnostic> carry(Diagnostic finding) {
        if (rewrote(finding.location())
                || Stream.concat(finding.notes().stream(), finding.path().stream())
                        .anyMatch(reason -> rewrote(reason.location()))) {
            return Stream.empty();
        }
        Remedy remedy = finding.remedy();
        return Stream.of(new Diagnostic(
                finding.code(),
                finding.severity(),
                moved(finding.location()),
                finding.content(),
                moved(finding.notes()),
                moved(finding.path()),
                remedy == null
                                || remedy.edits().stream()
                                        .anyMatch(edit -> edit.location().file().equals(file))
                        ? null
                        : remedy));
    }

    private boolean rewrote(Location place) {
        return place.file().equals(file) && first <= place.line() && place.line() < next;
    }

    private List<Reason> moved(List<Reason> reasons) {
        return reasons.stream()
                .map(reason -> new Reason(reason.message(), moved(reason.location())))
                .toList();
    }

    private Location moved(Location place) {
        Location.Via via = place.via();
        return new Location(
                place.file(),
                place.file().equals(file) && place.line() >= next ? place.line() + added : place.line(),
                place.column(),
                place.length(),
                via == null ? null : new Location.Via(via.kind(), via.name(), moved(via.place())));
    }
}
