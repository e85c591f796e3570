package cufscope.views.lessons;

import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunFailure;
import cufscope.gpu.run.RunSite;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.options.Options;
import cufscope.model.options.Spelled;
import cufscope.views.threads.AccessPlaces;
import cufscope.views.workspace.KeptRecording;
import cufscope.views.workspace.RunPage;
import cufscope.views.workspace.ViewName;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A small program, and steps that each select something in it and say what to notice. */
public record Lesson(
        String title,
        String summary,
        Map<String, String> files,
        @Nullable KeptRecording recording,
        List<Step> steps) {
    /** The events of a recording that have a name. */
    public enum Moment implements Spelled {
        FAILURE,
        NAN,
        SNAPSHOT
    }

    /**
     * One step. Its options and view are complete: those that its file leaves out come from the step before.
     *
     * @param name what to select: a name, after as many of its scopes as make it unique; or null
     * @param statement a piece of the line whose call, transfer, allocation, check, problem or access to select; or null
     * @param values what to type into the view
     * @param moment the recording's event to choose; null for the first of what is selected
     */
    public record Step(
            String title,
            String text,
            ViewName view,
            Options options,
            @Nullable String name,
            @Nullable String statement,
            Map<String, String> values,
            RunPage page,
            @Nullable Moment moment) {

        public boolean selects() {
            return name != null || statement != null;
        }

        public Optional<Target> targetIn(Index index) {
            return index.analysis().files().stream()
                    .flatMap(file -> index.targetsIn(file.path()).stream()
                            .filter(target -> isNamed(index, target) || isStated(file, target)))
                    .min(Comparator.comparing(
                            target -> ViewName.homeOf(target) != (view == ViewName.RUN ? ViewName.CALLS : view)));
        }

        /** In the Threads view: the first access that starts within the statement, in the kernel of that name if one is given. */
        Optional<AccessPlaces.Spot> accessIn(Index index) {
            if (view != ViewName.THREADS || statement == null) {
                return Optional.empty();
            }
            for (FileFact file : index.analysis().files()) {
                AccessPlaces accesses = new AccessPlaces(index, file.path());
                List<String> lines = file.text().lines().toList();
                for (int line = 1; line <= lines.size(); line++) {
                    int start = lines.get(line - 1).indexOf(statement) + 1;
                    int end = start + statement.length();
                    Optional<AccessPlaces.Spot> first = accesses.on(line).stream()
                            .filter(spot -> start > 0 && start <= columnOf(spot) && columnOf(spot) < end)
                            .filter(spot -> name == null
                                    || index.target(spot.interior().kernel())
                                            .filter(kernel -> isNamed(index, kernel))
                                            .isPresent())
                            .min(Comparator.comparingInt(Step::columnOf));
                    if (first.isPresent()) {
                        return first;
                    }
                }
            }
            return Optional.empty();
        }

        private static int columnOf(AccessPlaces.Spot spot) {
            return spot.access().location().column();
        }

        /** Empty if the run has no such event. */
        Optional<Integer> eventIn(RunFacts run, @Nullable Target selected) {
            return switch (moment) {
                case null ->
                    Optional.ofNullable(selected)
                            .map(Target::id)
                            .flatMap(run::siteOf)
                            .map(RunSite::firstEvent);
                case FAILURE -> Optional.ofNullable(run.failure()).map(RunFailure::event);
                case NAN ->
                    Optional.ofNullable(run.firstNaN()).map(nan -> nan.launch().event());
                case SNAPSHOT ->
                    Optional.ofNullable(run.snapshot())
                            .map(array -> array.launch().event());
            };
        }

        private boolean isNamed(Index index, Target target) {
            if (name == null || target.id() == null || ViewName.homeOf(target) == ViewName.CALLS) {
                return false;
            }
            String scope = index.scopeOf(target).map(ScopeFact::qualifiedName).orElse("");
            String qualified = "::" + scope + (target instanceof Target.OfSymbol ? "::" + target.name() : "");
            return qualified.toLowerCase(Locale.ROOT).endsWith("::" + name.toLowerCase(Locale.ROOT))
                    && index.kernel(target.id())
                            .filter(kernel -> kernel.kind().isOutlined())
                            .isEmpty();
        }

        private boolean isStated(FileFact file, Target target) {
            return statement != null
                    && file.text()
                            .lines()
                            .skip(Math.max(0, target.line() - 1))
                            .findFirst()
                            .orElse("")
                            .contains(statement)
                    && (name == null || target.name().equalsIgnoreCase(name));
        }
    }
}
