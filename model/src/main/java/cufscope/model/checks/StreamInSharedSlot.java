package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.Severity;
import cufscope.model.flow.Effect;
import cufscope.model.flow.Place;
import cufscope.model.link.Prospect;
import cufscope.model.link.Source;
import cufscope.model.link.Ways;
import cufscope.model.messages.LibraryFault;
import cufscope.model.messages.LibraryRemark;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Annotation.Timing;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.SyntaxTree;
import cufscope.model.syntax.TypeSpec;
import cufscope.model.values.Formula;
import cufscope.model.values.FormulaText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stream as the third operand of a launch or a kernel loop, which is the bytes of dynamic shared memory. */
final class StreamInSharedSlot {
    private static final int BYTES = 2;
    private static final int STREAM = 3;

    private final Prospect prospect;
    private @Nullable Map<Variable, Step> streams;

    private StreamInSharedSlot(Prospect prospect) {
        this.prospect = prospect;
    }

    static void check(Prospect prospect, Report report) {
        StreamInSharedSlot check = new StreamInSharedSlot(prospect);
        prospect.ways()
                .sites(site ->
                        site instanceof Effect.Launch launch && Expr.argument(launch.chevrons(), BYTES, "") != null
                                ? launch.chevrons()
                                : null)
                .forEach(found -> check.examine(found, report));
    }

    private void examine(Ways.Found<List<Expr>> found, Report report) {
        Step step = found.step();
        Expr operand = found.subject().get(BYTES);
        Place place = Place.of(operand, step.scope());
        Severity severity = Severity.WARNING;
        List<Reason> notes = List.of();
        if (place != null && !place.root().isConstant()) {
            List<Source> sources = Objects.requireNonNullElse(prospect.sources(operand, found), List.of());
            Source.Made made = sources.stream()
                    .filter(Source.Made.class::isInstance)
                    .map(Source.Made.class::cast)
                    .filter(each -> each.call().behaviour().timing() == Timing.CREATES)
                    .findFirst()
                    .orElse(null);
            // A variable that only ever holds numbers is no stream, whatever its kind.
            boolean number = !sources.isEmpty() && sources.stream().allMatch(Source.Constant.class::isInstance);
            Reason evidence = made != null
                    ? new Reason(new LibraryRemark.MakesStream(), made.step().location())
                    : number ? null : byUse(place.last(), operand, found);
            if (evidence == null) {
                return;
            }
            severity = made != null && sources.size() == 1 ? Severity.ERROR : Severity.WARNING;
            notes = List.of(evidence);
        } else if (!(operand instanceof Expr.Apply(var _, var _, Expr.Name function, var _)
                && function.name().equals("cudaforgetdefaultstream"))) {
            return;
        }
        report.addAt(
                step,
                Report.placeOf(step, operand),
                severity,
                new LibraryFault.StreamAsBytes(
                        Report.excerpt(step, operand), found.subject().size() == STREAM),
                notes,
                List.of(),
                remedy(found.subject(), step));
    }

    private @Nullable Reason byUse(Variable variable, Expr operand, Ways.Found<?> launch) {
        Step use = streams().get(variable);
        if (use != null) {
            return new Reason(new LibraryRemark.TakesStream(), use.location());
        }
        // Its kind is also that of a count, so one that is worked out is taken for bytes.
        boolean declared = variable.typeSpec() instanceof TypeSpec.Intrinsic type
                && type.kind() instanceof Expr.Name kind
                && kind.name().equals("cuda_stream_kind")
                && prospect.first(launch, way -> isWorkedOut(way.number(operand).value()) ? way : null) == null;
        return declared ? Report.declaration(variable) : null;
    }

    private static boolean isWorkedOut(Formula value) {
        return value.constant() != null || FormulaText.visible(value) instanceof Formula.Sum;
    }

    private Map<Variable, Step> streams() {
        if (streams == null) {
            Map<Variable, Step> all = new HashMap<>();
            prospect.ways()
                    .libraryCalls()
                    .forEach(call -> note(call.subject().argument(Role.STREAM), call.step(), all));
            prospect.ways()
                    .sites(site -> site instanceof Effect.Launch launch
                            ? Expr.argument(launch.chevrons(), STREAM, "stream")
                            : null)
                    .forEach(launch -> note(launch.subject(), launch.step(), all));
            streams = all;
        }
        return streams;
    }

    private static void note(@Nullable Expr stream, Step step, Map<Variable, Step> streams) {
        Place place = stream == null ? null : Place.of(stream, step.scope());
        if (place != null) {
            streams.putIfAbsent(place.last(), step);
        }
    }

    private static @Nullable Remedy remedy(List<Expr> chevrons, Step step) {
        SyntaxTree tree = Remedies.treeOf(step);
        Expr stream = chevrons.get(BYTES);
        if (chevrons.size() == STREAM) {
            return Remedies.of(new LibraryRemark.NoSharedBytes(), Remedies.insertBefore(tree, stream, "0, "));
        }
        Expr bytes = chevrons.get(STREAM);
        return Folder.in(step.scope()).integer(bytes) == null || bytes instanceof Expr.Keyword
                ? null
                : Remedies.of(
                        new LibraryRemark.SwapOperands(),
                        Remedies.replace(tree, stream, step.scope().text(bytes)),
                        Remedies.replace(tree, bytes, step.scope().text(stream)));
    }
}
