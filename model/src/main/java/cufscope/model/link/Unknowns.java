package cufscope.model.link;

import cufscope.model.facts.Forecast;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Unknown;
import cufscope.model.lowering.Modules;
import cufscope.model.values.Formula;
import cufscope.model.values.Formula.Symbol;
import cufscope.model.values.Name;
import cufscope.model.values.Operator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables that figures wait for, and which of them each assumption means. */
final class Unknowns {
    /** {@code listed} is false for one that only other programs need, or that other unknowns can settle. */
    private record Found(Symbol symbol, boolean sizing, boolean listed) {}

    private final Solver solver;
    private final Map<Name, Found> found = new LinkedHashMap<>();
    private final Map<String, List<Name>> byText = new HashMap<>();
    private final Set<Formula> seen = new HashSet<>();

    private Map<Name, Found> settled = Map.of();

    Unknowns(Solver solver) {
        this.solver = solver;
    }

    /** Call it for sizes before counts, and for what is listed before the rest. */
    void gather(Formula formula, boolean sizing, boolean listed) {
        if (!formula.hasSymbols() || !seen.add(formula)) {
            return;
        }
        if (!(formula instanceof Symbol symbol)) {
            formula.operands()
                    .forEach(operand -> gather(
                            operand, sizing, listed && !(formula.is(Operator.UNLESS) && !sizing && isStatus(operand))));
            return;
        }
        if (symbol.isAssumable()) {
            boolean learnt = symbol.source() instanceof Symbol.Source.Learnt;
            Found fresh = new Found(
                    symbol, sizing, listed && (learnt || symbol.inner().isOpen()));
            Found old = found.putIfAbsent(symbol.name(), fresh);
            if (old == null) {
                byText.computeIfAbsent(symbol.name().text(), _ -> new ArrayList<>(1))
                        .add(symbol.name());
            } else if (fresh.listed()
                    && (!old.listed() || (learnt && !(old.symbol().source() instanceof Symbol.Source.Learnt)))) {
                found.put(symbol.name(), new Found(symbol, old.sizing() || sizing, true));
            }
        }
        gather(symbol.inner(), sizing, listed);
    }

    /** What is gathered from now on takes no bare name from the others, so that saved assumptions keep their meaning. */
    void settle() {
        settled = Map.copyOf(found);
    }

    private boolean isSettled(Name name) {
        Found before = settled.get(name);
        return before != null && before.listed() == of(name).listed();
    }

    /** What only decides whether the run ends early is worth asking for only if the program reads it. */
    private static boolean isStatus(Formula formula) {
        return formula instanceof Symbol symbol
                ? !(symbol.source() instanceof Symbol.Source.Learnt)
                        && (symbol.inner() instanceof Formula.Opaque || isStatus(symbol.inner()))
                : formula.operands().stream().anyMatch(Unknowns::isStatus);
    }

    /** The values by variable. What cannot be applied is added to the refusals. */
    Map<Name, Long> match(Map<String, Long> assumptions, List<Forecast.Refusal> refusals) {
        Map<Name, Long> values = new HashMap<>();
        assumptions.forEach((key, value) -> {
            List<Name> meant = meant(key);
            if (meant.size() == 1 && key.contains("::")) {
                values.put(meant.getFirst(), value);
            } else if (meant.size() == 1) {
                values.putIfAbsent(meant.getFirst(), value);
            } else {
                Forecast.Refusal.Kind kind = !meant.isEmpty()
                        ? Forecast.Refusal.Kind.AMBIGUOUS_NAME
                        : exists(key) ? Forecast.Refusal.Kind.NOT_AN_UNKNOWN : Forecast.Refusal.Kind.NO_SUCH_NAME;
                refusals.add(new Forecast.Refusal(
                        kind,
                        key,
                        (meant.isEmpty()
                                        ? listed().map(this::key)
                                        : meant.stream().map(Name::qualified))
                                .toList()));
            }
        });
        return values;
    }

    /** Of several, those that are listed win, and of those the ones that the program reads. */
    private List<Name> meant(String key) {
        int split = key.lastIndexOf("::");
        String text = key.substring(split < 0 ? 0 : split + 2);
        Predicate<Name> named = name -> name.text().equals(text)
                && (split < 0
                        || name.qualified().equals(key)
                        || name.qualified().endsWith("::" + key));
        List<Name> all =
                byText.getOrDefault(text, List.of()).stream().filter(named).toList();
        all = !all.isEmpty()
                ? all
                : found.keySet().stream()
                        .filter(name -> solver.aliases.getOrDefault(name, Set.of()).stream()
                                .anyMatch(named))
                        .toList();
        for (Predicate<Name> better : List.<Predicate<Name>>of(
                name -> name.qualified().equals(key),
                this::isSettled,
                name -> of(name).listed(),
                name -> of(name).symbol().source() instanceof Symbol.Source.Learnt)) {
            List<Name> fewer = all.stream().filter(better).toList();
            all = fewer.isEmpty() ? all : fewer;
        }
        return all;
    }

    private Found of(Name name) {
        return Objects.requireNonNull(found.get(name));
    }

    private boolean exists(String key) {
        int split = key.lastIndexOf("::");
        String root = key.substring(split < 0 ? 0 : split + 2).split("[%(]", -1)[0];
        String scope = split < 0 ? "" : key.substring(0, split);
        return solver.graph.files.stream()
                .flatMap(file -> file.compilation().scopes().stream())
                .anyMatch(each -> each.variables().stream()
                                .anyMatch(variable -> variable.name().equals(root))
                        && (scope.isEmpty()
                                || ("::" + NameCase.folded(Modules.qualifiedName(each))).endsWith("::" + scope)));
    }

    private Stream<Name> listed() {
        return found.keySet().stream().filter(name -> of(name).listed());
    }

    private String key(Name name) {
        return meant(name.text()).equals(List.of(name)) ? name.text() : name.qualified();
    }

    /** Those that size something first, then by where they are learnt. */
    List<Unknown> facts(Map<Name, Long> assumed, Function<Name, @Nullable Long> largestThatFits) {
        return found.keySet().stream()
                .filter(name -> of(name).listed() || assumed.containsKey(name))
                .map(name -> {
                    Symbol.Source.Learnt learnt = of(name).symbol().source() instanceof Symbol.Source.Learnt known
                            ? known
                            : new Symbol.Source.Learnt(Unknown.Source.NOT_FOLLOWED, name.declared());
                    Cell cell = solver.cell(name);
                    return new Unknown(
                            name.spelling(),
                            cell == null
                                    ? name.scope()
                                    : Modules.qualifiedName(cell.root().scope()),
                            key(name),
                            learnt.place(),
                            learnt.how(),
                            name.kind() == Name.Kind.LOGICAL,
                            of(name).sizing(),
                            assumed.get(name),
                            largestThatFits.apply(name));
                })
                .sorted(Comparator.<Unknown, Boolean>comparing(unknown -> !unknown.sizing())
                        .thenComparing(unknown -> unknown.source() == Unknown.Source.NOT_FOLLOWED)
                        .thenComparing(Unknown::location, Location.ORDER)
                        .thenComparing(Unknown::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }
}
