package cufscope.views.source;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.HoverWords;
import cufscope.model.words.Summary;
import cufscope.views.common.Badges;
import cufscope.views.common.FortranTokens;
import cufscope.views.threads.AccessPlaces;
import cufscope.views.workspace.Selection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the analysis says about each line of one file. Lines count from 1. */
final class SourceLines {
    /** What stands out as selected: each use of a name, or one stretch such as found text or a kernel's access. */
    sealed interface Chosen {
        record Name(@Nullable Id id) implements Chosen {}

        record Stretch(Location place) implements Chosen {}
    }

    /** A stretch of a line with one look. */
    record Run(int length, List<String> styles) {}

    private final Index index;
    private final FileFact file;
    private final List<String> lines;
    private final Map<Integer, List<FileFact.Reference>> references;
    private final Map<Integer, List<Target>> targets;
    private final Map<Id, Target> named = new HashMap<>();
    private final AccessPlaces accesses;
    private final boolean directed;
    private final BitSet inactive = new BitSet();

    SourceLines(Index index, FileFact file) {

        this.index = index;
        this.file = file;
        lines = List.of(file.text().split("\n", -1));
        references = file.references().stream().collect(Collectors.groupingBy(FileFact.Reference::line));
        targets = index.targetsIn(file.path()).stream().collect(Collectors.groupingBy(Target::line));
        file.references()
                .forEach(reference -> named.computeIfAbsent(
                        reference.target(), id -> index.target(id).orElse(null)));
        directed = targets.values().stream()
                .flatMap(List::stream)
                .anyMatch(target -> target instanceof Target.OfTransfer(var transfer) && LineTraffic.isMade(transfer));
        accesses = new AccessPlaces(index, file.path());
        accesses.kernels()
                .forEach(kernel ->
                        named.computeIfAbsent(kernel, id -> index.target(id).orElse(null)));
        file.inactive().forEach(range -> inactive.set(range.first(), range.last() + 1));
    }

    FileFact file() {
        return file;
    }

    /** Whether the facts are about that text. They are not while an edit waits for its analysis. */
    boolean describes(int line, String text) {
        return line <= lines.size() && lines.get(line - 1).equals(text);
    }

    /** An access is selected as its kernel, shown at the access's place. */
    Chosen chosenBy(Selection.Choice choice) {
        Location place = choice.shownAt();
        if (choice.target() instanceof Target.OfPlace(var found) && found.file().equals(file.path())) {
            return new Chosen.Stretch(found);
        }
        return place != null
                        && choice.target() instanceof Target.OfKernel
                        && accesses.on(place.line()).stream()
                                .anyMatch(spot -> spot.access().location().equals(place))
                ? new Chosen.Stretch(place)
                : new Chosen.Name(choice.target().id());
    }

    AccessPlaces accesses() {
        return accesses;
    }

    String summary(Target target) {
        return Summary.of(index, target);
    }

    /** Whether a clause in the file moves anything. */
    boolean hasTraffic() {
        return directed;
    }

    Optional<LineTraffic> trafficOn(int line) {
        return LineTraffic.of(index, targetsOn(line));
    }

    List<Target> targetsOn(int line) {
        return targets.getOrDefault(line, List.of());
    }

    /** The one problem, statement or kernel that the gutter marks. */
    Optional<Target> markOn(int line) {
        return targetsOn(line).stream()
                .filter(target -> rank(target) > 0)
                .max(Comparator.comparingInt(SourceLines::rank));
    }

    /** What a click on a mark leads to: each of the line's problems in turn. */
    Target after(Target mark, @Nullable Target selected) {
        List<Diagnostic> problems = problemsOn(mark.line());
        return mark instanceof Target.OfProblem
                        && selected instanceof Target.OfProblem(var current)
                        && problems.contains(current)
                ? new Target.OfProblem(problems.get((problems.indexOf(current) + 1) % problems.size()))
                : mark;
    }

    /** The first variable of each space that the line declares, those on the GPU's side first. */
    List<SymbolFact> declaredOn(int line) {
        Map<Character, SymbolFact> bySpace = new LinkedHashMap<>();
        for (Target target : targetsOn(line)) {
            if (target instanceof Target.OfSymbol(var symbol)
                    && symbol.placement().data().side() != Space.Side.UNKNOWN) {
                bySpace.putIfAbsent(symbol.placement().data().letter(), symbol);
            }
        }
        return bySpace.values().stream()
                .sorted(Comparator.comparing(symbol -> symbol.placement().attribute() == CudaAttribute.NONE))
                .toList();
    }

    /** What the name at a column, or just before it, stands for. */
    Optional<Target> namedAt(int line, int column) {
        return references.getOrDefault(line, List.of()).stream()
                .filter(reference -> reference.column() <= column && column <= reference.column() + reference.length())
                .max(Comparator.comparingInt(FileFact.Reference::column))
                .map(reference -> named.get(reference.target()));
    }

    Optional<HoverWords> hoverAt(int line, int column) {
        return index.navigation().at(file.path(), line, column).map(name -> HoverWords.of(index, name));
    }

