package cufscope.model.compare;

import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.options.Spelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that differs between two analyses.
 *
 * @param codedSubject the subject as JSON has it, with its names in lower case
 * @param id the variable, type, kernel or scope to select; null for a statement
 * @param rows only the aspects that differ
 * @param because sentences that name the rule or setting behind it; never empty
 */
public record Change(
        Topic topic,
        String subject,
        String codedSubject,
        Location location,
        @Nullable Id id,
        List<Row> rows,
        List<String> because) {

    public enum Topic implements Spelled {
        VARIABLE,
        TYPE,
        KERNEL,
        DIRECTIVE,
        PROCEDURE,
        CALL,
        TRANSFER,
        ALLOCATION,
        CONTIGUITY_CHECK,
        MODULE,
        PROBLEM
    }

    /**
     * An aspect side by side, in words for people. Null means that the side has no such thing.
     *
     * @param codes the same for programs, where that differs
     */
    public record Row(
            String aspect,
            @Nullable String before,
            @Nullable String after,
            @Nullable Row codes) {
        public Row(String aspect, @Nullable String before, @Nullable String after) {
            this(aspect, before, after, null);
        }

        /** As JSON has it, which neither the wording nor the case of a name changes. */
        public Row coded() {
            return codes == null ? this : codes;
        }
    }
}
