package cufscope.views.compare;

import cufscope.model.compare.Change;
import cufscope.model.compare.Comparison;
import cufscope.model.index.Target;
import cufscope.model.options.MacroSetting;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import cufscope.model.options.Spelled;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.words.Words;
import cufscope.views.common.Choice;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Facts;
import cufscope.views.common.Places;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.workspace.Macros;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One program under two profiles, memory modes or sets of macros: only what changes, side by side, and why. */
public final class CompareView implements View {
    private static final int GROUPS_AT_FIRST = 20;
    private static final int CHANGES_AT_FIRST = 5;
    private static final int ROWS_AT_FIRST = 5;
    /** With no more changes than this, all groups are open; otherwise the first. */
    private static final int FEW = 12;

    private final Workspace workspace;
    private final CompareModel model;
    private final Choice<Profile> profile;
    private final Choice<MemoryMode> memory;
    private final TextField macros = new TextField();
    private final BorderPane root = new BorderPane();

    public CompareView(Workspace workspace) {
        this.workspace = workspace;
        model = new CompareModel(workspace);
        profile = Choice.ofProfile(picked -> change(options -> options.withProfile(picked)));
        memory = Choice.ofMemory(picked -> change(options -> options.withMemory(picked)));
        macros.setPromptText("-DNAME -UNAME");
        macros.setAccessibleText("Other macros");
        macros.setOnAction(_ -> readMacros());
        root.setTop(
                Ui.styled(Ui.row(Ui.fixed("Against", "strong"), profile, memory, Facts.filling(macros)), "view-bar"));
        model.stateProperty().subscribe(state -> root.setCenter(page(state)));

        workspace.follow(ViewName.COMPARE, () -> {
            model.refresh();
            showChoices();
        });
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public boolean explains(Target target) {
        return true;
    }

    @Override
    public void fillIn(Map<String, String> values) {
        macros.setText(values.getOrDefault("macros", ""));
        change(_ -> Options.NONE
                .withProfile(Spelled.parse(Profile.class, values.getOrDefault("profile", ""))
                        .orElse(null))
                .withMemory(Spelled.parse(MemoryMode.class, values.getOrDefault("memory", ""))
                        .orElse(null)));
        readMacros();
    }

    private void readMacros() {
        try {
            List<MacroSetting> settings = Macros.parse(macros.getText());
            change(options -> options.withMacros(settings));
        } catch (UnreadableInputException wrong) {
            workspace.tell(Notice.failure(String.valueOf(wrong.getMessage())));
        }
    }

    private void change(UnaryOperator<Options> change) {
        model.change(change);
        showChoices();
    }

    private void showChoices() {
        Options other = model.against().over(workspace.optionsInForce());
        profile.display(other.profileOrDefault());
        memory.display(other.memoryOrDefault());
    }

    private Node page(CompareModel.State state) {
        return switch (state) {
            case CompareModel.Working _ ->
                new EmptyState(Feather.LOADER, "Comparing…", "The program is being analysed under the other options.");
            case CompareModel.Failed(String why) -> new EmptyState(Feather.COLUMNS, "Nothing to compare", why);
            case CompareModel.Compared(var comparison)
            when comparison.changes().isEmpty() ->
                new EmptyState(
                        Feather.COLUMNS,
                        "Nothing changes",
                        "Choose another profile, memory mode or macro above to see what it would change.");
            case CompareModel.Compared(var comparison) -> changes(comparison);
        };
    }

    private Node changes(Comparison comparison) {
        GridPane heading = Ui.styled(
                columns(
                        Ui.label(Words.count(comparison.changes().size(), "change"), "muted"),
                        Ui.wrapped(side(comparison, Change.Row::before), "strong", "side"),
                        Ui.wrapped(side(comparison, Change.Row::after), "strong", "side")),
                "compare-heading");
        List<ChangeGroup> groups = ChangeGroup.of(comparison.changes());
        VBox list = Ui.styled(
                Facts.some(
                        groups,
                        GROUPS_AT_FIRST,
                        group -> pane(
                                group,
                                group.equals(groups.getFirst())
                                        || comparison.changes().size() <= FEW)),
                "changes");
        return new BorderPane(Ui.scrolling(Ui.page(list)), heading, null, null, null);
    }

    private static String side(Comparison comparison, Function<Change.Row, @Nullable String> side) {
        return comparison.settings().stream()
                .map(setting -> Objects.requireNonNullElse(side.apply(setting), "no " + setting.aspect()))
                .collect(Collectors.joining(", "));
    }

    private Node pane(ChangeGroup group, boolean open) {
        VBox body = Ui.column();
        TitledPane pane = Ui.styled(new TitledPane(group.title(), body), "change-group");
        pane.setMnemonicParsing(false);
        pane.setAnimated(false);
        pane.setMinWidth(0);
        pane.setExpanded(open);
        pane.expandedProperty().subscribe(expanded -> {
            if (expanded && body.getChildren().isEmpty()) {
                List<Change.Row> rows = group.sharedRows();
                List<String> causes = group.sharedCauses();
                describe(body, rows, causes);
                body.getChildren()
                        .add(Facts.some(group.changes(), CHANGES_AT_FIRST, change -> member(change, rows, causes)));
            }
        });
        return pane;
    }

    private Node member(Change change, List<Change.Row> rowsSaid, List<String> causesSaid) {
        Hyperlink subject = Ui.styled(
                Ui.link(
                        ChangeGroup.name(change),
                        () -> workspace
                                .selection()
                                .select(workspace
                                        .index()
                                        .target(change.id())
                                        .orElse(new Target.OfPlace(change.location())))),
                "mono");
        subject.setWrapText(true);
        VBox member = Ui.styled(
                Ui.column(Ui.row(
                        Facts.filling(subject),
                        Ui.fixed(Places.holder(workspace.index(), change.location()), "caption"),
                        Facts.placeLink(workspace, change.location()))),
                "change");
        describe(
                member,
                change.rows().stream().filter(row -> !rowsSaid.contains(row)).toList(),
                change.because().stream()
                        .filter(cause -> !causesSaid.contains(cause))
                        .toList());
        return member;
    }

    private static void describe(VBox box, List<Change.Row> rows, List<String> causes) {
        if (!rows.isEmpty()) {
            box.getChildren()
                    .add(Facts.some(
                            rows,
                            ROWS_AT_FIRST,
                            row -> columns(
                                    Ui.wrapped(row.aspect(), "muted"),
                                    cell(row.before(), "before"),
                                    cell(row.after(), "after"))));
        }
        causes.forEach(sentence -> box.getChildren().add(Ui.wrapped(sentence, "caption")));
    }

    private static Node cell(@Nullable String value, String side) {
        return Facts.filling(
                value == null ? Ui.label("none", "muted", "side") : Ui.wrapped(Words.firType(value), "side", side));
    }

    private static GridPane columns(Node aspect, Node before, Node after) {
        GridPane grid = Ui.grid(22, 39, 39);
        grid.addRow(0, aspect, before, after);
        return grid;
    }
}
