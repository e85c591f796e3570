package cufscope.views.common;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Words;
import java.util.List;

/** Places as the window names them: short, but never so short that two files read alike. */
public final class Places {
    private Places() {}

    /** "line 7" in a program of one file; else "solver.f90:7", with as many folders as tell it from its namesakes. */
    static String text(Index index, Location place) {
        List<FileFact> files = index.analysis().files();
        if (files.size() == 1 && files.getFirst().path().equals(place.file())) {
            return "line " + place.line();
        }
        String path = place.file();
        int start = path.length() - Words.fileName(path).length();
        for (FileFact other : files) {
            while (start > 0 && !other.path().equals(path) && endsWithSteps(other.path(), path, start)) {
                start = start - 1 - Words.fileName(path.substring(0, start - 1)).length();
            }
        }
        return path.substring(start) + ":" + place.line();
    }

    /** "in solve": the procedure, or else the module, around a place. Empty if it lies in none. */
    public static String holder(Index index, Location place) {
        return index.scopeOf(new Target.OfPlace(place)).stream()
                .flatMap(scope -> index.enclosing(scope).stream())
                .filter(scope -> scope.kind() != ScopeFact.Kind.BLOCK)
                .findFirst()
                .map(scope -> "in " + new Target.OfScope(scope).name())
                .orElse("");
    }

    /** "solver.f90:7 in solve". */
    public static String withHolder(Index index, Location place) {
        return (text(index, place) + " " + holder(index, place)).strip();
    }

    private static boolean endsWithSteps(String other, String path, int start) {
        int length = path.length() - start;
        int at = other.length() - length;
        return other.regionMatches(at, path, start, length)
                && (at == 0 || other.charAt(at - 1) == '/' || other.charAt(at - 1) == '\\');
    }
}
