package cufscope.views.step;

import cufscope.gpu.run.RunFacts;
import cufscope.model.facts.Pass;
import cufscope.model.facts.Traffic;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.FigureWords;
import cufscope.model.words.PassWords;
import cufscope.model.words.Words;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Facts;
import cufscope.views.common.MacroHint;
import cufscope.views.common.Seen;
import cufscope.views.common.Tile;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.recorded.RecordedBadge;
import cufscope.views.scenario.ScenarioPanel;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What one pass of a host loop launches, copies, allocates and waits for, through all calls. */
public final class StepView implements View {
    private static final int MOST_IN_A_ROW = 5;

    private static final int TOOLTIP_LETTERS = 700;

    private final Workspace workspace;
    private final ScenarioPanel scenario;
    private final ComboBox<Integer> chooser = Ui.styled(new ComboBox<>(), "loop-chooser");
    private final Label runs = Ui.label("", "caption");
    private final VBox totals = Ui.styled(Ui.column(), "step-totals");
    private final VBox listing = new VBox();
    private final VBox content;
    private final BorderPane body = new BorderPane();
    private final VBox root = new VBox();
    private final Seen listed = new Seen();
    private final Seen drawn = new Seen();
    private StepTable table;
    private boolean recorded;
    private Loops loops = new Loops(Index.EMPTY);
    private Loops.@Nullable Pick pick;
    private @Nullable WorkKind only;
    private boolean drawing;

    public StepView(Workspace workspace) {
        this.workspace = workspace;
        scenario = new ScenarioPanel(workspace, false);
        table = new StepTable(workspace, false);
        chooser.setAccessibleText("Loop");
        chooser.setVisibleRowCount(16);
        chooser.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Integer position) {
                return position == null
                                || position >= loops.index().forecast().passes().size()
                        ? ""
                        : loops.title(position);
            }

