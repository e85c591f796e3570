package cufscope.views.workspace;

import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The one selection that every view shares, with its history. */
public final class Selection {
    private static final int HISTORY = 200;

    /** A target, and the place that the source shows for it: its declaration, or the use that was clicked. */
    public record Choice(Target target, @Nullable Location shownAt) {}

    /** A choice as any analysis can find it again. With no id it is a bare place; with no place, the target's own. */
    private record Mark(@Nullable Id id, @Nullable Location place) {}

    private final ReadOnlyObjectWrapper<@Nullable Choice> current = new ReadOnlyObjectWrapper<>();
    private final ObservableList<Mark> behind = FXCollections.observableArrayList();
    private final ObservableList<Mark> ahead = FXCollections.observableArrayList();
    private final List<Consumer<Choice>> repeatListeners = new ArrayList<>();
    private Index index = Index.EMPTY;

    public ReadOnlyObjectProperty<@Nullable Choice> choiceProperty() {
        return current.getReadOnlyProperty();
    }

    /** Hears when what is selected is chosen again, which asks to see it again. */
    public void onRepeat(Consumer<Choice> listener) {
        repeatListeners.add(listener);
    }

    public @Nullable Target target() {
        Choice choice = current.get();
        return choice == null ? null : choice.target();
    }

    public Optional<SymbolFact> symbol() {
        return target() instanceof Target.OfSymbol(var symbol) ? Optional.of(symbol) : Optional.empty();
    }

    public void select(Target target) {
        selectAt(target, target.location());
    }

    /** Does nothing if the program has no such thing. */
    public void select(@Nullable Id id) {
        index.target(id).ifPresent(this::select);
    }

    public void selectAt(Target target, @Nullable Location shownAt) {
        Choice choice = new Choice(target, shownAt);
        if (!choice.equals(current.get())) {
            leave();
            current.set(choice);
        } else {
            repeatListeners.forEach(listener -> listener.accept(choice));
        }
    }

    /** Shows a place in the source, and keeps what is selected. */
    public void showPlace(Location place) {
        Target target = target();
        selectAt(target == null ? new Target.OfPlace(place) : target, place);
    }

    public void clear() {
        leave();
        current.set(null);
    }

    public void back() {
        travel(behind, ahead);
    }

    public void forward() {
        travel(ahead, behind);
    }

    public BooleanBinding nothingBehind() {
        return Bindings.isEmpty(behind);
    }

    public BooleanBinding nothingAhead() {
        return Bindings.isEmpty(ahead);
    }

    /** Carries the selection over to a new analysis of the same input. */
    void carryTo(Index next) {
        Optional<Mark> mark = mark();
        index = next;
        current.set(mark.flatMap(this::resolve).orElse(null));
    }

    void reset(Index next) {
        index = next;
        behind.clear();
        ahead.clear();
        current.set(null);
    }

    private void leave() {
        ahead.clear();
        push(behind);
    }

    private void push(List<Mark> history) {
        mark().ifPresent(history::add);
        if (history.size() > HISTORY) {
            history.removeFirst();
        }
    }

    private void travel(List<Mark> from, List<Mark> to) {
        while (!from.isEmpty()) {
            Optional<Choice> found = resolve(from.removeLast());
            if (found.isPresent()) {
                push(to);
                current.set(found.get());
                return;
            }
        }
    }

    private Optional<Mark> mark() {
        return Optional.ofNullable(current.get()).map(choice -> {
            Id id = index.idOf(choice.target());
            boolean atItself = Objects.equals(choice.shownAt(), choice.target().location());
            return new Mark(id, id != null && atItself ? null : choice.shownAt());
        });
    }

    private Optional<Choice> resolve(Mark mark) {
        Location place = mark.place();
        if (mark.id() == null && place != null) {
            return index.file(place.file()).map(_ -> new Choice(new Target.OfPlace(place), place));
        }
        return index.target(mark.id()).map(target -> new Choice(target, place == null ? target.location() : place));
    }
}
