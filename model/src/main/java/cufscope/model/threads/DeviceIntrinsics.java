package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;
import static cufscope.model.threads.Term.Constant.UNKNOWN;
import static cufscope.model.threads.Term.Constant.ZERO;

import cufscope.model.flow.Place;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Scope;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The intrinsic functions, as far as they bear on subscripts. */
record DeviceIntrinsics(Activation activation, Scope scope, List<Expr> arguments) {
    private static final Map<String, LaneOperator> FOLDED = Map.ofEntries(
            Map.entry("min", LaneOperator.MIN),
            Map.entry("min0", LaneOperator.MIN),
            Map.entry("max", LaneOperator.MAX),
            Map.entry("max0", LaneOperator.MAX),
            Map.entry("mod", LaneOperator.MOD),
            Map.entry("modulo", LaneOperator.MODULO),
            Map.entry("iand", LaneOperator.BIT_AND),
            Map.entry("and", LaneOperator.BIT_AND),
            Map.entry("ior", LaneOperator.BIT_OR),
            Map.entry("or", LaneOperator.BIT_OR),
            Map.entry("ieor", LaneOperator.BIT_XOR),
            Map.entry("xor", LaneOperator.BIT_XOR),
            Map.entry("ishft", LaneOperator.SHIFT),
            Map.entry("shiftl", LaneOperator.SHIFT),
            Map.entry("lshift", LaneOperator.SHIFT));

    /** They look at no element. */
    private static final Set<String> INQUIRIES = Set.of(
            "allocated",
            "associated",
            "bit_size",
            "c_devloc",
            "c_loc",
            "digits",
            "epsilon",
            "huge",
            "is_contiguous",
            "kind",
            "len",
            "loc",
            "precision",
            "range",
            "rank",
            "shape",
            "storage_size",
            "tiny");

    private Term term(int position) {
        return position < arguments.size()
                ? new TermTranslator(activation, scope).term(arguments.get(position))
                : UNKNOWN;
    }

    /** Null for one whose result is not followed. */
    @Nullable
    Term value(String name) {
        boolean positional = arguments.stream().noneMatch(Expr.Keyword.class::isInstance);
        if (FOLDED.containsKey(name) && positional) {
            Term result = term(0);
            for (int i = 1; i < arguments.size(); i++) {
                result = TermTranslator.operation(FOLDED.get(name), result, term(i));
            }
            return result;
        }
        return switch (name) {
            case "int" -> term(0);
            case "abs", "iabs" -> activation.draft.inPlace(this::magnitude);
            case "shiftr", "rshift", "shifta" ->
                TermTranslator.operation(LaneOperator.SHIFT, term(0), ZERO.minus(term(1)));
            case "merge" ->
                positional && arguments.size() == 3
                        ? new TermTranslator(activation, scope).choice(arguments.get(2), () -> term(0), () -> term(1))
                        : null;
            case "size", "lbound", "ubound" -> activation.draft.inPlace(() -> bound(name));
            case "sizeof", "c_sizeof" -> activation.draft.inPlace(this::bytes);
            case "present" -> present();
            default -> INQUIRIES.contains(name) ? UNKNOWN : null;
        };
    }

    private Term magnitude() {
        Term signed = activation.draft.fixed(term(0));
        return Term.of(LaneOperator.MAX, signed, ZERO.minus(signed));
    }

    private Term bound(String name) {
        Expr array = Expr.argument(arguments, 0, "array");
        Expr dim = Expr.argument(arguments, 1, "dim");
        Place place = array == null ? null : Place.of(array, scope);
        if (array == null
                || place == null
                || !(new Addressing(activation, scope).find(array, place, false) instanceof Home.InMemory found)
                || found.dimensions().size() != place.rank()) {
            return UNKNOWN;
        } else if (dim == null) {
            return name.equals("size")
                    ? found.dimensions().stream()
                            .map(Reference.Dimension::extent)
                            .reduce(ONE, Term::times)
                    : UNKNOWN;
        }
        Long d = Folder.in(scope).integer(dim);
        if (d == null || d < 1 || d > place.rank() || !(place.isWhole() || name.equals("size"))) {
            return UNKNOWN;
        }
        Reference.Dimension dimension = found.dimensions().get(d.intValue() - 1);
        return name.equals("size") ? dimension.extent() : name.equals("lbound") ? dimension.lower() : dimension.upper();
    }

    private Term bytes() {
        if (arguments.size() != 1) {
            return UNKNOWN;
        }
        Operand operand = new Operands(scope).describe(arguments.getFirst());
        return Stock.bytes(operand.type()).times(operand.rank() == 0 ? ONE : bound("size"));
    }

    private Term present() {
        Place place = arguments.size() == 1 ? Place.of(arguments.getFirst(), scope) : null;
        return place == null ? UNKNOWN : activation.presence(place.root());
    }
}
