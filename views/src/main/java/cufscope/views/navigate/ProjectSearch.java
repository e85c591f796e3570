package cufscope.views.navigate;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.Location;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;

/** Finds text in every file that was read, with its unsaved changes and its inactive lines. A line is listed once. */
record ProjectSearch(String text, boolean matchCase, boolean wholeWord) {
    /** @throws CancellationException if the thread is interrupted */
    PlaceList in(Index index) {
        if (text.isEmpty()) {
            return PlaceList.NONE;
        }
        List<PlaceList.Hit> hits = new ArrayList<>();
        int total = 0;
        String sought = folded(text);
        for (FileFact file : index.analysis().files()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            total += search(file, sought, hits);
        }
        return new PlaceList(hits, total, List.of());
    }

    private int search(FileFact file, String sought, List<PlaceList.Hit> hits) {
        String all = folded(file.text());
        int found = 0;
        int line = 1;
        int start = 0;
        for (int at = next(all, sought, 0); at >= 0; at = next(all, sought, endOfLine(all, at) + 1)) {
            found++;
            if (hits.size() < PlaceList.MOST) {
                for (; endOfLine(all, start) < at; line++) {
                    start = endOfLine(all, start) + 1;
                }
                Location place = new Location(file.path(), line, at - start + 1, sought.length(), null);
                hits.add(new PlaceList.Hit(
                        place, new Target.OfPlace(place), file.text().substring(start, endOfLine(all, at)), List.of()));
            }
        }
        return found;
    }

    private int next(String all, String sought, int from) {
        int at = all.indexOf(sought, from);
        while (at >= 0 && wholeWord && (isInWord(all, at - 1) || isInWord(all, at + sought.length()))) {
            at = all.indexOf(sought, at + 1);
        }
        return at;
    }

    /** A dotted capital I is the one letter that grows in lower case, which would shift the columns. */
    private String folded(String original) {
        return matchCase ? original : original.replace('\u0130', 'i').toLowerCase(Locale.ROOT);
    }

    private static int endOfLine(String all, int from) {
        int end = all.indexOf('\n', from);
        return end < 0 ? all.length() : end;
    }

    private static boolean isInWord(String all, int at) {
        return at >= 0 && at < all.length() && (Character.isLetterOrDigit(all.charAt(at)) || all.charAt(at) == '_');
    }
}
