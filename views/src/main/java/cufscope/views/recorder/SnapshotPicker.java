package cufscope.views.recorder;

import cufscope.gpu.record.SnapshotChoice;
import cufscope.model.facts.Argument;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.ShapeKind;
import cufscope.model.index.Index;
import cufscope.model.project.UnreadableInputException;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Chooses the array to keep whole, by its kernel's name and its own. */
final class SnapshotPicker extends HBox {
    private final CheckBox wanted = Ui.rigid(new CheckBox("Keep a snapshot of"));
    private final ComboBox<String> array = Ui.styled(new ComboBox<>(), "snapshot-array");
    private final ComboBox<String> kernel = Ui.styled(new ComboBox<>(), "snapshot-kernel");
    private final TextField launch = Ui.styled(new TextField("1"), "snapshot-launch");
    private final Seen listed = new Seen();
    private Map<String, Map<String, Integer>> arrays = Map.of();

    SnapshotPicker() {
        getStyleClass().add("row");
        array.setAccessibleText("Array of the snapshot");
        kernel.setAccessibleText("Kernel of the snapshot");
        launch.setAccessibleText("Number of the launch");
        launch.setPrefColumnCount(5);
        List.of(array, kernel, launch)
                .forEach(control ->
                        control.disableProperty().bind(wanted.selectedProperty().not()));
        kernel.valueProperty().subscribe((_, _) -> listArrays());
        getChildren().addAll(wanted, array, Ui.fixed("after launch"), launch, Ui.fixed("of"), kernel);
    }

    /** Each kernel's array dummies, with the position of the parameter that carries each. */
    static Map<String, Map<String, Integer>> arraysOf(Index index) {
        Map<String, Map<String, Integer>> all = new TreeMap<>();
        for (Kernel kernel : index.kernels()) {
            List<ParameterBlock.Slot> slots = kernel.parameters().slots();
            Map<String, Integer> own = new LinkedHashMap<>();
            for (int slot = 0; !kernel.kind().isOutlined() && slot < slots.size(); slot++) {
                Argument dummy = kernel.arguments().get(slots.get(slot).argument());
                if (index.symbol(dummy.symbol())
                        .filter(symbol -> symbol.shape() != ShapeKind.SCALAR)
                        .isPresent()) {
                    own.putIfAbsent(dummy.name(), slot);
                }
            }
            // Two modules may each have a kernel of this name; their entry names differ.
            boolean shared = index.kernels().stream()
                    .anyMatch(other -> other.name().equalsIgnoreCase(kernel.name())
                            && !Objects.equals(other.entryName(), kernel.entryName()));
            if (!own.isEmpty()) {
                all.put(
                        shared && kernel.entryName() != null ? kernel.entryName() : NameCase.folded(kernel.name()),
                        own);
            }
        }
        return all;
    }

    void offer(Index index) {
        if (listed.changed(index)) {
            arrays = arraysOf(index);
            refill(kernel, List.copyOf(arrays.keySet()));
            listArrays();
            wanted.setSelected(wanted.isSelected() && !arrays.isEmpty());
            Ui.show(this, !arrays.isEmpty());
        }
    }

    @Nullable
    SnapshotChoice choice() throws UnreadableInputException {
        if (!wanted.isSelected()) {
            return null;
        }
        String number = launch.getText().strip();
        if (!number.matches("[1-9]\\d{0,8}")) {
            throw new UnreadableInputException("The snapshot's launch is a whole number, from 1.");
        }
        return new SnapshotChoice(
                kernel.getValue(), Objects.requireNonNull(ofKernel().get(array.getValue())), Integer.parseInt(number));
    }

    private Map<String, Integer> ofKernel() {
        return kernel.getValue() == null ? Map.of() : arrays.getOrDefault(kernel.getValue(), Map.of());
    }

    private void listArrays() {
        refill(array, List.copyOf(ofKernel().keySet()));
    }

    private static void refill(ComboBox<String> box, List<String> names) {
        String before = box.getValue();
        box.getItems().setAll(names);
        box.setValue(before != null && names.contains(before) ? before : names.isEmpty() ? null : names.getFirst());
    }
}
