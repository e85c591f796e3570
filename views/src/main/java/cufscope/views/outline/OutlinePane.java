package cufscope.views.outline;

import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.options.MemoryMode;
import cufscope.model.words.Words;
import cufscope.views.common.Facts;
import cufscope.views.common.ListRows;
import cufscope.views.common.NameMenu;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.common.Unrolling;
import cufscope.views.scenario.MainPrograms;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.ProjectStore;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The program as a tree, tied to the selection. */
public final class OutlinePane extends VBox {

    private final Workspace workspace;
    private final Latest builder;
    private final TreeView<OutlineTree.Entry> view = new TreeView<>();
    private final Unrolling rows = new Unrolling(view);
    private final Label title = Ui.label("", "strong");
    private final ToggleButton gpuOnly = Ui.styled(new ToggleButton("GPU only"), "small", "flat");
    private final Button program;
    private final Set<Object> open = new HashSet<>();
    private final Seen input = new Seen();
    private final Seen content = new Seen();
    private final Seen selected = new Seen();
    private OutlineTree tree = new OutlineTree(Index.EMPTY, false);
    private boolean following;

    public OutlinePane(Workspace workspace) {
        this.workspace = workspace;
        builder = new Latest("cufscope-outline", workspace.ui());
        getStyleClass().add("outline");
        view.setShowRoot(false);
        view.setAccessibleText("Outline");
        view.setCellFactory(_ -> new OutlineCell(entry -> tree.kernelsIn(entry)));
        view.getSelectionModel().selectedItemProperty().subscribe((_, _) -> pick(false));
        view.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                pick(true);
            }
        });
        ListRows.onRepeat(view, _ -> pick(false));
        NameMenu.attach(view, workspace, () -> {
            TreeItem<OutlineTree.Entry> item = view.getSelectionModel().getSelectedItem();
            return item != null && workspace.inputProperty().get() instanceof Input.OnDisk
                    ? projectItems(item.getValue().path())
                    : List.of();
        });
        program = Facts.filling(Ui.styled(
                Ui.button("", () -> workspace.requests().send(new Request.ChooseProgram())),
                "small",
                "flat",
                "followed"));
        program.setGraphic(Ui.icon(Feather.PLAY_CIRCLE));
        Ui.described(program, "The main program that sizes and counts follow. Click to choose another");
        Ui.described(Ui.rigid(gpuOnly), "Show only kernels, GPU data and the code that uses them");
        gpuOnly.selectedProperty().subscribe((_, _) -> refresh());
        getChildren()
                .addAll(Ui.styled(Ui.row(Facts.filling(title), gpuOnly), "pane-header"), program, Ui.growing(rows));
        workspace.follow(this::refresh);
    }

    public void focusTree() {
        view.requestFocus();
    }

    /** The choices that the project file keeps for one file or folder. */
    private List<MenuItem> projectItems(String path) {
        List<MenuItem> items = new ArrayList<>();
        items.add(Ui.menuItem("Leave out " + path, () -> ProjectStore.exclude(workspace, path)));
        workspace.index().file(path).ifPresent(file -> {
            for (MemoryMode mode : MemoryMode.values()) {
                if (mode != file.memory()) {
                    items.add(Ui.menuItem(
                            "Read " + Words.fileName(path) + " in " + mode.spelling() + " memory mode",
                            () -> ProjectStore.setMemory(workspace, path, mode)));
                }
            }
        });
        return items;
    }

    private void refresh() {
        Index index = workspace.index();
        Input source = workspace.inputProperty().get();
        boolean filtered = gpuOnly.isSelected();
        if (input.changed(source)) {
            open.clear();
            title.setText(source == null ? "" : source.title());
        }
        if (content.changed(index, filtered)) {
            Optional<ScopeFact> followed = MainPrograms.followed(index);
            Ui.show(program, followed.isPresent());
            program.setDisable(source instanceof Input.Recorded);
            followed.ifPresent(main -> program.setText(new Target.OfScope(main).name() + " · "
                    + Words.fileName(main.location().file())));
            builder.runOn(index.analysis().symbols().size(), () -> new OutlineTree(index, filtered), this::show);
        } else if (selected.changed(workspace.selection().target())) {
            follow();
        }
    }

    private void show(OutlineTree built) {
        tree = built;
        if (open.isEmpty()) {
            open.addAll(built.openAtFirst());
            if (workspace.index().isLarge()) {
                rows.start();
            }
        }
        following = true;
        view.setRoot(new Item(new OutlineTree.Entry("", "", null, false, built::roots)));
        view.getRoot().setExpanded(true);
        following = false;
        follow();
    }

    /** Opens the way to the selected scope, but not a scope for each variable that is clicked. */
    private void follow() {
        Target target = workspace.selection().target();
        if (following || view.getRoot() == null) {
            return;
        }
        following = true;
        view.getSelectionModel().clearSelection();
        if (target != null) {
            Set<Object> keys = tree.keysTo(target);
            TreeItem<OutlineTree.Entry> item = view.getRoot();
            for (var next = childAmong(item, keys); next.isPresent(); next = childAmong(item, keys)) {
                if (next.get().getValue().target() instanceof Target.OfSymbol && !item.isExpanded()) {
                    break;
                }
                item = next.get();
            }
            // From the inside out, so that the rows on show change once.
            for (var outer = item.getParent(); outer != null; outer = outer.getParent()) {
                outer.setExpanded(true);
            }
            int row = view.getRow(item);
            view.getSelectionModel().clearAndSelect(row);
            if (row >= 0 && view.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                view.layout();
                ListRows.reveal(flow, row);
            }
        }
        following = false;
    }

    private static Optional<TreeItem<OutlineTree.Entry>> childAmong(
            TreeItem<OutlineTree.Entry> item, Set<Object> keys) {
        return item.getChildren().stream()
                .filter(child -> keys.contains(child.getValue().key()))
                .findFirst();
    }

    /** The overview does not follow the selection, so a pick leaves it. */
    private void pick(boolean reveal) {
        TreeItem<OutlineTree.Entry> item = view.getSelectionModel().getSelectedItem();
        Target target = item == null ? null : item.getValue().target();
        if (target != null && !following) {
            following = true;
            try {
                ViewName showing = workspace.viewProperty().get();
                workspace.reveal(target, reveal || showing == ViewName.OVERVIEW ? ViewName.homeOf(target) : showing);
            } finally {
                following = false;
            }
        }
    }

    private final class Item extends TreeItem<OutlineTree.Entry> {
        private boolean filled;

        Item(OutlineTree.Entry entry) {
            super(entry);
            setExpanded(open.contains(entry.key()));
            expandedProperty().subscribe((_, expanded) -> {
                if (expanded && getParent() != null) {
                    open.add(entry.key());
                } else {
                    open.remove(entry.key());
                }
            });
        }

        @Override
        public boolean isLeaf() {
            return getValue().leaf();
        }

        @Override
        public ObservableList<TreeItem<OutlineTree.Entry>> getChildren() {
            if (!filled) {
                filled = true;
                super.getChildren()
                        .setAll(getValue().children().get().stream()
                                .map(Item::new)
                                .toList());
            }
            return super.getChildren();
        }
    }
}