    /** What a click selects: a call for its callee's name, else the name, else the line's statement or its access's kernel. */
    Optional<Target> targetAt(int line, int column) {
        Optional<Target> name = namedAt(line, column);
        Optional<Target> call = targetsOn(line).stream()
                .filter(target -> target instanceof Target.OfCall(var site)
                        && name.map(Target::id)
                                .filter(id -> id.equals(site.callee()))
                                .isPresent())
                .findFirst();
        return call.or(() -> name)
                .or(() -> problemsAt(line, column).stream()
                        .filter(problem -> problem.location().length() > 0 && problem.severity() != Severity.NOTE)
                        .min(Comparator.comparingInt(
                                problem -> problem.location().length()))
                        .map(Target.OfProblem::new))
                .or(() -> markOn(line))
                .or(() -> targetsOn(line).stream().findFirst())
                .or(() -> accesses.worstOn(line)
                        .map(spot -> named.get(spot.interior().kernel())));
    }

    List<Diagnostic> problemsAt(int line, int column) {
        return problemsOn(line).stream()
                .filter(problem -> problem.location().length() == 0
                        || (problem.location().column() <= column
                                && column
                                        < problem.location().column()
                                                + problem.location().length()))
                .toList();
    }

    List<Run> runs(int line, String text, @Nullable Chosen chosen, String sought) {
        Looks looks = new Looks(text.length());
        boolean described = describes(line, text);
        if (described && inactive.get(line)) {
            looks.set(0, text.length(), List.of("code-inactive"));
        } else {
            FortranTokens.of(text, file.form())
                    .forEach(token -> looks.set(
                            token.start(),
                            token.end(),
                            List.of("code-" + token.kind().spelling())));
        }
        if (described) {
            references.getOrDefault(line, List.of()).forEach(reference -> tint(looks, reference, chosen));
            if (chosen instanceof Chosen.Stretch(var place) && place.line() == line) {
                looks.add(place.column() - 1, place.column() - 1 + place.length(), "code-chosen");
            }
            problemsOn(line).forEach(problem -> underline(looks, problem, text));
        }
        for (int start : TextSearch.starts(text, sought)) {
            looks.add(start, start + sought.length(), "code-match");
        }
        return looks.runs();
    }

    private void tint(Looks looks, FileFact.Reference reference, @Nullable Chosen chosen) {
        int start = reference.column() - 1;
        List<String> styles = named.get(reference.target()) instanceof Target.OfSymbol(var symbol)
                        && isTinted(symbol.placement().data())
                ? List.of(Badges.styleOf(symbol.placement().data()), "code-variable")
                : List.of("code-plain");
        looks.set(start, start + reference.length(), styles);
        if (chosen instanceof Chosen.Name(var id) && reference.target().equals(id)) {
            looks.add(start, start + reference.length(), "code-chosen");
        }
    }

    /** Ordinary host variables keep the text's colour, so that the others stand out. */
    private static boolean isTinted(Space space) {
        return space == Space.PINNED || space.side() == Space.Side.GPU || space.side() == Space.Side.BOTH;
    }

    private static void underline(Looks looks, Diagnostic problem, String text) {
        Location place = problem.location();
        // What is missing at the end of a line is marked under its last character.
        int start = place.length() == 0
                ? text.length() - text.stripLeading().length()
                : Math.min(place.column(), text.length()) - 1;
        looks.add(
                start,
                place.length() == 0 ? text.length() : start + place.length(),
                "code-" + problem.severity().spelling());
    }

    List<Diagnostic> problemsOn(int line) {
        return targetsOn(line).stream()
                .flatMap(
                        target -> target instanceof Target.OfProblem(var problem) ? Stream.of(problem) : Stream.empty())
                .toList();
    }

    private static int rank(Target target) {
        return switch (target) {
            case Target.OfProblem(var problem) ->
                switch (problem.severity()) {
                    case ERROR -> 7;
                    case WARNING -> 6;
                    case NOTE -> 2;
                };
            // A clause's copies have a figure of their own, and leave the mark to their directive.
            case Target.OfTransfer(var transfer) ->
                transfer.clause() == null ? 5 : transfer.times().isZero() ? 0 : 1;
            case Target.OfDirective _ -> 3;
            case Target.OfKernel _ -> 4;
            case Target.OfCall(var call) -> call.isLaunch() ? 3 : 1;
            default -> 0;
        };
    }

    /** The style classes of each character of a line. */
    private static final class Looks {
        private final List<List<String>> styles;

        Looks(int length) {
            styles = new ArrayList<>(Collections.nCopies(length, List.of("code-plain")));
        }

        void set(int start, int end, List<String> look) {
            stretch(start, end).replaceAll(_ -> look);
        }

        void add(int start, int end, String style) {
            stretch(start, end)
                    .replaceAll(look ->
                            Stream.concat(look.stream(), Stream.of(style)).toList());
        }

        private List<List<String>> stretch(int start, int end) {
            int from = Math.clamp(start, 0, styles.size());
            return styles.subList(from, Math.clamp(end, from, styles.size()));
        }

        List<Run> runs() {
            List<Run> runs = new ArrayList<>();
            int start = 0;
            for (int end = 1; end <= styles.size(); end++) {
                if (end == styles.size() || !styles.get(end).equals(styles.get(start))) {
                    runs.add(new Run(end - start, styles.get(start)));
                    start = end;
                }
            }
            return runs;
        }
    }
}
