package cufscope.views.workspace;

import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Navigation;
import cufscope.model.index.Target;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Inquiry} is about: a word in the source, or what is selected.
 *
 * @param text empty where there is no word
 * @param id null for a word that the analysis does not know, such as a macro's or an intrinsic's
 * @param meanings several for a call through a polymorphic object
 * @param place where it was met
 */
public record Named(
        String text,
        @Nullable Id id,
        List<Target> meanings,
        @Nullable Location place) {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
    private static final Set<ScopeFact.Kind> RUNNING = Set.of(
            ScopeFact.Kind.PROGRAM, ScopeFact.Kind.SUBROUTINE, ScopeFact.Kind.FUNCTION, ScopeFact.Kind.INTERFACE_BODY);

    public static Named at(Index index, Location place) {
        String word = index.sourceLines().apply(place.file()).stream()
                .skip(place.line() - 1L)
                .limit(1)
                .flatMap(line -> WORD.matcher(line).results())
                .filter(found -> found.start() < place.column() && place.column() <= found.end() + 1)
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        Navigation.Name name = index.navigation()
                .at(place.file(), place.line(), place.column())
                .orElse(null);
        return name == null
                ? new Named(word, null, List.of(), place)
                : new Named(word.isEmpty() ? name.meaning().name() : word, name.id(), name.meanings(), place);
    }

    /** A call stands for its callee, an allocation for its variable, and another statement for the name at its place. */
    public static Optional<Named> of(Index index, Selection.@Nullable Choice choice) {
        if (choice == null) {
            return Optional.empty();
        }
        Location place = choice.shownAt();
        Id id =
                switch (choice.target()) {
                    case Target.OfCall(var call) -> index.calleeOf(call);
                    case Target.OfAllocation(var allocation) -> allocation.symbol();
                    case Target.OfSymbol _, Target.OfScope _, Target.OfKernel _, Target.OfModule _ ->
                        choice.target().id();
                    default -> null;
                };
        Id defined =
                id == null ? null : index.definitionOf(id).map(ScopeFact::id).orElse(id);
        return index.target(defined)
                .map(meaning -> new Named(meaning.name(), defined, List.of(meaning), place))
                .or(() -> Optional.ofNullable(place)
                        .map(known -> choice.target() instanceof Target.OfCall(var call)
                                ? new Named(call.name(), null, List.of(), known)
                                : at(index, known)));
    }

    /** The procedure that it names, or else the one in which it was met. */
    public Optional<ScopeFact> procedure(Index index) {
        return Stream.concat(
                        index.scope(id).stream(),
                        Stream.ofNullable(place)
                                .flatMap(known -> index.scopeOf(new Target.OfPlace(known)).stream())
                                .flatMap(inner -> index.enclosing(inner).stream()))
                .filter(scope -> RUNNING.contains(scope.kind()))
                .findFirst();
    }

    /** The name that the inquiry would be about; empty if it has none. */
    public Optional<String> nameFor(Inquiry inquiry, Index index) {
        return switch (inquiry) {
            case DEFINITION -> Optional.of(text).filter(_ -> id != null);
            case USES -> Optional.of(text).filter(word -> !word.isEmpty());
            case CALLERS, CALLEES -> procedure(index).map(scope -> new Target.OfScope(scope).name());
        };
    }
}
