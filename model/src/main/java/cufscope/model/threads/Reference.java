package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;

import java.util.List;

/**
 * One element of memory, as a statement names it.
 *
 * @param site its position among the {@link KernelCode}'s sites
 * @param base in bytes, from the start of the memory
 */
record Reference(int site, Term base, List<Subscript> subscripts) {
    /** An extent that is unknown is not checked. The stride is in bytes. */
    record Dimension(Term lower, Term extent, Term stride) {
        Term upper() {
            return lower.plus(extent).minus(ONE);
        }
    }

    record Subscript(Term index, Dimension dimension) {}
}
