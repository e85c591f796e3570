package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Location;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Copy;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AccessFault;
import cufscope.model.messages.Excerpt;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Step;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An assignment in host code that is no single transfer. */
final class MultipleDeviceObjects {

    private MultipleDeviceObjects() {}

    static void check(LoweredFile file, Report report) {
        file.copies().filter(MultipleDeviceObjects::isRefused).forEach(copy -> {
            Step step = copy.step();
            List<Excerpt> sources = copy.sources().stream()
                    .map(source -> Report.excerpt(step, source.expr()))
                    .toList();
            long onDevice = Stream.concat(Stream.of(copy.target()), copy.sources().stream())
                    .filter(side -> side.attribute().isDeviceOnly())
                    .map(side -> side.operand().last())
                    .distinct()
                    .count();
            report.refused(
                    profile -> profile.follows(Rule.ONE_DEVICE_OBJECT_ON_EITHER_SIDE)
                            ? onDevice > 1
                            : isRefused(Copy.of(step, profile)),
                    placeOf(copy),
                    copy.target().attribute() == CudaAttribute.CONSTANT
                            ? new AccessFault.ComputedIntoConstant(
                                    sources, Report.excerpt(step, copy.target().expr()))
                            : copy.form() == Copy.Form.SEVERAL_SOURCES
                                    ? new AccessFault.SeveralSources(sources)
                                    : new AccessFault.ComputedOnDevice(
                                            sources,
                                            Report.excerpt(step, copy.target().expr())),
                    copy.sources().stream()
                            .map(source -> Attributed.reason(source.operand(), file.profile()))
                            .toList());
        });
    }

    /** A library that could not be read may define the operators for device arrays. */
    /** The whole assignment, unless the object that is one too many stands on a later line. */
    private static Location placeOf(Copy copy) {
        Location whole = copy.step().location();
        return copy.sources().stream()
                .map(source -> Report.placeOf(copy.step(), source.expr()))
                .filter(place -> place.line() != whole.line())
                .findFirst()
                .orElse(whole);
    }

    private static boolean isRefused(@Nullable Copy copy) {
        return copy != null
                && (copy.form() == Copy.Form.SEVERAL_SOURCES || copy.form() == Copy.Form.COMPUTED_ON_DEVICE)
                && !copy.step().scope().isOpenTo("assignment(=)");
    }
}
