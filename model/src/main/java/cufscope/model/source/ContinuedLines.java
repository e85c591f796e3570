package cufscope.model.source;

import cufscope.model.facts.FileFact;
import cufscope.model.options.SourceForm;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Tells from a file's text alone which lines belong to one statement. */
public final class ContinuedLines {
    private static final Pattern CONTINUED = Pattern.compile("&\\s*(![^'\"]*|!.*[^&\\s]\\s*)?$");
    private static final Pattern CONTINUATION = Pattern.compile("^(?: {5}[^ 0]|(?i:[!c*]\\$(?:acc|omp))[^ 0]|\t[1-9])");
    private static final Pattern NO_CODE = Pattern.compile("^\\s*(?:$|#|!(?![$@]))");
    private static final Pattern FIXED_COMMENT = Pattern.compile("^[cC*](?![$@])");

    private ContinuedLines() {}

    /** The lines on which no statement starts. */
    public static BitSet of(FileFact file) {
        List<String> lines = file.text().lines().toList();
        boolean fixed = file.form() == SourceForm.FIXED;
        BitSet inner = new BitSet();
        boolean open = false;
        for (int line = 1; line <= lines.size(); line++) {
            String text = lines.get(line - 1);
            if (NO_CODE.matcher(text).find()
                    || (fixed && FIXED_COMMENT.matcher(text).find())) {
                inner.set(line);
            } else {
                inner.set(line, fixed ? CONTINUATION.matcher(text).find() : open);
                open = CONTINUED.matcher(text).find();
            }
        }
        return inner;
    }
}
