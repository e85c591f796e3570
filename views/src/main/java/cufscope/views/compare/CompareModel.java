package cufscope.views.compare;

import cufscope.model.Detail;
import cufscope.model.compare.Comparison;
import cufscope.model.index.Index;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import cufscope.model.project.Progress;
import cufscope.views.common.Seen;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Session;
import cufscope.views.workspace.Workspace;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Analyses the open program a second time under other options, and keeps what differs. */
final class CompareModel {
    sealed interface State {}

    record Working() implements State {}

    record Failed(String why) implements State {}

    record Compared(Comparison comparison) implements State {}

    private final Workspace workspace;
    private final Latest worker;
    private final Seen compared = new Seen();
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(new Working());
    private @Nullable Session session;
    private @Nullable Options against;

    CompareModel(Workspace workspace) {
        this.workspace = workspace;
        worker = new Latest("cufscope-compare", workspace.ui());
    }

    ReadOnlyObjectProperty<State> stateProperty() {
        return state;
    }

    /** What the right side changes. Until the user says, it is the compiler that is likeliest to differ. */
    Options against() {
        Profile other = workspace.optionsInForce().profileOrDefault().mostUnlike();
        return against != null ? against : Options.NONE.withProfile(other);
    }

    void change(UnaryOperator<Options> change) {
        against = change.apply(against());
        refresh();
    }

    void refresh() {
        Input input = workspace.inputProperty().get();
        Index index = workspace.index();
        if (input == null || !compared.changed(index, against())) {
            return;
        }
        if (input instanceof Input.Recorded) {
            worker.cancel();
            state.set(new Failed(
                    "A bundle holds one analysis. Open the sources, or compare two bundles with cufscope diff."));
            return;
        }
        Session other =
                session != null && session.input().equals(input) ? session : workspace.newSession(input, Detail.FACTS);
        session = other;
        Options options = against().over(workspace.optionsGiven());
        state.set(new Working());
        worker.run(
                () -> Comparison.of(index.analysis(), other.analyze(options, Progress.NONE)),
                comparison -> state.set(new Compared(comparison)),
                failure -> state.set(new Failed(Session.explain(failure))));
    }
}
