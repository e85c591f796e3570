package cufscope.views.scenario;

import cufscope.model.facts.Unknown;
import cufscope.model.index.Target;
import cufscope.model.options.ScenarioSyntax;
import cufscope.model.words.ScenarioWords;
import cufscope.model.words.Words;
import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import cufscope.views.workspace.ProjectStore;
import cufscope.views.workspace.Workspace;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One unknown: its name, where the program learns it, and a field for its value. */
final class UnknownCell extends HBox {

    private final Workspace workspace;
    private final Label name = Ui.label("", "mono");
    private final Hyperlink place;
    private final ValueField field;
    private final Button forget;
    private Unknown unknown;

    UnknownCell(Workspace workspace, Unknown first) {
        this.workspace = workspace;
        unknown = first;
        getStyleClass().addAll("row", "unknown");
        place = Ui.styled(Ui.link("", this::showPlace), "unknown-place");
        place.setFocusTraversable(false);
        field = new ValueField(ScenarioSyntax::value, this::assume);
        field.setPromptText(first.logical() ? "true/false" : "?");
        field.setAccessibleText("Value of " + first.label());
        forget = Ui.styled(
                Ui.iconButton(Feather.X, "Forget this value, also in the project file", this::forget),
                "quiet",
                "forget");
        forget.setFocusTraversable(false);
        name.setText(first.label());
        name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        VBox words = Facts.filling(new VBox(name, place));
        words.setPrefWidth(0);
        Ui.described(
                words,
                first.scope() + "::" + first.name() + " is " + ScenarioWords.source(first) + ", in "
                        + Words.fileName(first.location().file()) + ".");
        getChildren().addAll(Ui.styled(new StackPane(field, forget), "value-box"), words);
    }

    void show(Unknown now, boolean editable) {
        unknown = now;
        place.setText(Facts.placeText(workspace.index(), now.location()));
        field.show(ScenarioWords.assumed(now));
        field.setEditable(editable);
        forget.setVisible(editable && now.assumed() != null);
    }

    /** The room that it needs, in letters of its name; those of its place are narrower. */
    int letters() {
        return Math.max(name.getText().length(), place.getText().length() * 3 / 4);
    }

    private void showPlace() {
        workspace.selection().select(new Target.OfPlace(unknown.location()));
    }

    private void assume(@Nullable Long value) {
        workspace.changeScenario(scenario -> Assumptions.assuming(scenario, unknown, value));
    }

    private void forget() {
        field.clear();
        ProjectStore.forget(workspace, scenario -> Assumptions.assuming(scenario, unknown, null));
    }
}
