package cufscope.views.lessons;

import cufscope.gpu.run.RunFacts;
import cufscope.model.index.Target;
import cufscope.views.threads.AccessPlaces;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Takes the workspace through a lesson's steps, with the real analysis. Opening anything else ends the lesson. */
public final class LessonPlayer {
    public record Position(Lesson lesson, int index) {
        public Lesson.Step step() {
            return lesson.steps().get(index);
        }

        public boolean isLast() {
            return index == lesson.steps().size() - 1;
        }
    }

    private final Workspace workspace;
    private final BiConsumer<ViewName, Map<String, String>> fillIn;
    private final ReadOnlyObjectWrapper<@Nullable Position> position = new ReadOnlyObjectWrapper<>();
    private @Nullable Input program;
    private boolean waiting;

    public LessonPlayer(Workspace workspace, BiConsumer<ViewName, Map<String, String>> fillIn) {
        this.workspace = workspace;
        this.fillIn = fillIn;
        workspace.loadingProperty().subscribe((_, _) -> stage());
        workspace.recordings().busyProperty().subscribe((_, _) -> stage());
        workspace.inputProperty().subscribe((_, input) -> {
            if (!Objects.equals(input, program)) {
                stop();
            }
        });
    }

    public ReadOnlyObjectProperty<@Nullable Position> positionProperty() {
        return position.getReadOnlyProperty();
    }

    public void start(Lesson lesson) {
        Input input = new Input.Scratch(lesson.title(), lesson.files());
        program = input;
        waiting = false;
        workspace.open(input, lesson.steps().getFirst().options());
        Optional.ofNullable(lesson.recording()).ifPresent(workspace.recordings()::open);
        go(new Position(lesson, 0));
    }

    /** Moves that many steps, as far as there are any. */
    public void move(int by) {
        Position now = position.get();
        if (now != null) {
            go(new Position(
                    now.lesson(),
                    Math.clamp((long) now.index() + by, 0, now.lesson().steps().size() - 1)));
        }
    }

    public void stop() {
        program = null;
        position.set(null);
    }

    private void go(Position next) {
        position.set(next);
        workspace.changeOptions(_ -> next.step().options());
        waiting = true;
        stage();
    }

    /** Selects what the step names, once its options have been analysed and its recording is read. */
    private void stage() {
        Position now = position.get();
        if (!waiting
                || now == null
                || workspace.loadingProperty().get() != null
                || workspace.recordings().busyProperty().get() != null) {
            return;
        }
        waiting = false;
        if (!Objects.equals(workspace.inputProperty().get(), program)) {
            stop();
            return;
        }
        Lesson.Step step = now.step();
        Optional<Target> target = step.targetIn(workspace.index());
        Optional<AccessPlaces.Spot> access = step.accessIn(workspace.index());
        access.ifPresentOrElse(
                spot -> spot.select(workspace),
                () -> target.ifPresentOrElse(workspace.selection()::select, workspace.selection()::clear));
        turnTheRun(step, target.orElse(null));
        workspace.viewProperty().set(step.view());
        fillIn.accept(step.view(), step.values());
        if (target.isEmpty() && access.isEmpty() && step.selects()) {
            workspace.tell(
                    Notice.failure("This step selects \"" + Objects.requireNonNullElse(step.statement(), step.name())
                            + "\", which the program does not have."));
        }
    }

    private void turnTheRun(Lesson.Step step, @Nullable Target target) {
        RunFacts run = workspace.recordings().process();
        Optional<Integer> event = run == null ? Optional.empty() : step.eventIn(run, target);
        workspace.recordings().chooseEvent(event.orElse(-1));
        workspace.recordings().choosePage(step.page());
        if (event.isEmpty() && step.moment() != null) {
            workspace.tell(Notice.failure(
                    "This step shows the event \"" + step.moment().spelling() + "\", which no open recording has."));
        }
    }
}