            @Override
            public @Nullable Integer fromString(String text) {
                return null;
            }
        });
        chooser.valueProperty().subscribe((_, position) -> {
            if (!drawing && position != null) {
                choose(position);
            }
        });
        content = new VBox(
                Ui.styled(
                        Ui.row(Ui.fixed("One pass of", "strong"), Facts.filling(chooser), Ui.rigid(runs)), "step-bar"),
                totals,
                Ui.growing(listing),
                Ui.described(Ui.wrapped(PassWords.leftOutBriefly(), "caption", "step-note"), PassWords.leftOut()));
        listing.getChildren().add(Ui.growing(table.node()));
        scenario.above(Ui.growing(body), root);
        workspace.follow(ViewName.STEP, this::refresh);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public boolean explains(Target target) {
        return target instanceof Target.OfKernel || target instanceof Target.OfScope;
    }

    private void choose(int position) {
        pick = loops.pick(position);
        only = null;
        workspace
                .selection()
                .select(new Target.OfPlace(
                        loops.index().forecast().passes().get(position).location()));
        refresh();
    }

    private void refresh() {
        Index index = workspace.index();
        loops = new Loops(index);
        Optional<Integer> position = loops.resolve(pick);
        RunFacts run = workspace.recordings().process();
        if (drawn.changed(index, position, only, run)) {
            turnTo(run);
            position.ifPresentOrElse(found -> draw(index, found), this::drawNothing);
        }
        table.mark(workspace.selection().target());
    }

    private void turnTo(@Nullable RunFacts run) {
        if (recorded != (run != null)) {
            recorded = !recorded;
            table = new StepTable(workspace, recorded);
            listing.getChildren().set(0, Ui.growing(table.node()));
        }
        listing.getChildren().retainAll(table.node());
        if (run != null) {
            listing.getChildren()
                    .add(Ui.styled(
                            Ui.flow(RecordedBadge.of(workspace, run), Ui.label(RecordedColumns.NOTE, "caption")),
                            "step-note"));
        }
    }

    private void draw(Index index, int position) {
        Pass pass = index.forecast().passes().get(position);
        drawing = true;
        if (listed.changed(index)) {
            chooser.setValue(null);
            chooser.getItems().setAll(loops.choices());
        }
        chooser.setValue(position);
        drawing = false;
        runs.setText(
                index.isOutsideTheRun(position)
                        ? "the main program does not reach it"
                        : pass.kind() == Pass.Kind.PROCEDURE
                                ? ""
                                : FigureWords.isShort(pass.times())
                                        ? "runs " + FigureWords.times(pass.times())
                                        : "runs an unknown number of times");
        scenario.show(awaited(pass), pass.id());
        showTotals(pass.traffic());
        table.show(new PassTree(index, pass, only));
        body.setCenter(content);
    }

    private void drawNothing() {
        scenario.show(List.of(), "");
        body.setCenter(new EmptyState(
                Feather.ROTATE_CW,
                "No step to show",
                "No host code that was followed launches, copies or allocates on the GPU.",
                MacroHint.buttons(workspace)));
    }

    private static Set<String> awaited(Pass pass) {
        return Stream.of(WorkKind.values())
                .map(kind -> kind.in(pass.traffic()))
                .flatMap(total -> Stream.of(total.count(), total.bytes()))
                .flatMap(figure -> figure.names().stream())
                .collect(Collectors.toSet());
    }

    /** The bus's two directions always, since that nothing crosses it is worth knowing. */
    private void showTotals(Traffic traffic) {
        List<WorkKind> kinds = Stream.of(WorkKind.values())
                .filter(kind -> kind.compareTo(WorkKind.TO_HOST) <= 0 || kind.occursIn(traffic))
                .toList();
        int columns = kinds.size() > MOST_IN_A_ROW ? MOST_IN_A_ROW - 1 : kinds.size();
        GridPane tiles = Ui.grid(
                DoubleStream.generate(() -> 100.0 / columns).limit(columns).toArray());
        kinds.subList(0, columns).forEach(kind -> tiles.addRow(0, tile(kind, traffic)));
        totals.getChildren().setAll(tiles);
        if (kinds.size() > columns) {
            // A second row of tiles would leave a low window no room for the table.
            totals.getChildren()
                    .add(Ui.flow(kinds.stream()
                            .skip(columns)
                            .map(kind -> toggle(kind, traffic))
                            .toArray(Node[]::new)));
        }
    }

    private Node tile(WorkKind kind, Traffic traffic) {
        VBox caption = new VBox(Ui.wrapped(kind.title, "caption"));
        if (!kind.aside(traffic).isEmpty()) {
            caption.getChildren().add(Ui.wrapped(kind.aside(traffic), "caption", "tile-count"));
        }
        Tile tile = new Tile(kind.amount(traffic), caption, kind.title, () -> keepOnly(kind));
        Ui.choose(tile, kind == only);
        return Ui.described(tile, explanation(kind, traffic));
    }

    private Node toggle(WorkKind kind, Traffic traffic) {
        ToggleButton toggle = Ui.styled(
                new ToggleButton(
                        kind.title + (kind.in(traffic).count().atMost() == null ? "" : ": " + kind.amount(traffic))),
                "small");
        toggle.setMnemonicParsing(false);
        toggle.setSelected(kind == only);
        toggle.setOnAction(_ -> keepOnly(kind));
        return Ui.described(toggle, explanation(kind, traffic));
    }

    private void keepOnly(WorkKind kind) {
        only = only == kind ? null : kind;
        refresh();
    }

    private static String explanation(WorkKind kind, Traffic traffic) {
        Traffic.Total total = kind.in(traffic);
        String whole = FigureWords.explained(total.count(), _ -> kind.count(traffic))
                + (kind.hasBytes() ? "\n" + FigureWords.explained(total.bytes(), FigureWords::bytes) : "");
        return Words.cut(whole, TOOLTIP_LETTERS)
                + (total.count().value() == null ? "\n" + PassWords.addedBounds() : "")
                + "\n\nClick to list only these.";
    }
}
