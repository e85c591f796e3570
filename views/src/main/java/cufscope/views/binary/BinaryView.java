package cufscope.views.binary;

import cufscope.gpu.findings.BinaryFindings;
import cufscope.gpu.findings.KernelMatch;
import cufscope.gpu.findings.LoadedEnvironment;
import cufscope.gpu.findings.Note;
import cufscope.gpu.findings.Sizes;
import cufscope.gpu.query.Listing;
import cufscope.model.facts.Kernel;
import cufscope.model.index.Target;
import cufscope.model.words.Words;
import cufscope.views.common.Card;
import cufscope.views.common.EmptyState;
import cufscope.views.common.FileDialogs;
import cufscope.views.common.ListRows;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.gpu.shared.EvidenceBar;
import cufscope.views.gpu.shared.GpuLink;
import cufscope.views.gpu.shared.Notes;
import cufscope.views.gpu.shared.Tables;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Compiled kernels and variables, beside the source's predictions and the driver's figures. */
public final class BinaryView implements View {
    private static final int LIST_ROWS = 6;

    private final Workspace workspace;
    private final BinaryModel model;
    private final Supplier<Map<String, String>> variables;
    private final EvidenceBar bar;
    private final VBox page = Ui.page();
    private final VBox detail = new VBox();
    private final ListView<KernelMatch> kernels = list(this::kernelRow);
    private final StackPane node = new StackPane();
    private final Node filled;
    private boolean compared;

    /** @param variables those of the Environment page, which a mirror copies */
    public BinaryView(Workspace workspace, GpuLink link, BinaryModel model, Supplier<Map<String, String>> variables) {
        this.workspace = workspace;
        this.model = model;
        this.variables = variables;
        bar = new EvidenceBar(workspace, link);
        filled = bar.above(page);
        kernels.setAccessibleText("Kernels");
        kernels.getSelectionModel().selectedItemProperty().subscribe((_, kernel) -> chosen(kernel));
        ListRows.onRepeat(kernels, row -> {
            kernels.requestFocus();
            chosen(kernels.getItems().get(row));
        });
        model.shownProperty().subscribe(this::show);
        workspace.follow(ViewName.BINARY, this::followSelection);
    }

