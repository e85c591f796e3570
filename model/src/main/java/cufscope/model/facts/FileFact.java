package cufscope.model.facts;

import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.options.SourceForm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file that was read.
 *
 * @param text as analysed, with line ends as {@code \n}
 * @param unparsed statements that the parser gave up on
 * @param fragment whether it was only included, and not compiled on its own
 * @param commanded whether a compile command gave it options
 * @param options those that it was read under; null if they are the program's
 * @param inactive lines that conditionals skipped
 * @param references where names are declared and used, in order; empty unless the analysis was asked for them
 * @param uses none for a fragment, whose uses are with each file that includes it
 */
public record FileFact(
        String path,
        SourceForm form,
        MemoryMode memory,
        String text,
        int lines,
        int unparsed,
        boolean fragment,
        boolean commanded,
        @Nullable Options options,
        List<LineRange> inactive,
        List<Reference> references,
        FileUses uses) {
    public record LineRange(int first, int last) {}

    /** The target is a {@link SymbolFact}, a {@link ScopeFact} or a {@link FileUses.Constant}. */
    public record Reference(int line, int column, int length, Id target) {}
}
