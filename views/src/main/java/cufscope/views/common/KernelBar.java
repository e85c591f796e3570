package cufscope.views.common;

import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.index.Index;
import cufscope.views.workspace.Workspace;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.StringConverter;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The kernel that both of its pages are about, and the ways to another. A pick becomes the selection. */
public final class KernelBar extends HBox {
    private final Workspace workspace;
    private final SearchableComboBox<Kernel> chooser = new SearchableComboBox<>();
    private final HBox badge = Ui.row();
    private final Label kindPill = Ui.fixed("", "pill");
    private final Seen listed = new Seen();
    private @Nullable Id shown;

    public KernelBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().addAll("row", "kernel-bar");
        Facts.filling(this);
        chooser.setAccessibleText("Kernel");

        chooser.getStyleClass().add("kernel-chooser");
        chooser.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Kernel kernel) {
                return kernel == null
                        ? ""
                        : kernel.name() + "  ·  " + Facts.placeText(workspace.index(), kernel.location());
            }

            @Override
            public @Nullable Kernel fromString(String text) {
                return null;
            }
        });
        // Its value also changes while the user types a search, so only closing the list counts as a pick.
        chooser.showingProperty().subscribe((_, showing) -> {
            Kernel kernel = chooser.getValue();
            if (!showing && kernel != null && !kernel.id().equals(shown)) {
                workspace.selection().select(kernel.id());
            }
        });
        getChildren()
                .addAll(
                        badge,
                        Ui.growing(chooser),
                        kindPill,
                        Ui.iconButton(Feather.CHEVRON_UP, "Previous kernel", () -> step(-1)),
                        Ui.iconButton(Feather.CHEVRON_DOWN, "Next kernel", () -> step(1)));
    }

    /** @param procedure a kernel, or any other procedure */
    public void show(Id procedure, String name, String kind) {
        Index index = workspace.index();
        shown = procedure;
        if (listed.changed(index)) {
            chooser.setItems(FXCollections.observableArrayList(index.kernels()));
        }
        chooser.setValue(index.kernel(procedure).orElse(null));
        chooser.setPromptText(name);
        kindPill.setText(kind);
        // The badge says as much of a plain kernel, whose name needs the room.
        Ui.show(
                kindPill,
                index.kernel(procedure)
                        .filter(kernel -> !kernel.kind().isOutlined())
                        .isEmpty());
        index.target(procedure).ifPresent(target -> badge.getChildren().setAll(Ui.described(Badges.of(target), kind)));
    }

    private void step(int by) {
        List<Kernel> kernels = workspace.index().kernels();
        if (!kernels.isEmpty()) {
            int position = workspace.index().kernel(shown).map(kernels::indexOf).orElse(-1);
            workspace
                    .selection()
                    .select(kernels.get(Math.floorMod(position + by, kernels.size()))
                            .id());
        }
    }
}
