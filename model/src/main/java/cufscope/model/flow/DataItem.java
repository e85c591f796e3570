package cufscope.model.flow;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.DataClause;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Transfer;
import cufscope.model.messages.WhyMapped;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.semantics.Enclosure;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Clause;
import cufscope.model.syntax.Expr;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A variable or section of a directive, and what is done with it.
 *
 * @param step where the expression is written
 * @param place null if it is unknown
 * @param written its clause; null if a rule implies that
 * @param by the directive that the cause speaks of, if that is another
 */
public record DataItem(
        Step step,
        Expr expr,
        @Nullable Place place,
        DataClause clause,
        @Nullable Clause written,
        WhyMapped.Cause cause,
        @Nullable Enclosure by) {
    private static final Set<WhyMapped.Cause> UNMOVED = EnumSet.of(
            WhyMapped.Cause.CUDA_DATA,
            WhyMapped.Cause.MANAGED_MODE,
            WhyMapped.Cause.UNIFIED_MODE,
            WhyMapped.Cause.KERNELS_SCALAR_READ);

    /** Where the GPU reaches the data itself, that becomes the cause. */
    static DataItem of(
            Step step,
            Expr expr,
            @Nullable Place place,
            DataClause clause,
            @Nullable Clause written,
            WhyMapped.Cause cause,
            @Nullable Enclosure by) {
        WhyMapped.Cause shared = place == null || (clause.privatizes() && clause != DataClause.REDUCTION)
                ? null
                : whyInPlace(place, step.scope().compilation().options());
        return shared == null
                ? new DataItem(step, expr, place, clause, written, cause, by)
                : new DataItem(
                        step, expr, place, written == null ? DataClause.IN_PLACE : clause, written, shared, null);
    }

    /** Null if the GPU needs a copy of it. */
    public static WhyMapped.@Nullable Cause whyInPlace(Place place, Options options) {
        for (Operand.Part part : place.parts().reversed()) {
            Variable variable = part.variable();
            Attribute attribute = variable.cudaAttribute();
            if (attribute != null && attribute.kind().cuda() != CudaAttribute.PINNED) {
                return WhyMapped.Cause.CUDA_DATA;
            } else if (variable.isIndirect() && attribute == null && options.memoryOrDefault() == MemoryMode.MANAGED) {
                return WhyMapped.Cause.MANAGED_MODE;
            } else if (variable.isIndirect()) {
                break;
            }
        }
        return options.memoryOrDefault() == MemoryMode.UNIFIED ? WhyMapped.Cause.UNIFIED_MODE : null;
    }

    /** The generated method would go through its whole directive. */
    @Override
    public int hashCode() {
        return 31 * step.hashCode() + expr.start();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DataItem item
                && step.equals(item.step)
                && expr.start() == item.expr.start()
                && clause == item.clause
                && name().equals(item.name());
    }

    public Id id() {
        Id site = step.site(expr);
        return new Id(site.unit(), site.name() + "~" + NameCase.folded(name()));
    }

    public String name() {
        return place != null
                ? place.name()
                : Objects.requireNonNull(Operands.baseName(expr)).name();
    }

    public Location location() {
        return step.scope().locate(expr);
    }

    public Reason reason() {
        boolean declared = cause == WhyMapped.Cause.DECLARED
                || cause == WhyMapped.Cause.WITH_ALLOCATION
                || cause == WhyMapped.Cause.CUDA_DATA;
        return new Reason(
                new WhyMapped(cause),
                by != null
                        ? by.head().location()
                        : declared && place != null ? place.last().location() : location());
    }

    /** Whether it is host data that the GPU works on a copy of. */
    public boolean isMapped() {
        return place != null && !UNMOVED.contains(cause);
    }

    public boolean isAlways() {
        return written instanceof Clause.Data data && data.always();
    }

    public boolean isZeroed() {
        return written instanceof Clause.Data data && data.zeroed();
    }

    /** The length that a runtime routine is given. */
    public @Nullable Expr bytes() {
        return written instanceof Clause.Data data ? data.bytes() : null;
    }

    /** Whether it may cross the bus in a direction. */
    public boolean moves(Transfer.Kind direction) {
        return isMapped()
                && (direction == Transfer.Kind.HOST_DEVICE
                        ? clause.copiesIn() || clause == DataClause.UPDATE_DEVICE || isSentToEachLaunch()
                        : clause.copiesOut() || clause == DataClause.UPDATE_HOST);
    }

    /** A scalar goes among the kernel's parameters instead. */
    public boolean isSentToEachLaunch() {
        return clause == DataClause.FIRSTPRIVATE && place != null && place.rank() != 0;
    }
}