    /** Asks for a file of compiled code and shows it. */
    public static void browse(Node owner, Workspace workspace, BinaryModel model) {
        FileDialogs.open(owner, "Open Compiled Code").ifPresent(file -> {
            model.open(file);
            workspace.viewProperty().set(ViewName.BINARY);
        });
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public boolean explains(Target target) {
        return true;
    }

    private void show(BinaryModel.@Nullable Shown shown) {
        Button open = Ui.button("Open…", () -> browse(node, workspace, model));
        if (shown == null) {
            String advice = "Open PTX, a cubin, a fat binary, or a program, object or library. Nothing in it is run.";
            node.getChildren().setAll(new EmptyState(Feather.CPU, "No compiled code is open", advice, open));
            return;
        }
        BinaryFindings findings = shown.findings();
        compared = shown.compared();
        bar.show(shown.outcome(), Ui.label("From the file", "pill"));
        Node title =
                Ui.column(Ui.label(findings.listing().file(), "heading"), Ui.wrapped(findings.contents(), "caption"));
        page.getChildren().setAll(Ui.row(Ui.growing(Ui.styled(title, "tight")), open));
        page.getChildren()
                .add(Notes.callout(
                        compared
                                ? findings.comparison()
                                : Note.plain("Open the source too, to see predictions beside these kernels.")));
        page.getChildren().add(Notes.of(findings.notes()));
        if (!findings.kernels().isEmpty()) {
            KernelMatch before = kernels.getSelectionModel().getSelectedItem();
            fill(kernels, findings.kernels());
            page.getChildren().addAll(new Card(Words.count(findings.kernels().size(), "kernel"), kernels), detail);
            if (before == null || !select(kernel -> kernel.name().equals(before.name()))) {
                kernels.getSelectionModel().selectFirst();
            }
        }
        if (!findings.variables().isEmpty()) {
            ListView<BinaryFindings.Variable> list = list(BinaryView::variableRow);
            fill(list, findings.variables());
            page.getChildren().add(new Card(Words.count(findings.variables().size(), "variable"), list));
        }
        if (findings.holdsEnvironment()) {
            page.getChildren().add(environment(findings.environment()));
        }
        node.getChildren().setAll(filled);
    }

    private void chosen(@Nullable KernelMatch kernel) {
        if (kernel != null) {
            detail.getChildren().setAll(KernelCard.of(kernel, workspace));
            Kernel source = kernel.source();
            if (source != null && kernels.isFocused()) {
                workspace.selection().select(source.id());
            }
        }
    }

    private void followSelection() {
        KernelMatch current = kernels.getSelectionModel().getSelectedItem();
        if (workspace.selection().target() instanceof Target.OfKernel(Kernel wanted)) {
            Predicate<KernelMatch> isWanted = kernel -> wanted.equals(kernel.source());
            if (current == null || !isWanted.test(current)) {
                select(isWanted);
            }
        }
    }

    private boolean select(Predicate<KernelMatch> wanted) {
        for (int i = 0; i < kernels.getItems().size(); i++) {
            if (wanted.test(kernels.getItems().get(i))) {
                kernels.getSelectionModel().select(i);
                kernels.scrollTo(Math.max(0, i - LIST_ROWS / 2));
                return true;
            }
        }
        return false;
    }

    private Node environment(@Nullable LoadedEnvironment loaded) {
        Button mirror = Ui.button("Mirror into this copy", () -> model.mirror(variables.get()), "small");
        Ui.described(mirror, "Copy the settings of the Environment view into the probe's loaded copy");
        mirror.setDisable(loaded == null || !model.canMirror());
        Card card = new Card("The runtime's execution environment").beside(mirror);
        if (loaded == null) {
            card.getChildren()
                    .add(Ui.wrapped("The code holds one. Reading it takes a GPU that loads the code.", "muted"));
            return card;
        }
        List<List<String>> rows = new ArrayList<>();
        loaded.rows().forEach(row -> rows.add(List.of(row.field(), row.loaded(), row.mirrored())));
        List<String> headings = List.of("Field", "As loaded", loaded.mirror() == null ? "" : "Mirrored");
        card.getChildren()
                .addAll(Notes.of(loaded.notes()), Tables.of(rows.isEmpty() ? List.of() : headings, rows, 54, 23, 23));
        return card;
    }

    private Node kernelRow(KernelMatch kernel) {
        Kernel source = kernel.source();
        var row = Ui.row(Ui.label(source == null ? kernel.demangled() : source.name(), "mono"), Ui.spacer());
        IntSummaryStatistics registers = kernel.resources().stream()
                .mapToInt(Listing.Resources::registers)
                .summaryStatistics();
        if (registers.getCount() > 0) {
            String least = registers.getMin() < registers.getMax() ? registers.getMin() + " to " : "";
            row.getChildren().add(Ui.fixed(least + Words.count(registers.getMax(), "register"), "muted"));
        }
        if (compared) {
            String tint =
                    switch (kernel.verdict()) {
                        case VERIFIED -> "success";
                        case DIFFERENT -> "danger";
                        case UNPREDICTED, NOT_IN_SOURCE, NOT_COMPILED -> "plain";
                    };
            row.getChildren().add(Ui.fixed(kernel.verdict().phrase(), "pill", tint));
        }
        return row;
    }

    private static Node variableRow(BinaryFindings.Variable variable) {
        return Ui.row(
                Ui.label(variable.compiled().name(), "mono"),
                Ui.spacer(),
                Ui.fixed(variable.remark(), variable.differs() ? "bad" : "good"),
                Ui.fixed(
                        variable.compiled().space() + ", "
                                + Sizes.exact(variable.compiled().bytes()),
                        "muted"));
    }

    /** A library may have thousands of rows, so only those in view are made. */
    private static <T> ListView<T> list(Function<T, Node> row) {
        ListView<T> list = Ui.styled(new ListView<>(), "compiled-list");
        list.setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(T item, boolean empty) {
                super.updateItem(item, empty);
                setPrefWidth(0);
                setGraphic(empty ? null : row.apply(item));
            }
        });
        return list;
    }

    private static <T> void fill(ListView<T> list, List<T> items) {
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(items);
        list.getStyleClass().removeIf(name -> name.startsWith("rows-"));
        list.getStyleClass().add("rows-" + Math.min(LIST_ROWS, items.size()));
    }
}
