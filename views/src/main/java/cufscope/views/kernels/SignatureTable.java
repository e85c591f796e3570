package cufscope.views.kernels;

import cufscope.model.facts.Argument;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Origin;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.ByteMap;
import cufscope.views.common.CodeText;
import cufscope.views.common.Facts;
import cufscope.views.common.Folding;
import cufscope.views.common.Strip;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Three aligned columns: each dummy as written, its lowered type, and its place in the parameter block. */
final class SignatureTable extends VBox {
    private static final int ROWS_AT_FIRST = 40;
    private static final int TYPE_LETTERS = 21;

    private final Workspace workspace;
    private final Routine procedure;
    private final Map<Node, Argument> rows = new LinkedHashMap<>();

    SignatureTable(Workspace workspace, Routine procedure) {
        this.workspace = workspace;
        this.procedure = procedure;
        Kernel kernel = procedure.kernel();
        boolean loop = kernel != null && kernel.kind() == Kernel.Kind.LOOP;
        boolean slots = kernel != null && kernel.parameters() instanceof ParameterBlock.Known;
        getChildren()
                .addAll(
                        Ui.styled(
                                columns(
                                        Ui.label("Fortran", "caption"),
                                        Ui.label("Lowered type", "caption"),
                                        Ui.label(slots ? "Parameter slot" : loop ? "Lives in" : "Receives", "caption")),
                                "item"),
                        Facts.some(
                                IntStream.range(0, procedure.arguments().size())
                                        .boxed()
                                        .toList(),
                                ROWS_AT_FIRST,
                                position -> row(position, loop)));
    }

    Optional<Node> choose(@Nullable Id symbol) {
        rows.forEach((row, argument) -> Ui.choose(row, symbol != null && symbol.equals(argument.symbol())));
        return rows.entrySet().stream()
                .filter(row -> symbol != null && symbol.equals(row.getValue().symbol()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private Node row(int position, boolean loop) {
        Argument argument = procedure.arguments().get(position);
        Origin origin = workspace
                .index()
                .symbol(argument.symbol())
                .map(symbol -> symbol.placement().origin())
                .orElse(Origin.NONE);
        Label type = Ui.described(
                Ui.wrapped(Folding.atJoints(Words.firType(argument.firType()), TYPE_LETTERS), "mono", "fir-type"),
                Objects.requireNonNullElse(argument.firType(), "The type is unknown."));
        List<Routine.SlotInWord> slots = procedure.slotsOf(position);
        Node last = slots.isEmpty()
                ? Ui.wrapped(
                        loop ? argument.space().phrase() : argument.passing().phrase(), "muted")
                : Ui.styled(
                        Ui.column(
                                slots.stream().map(slot -> slot(slot, argument)).toArray(Node[]::new)),
                        "tight",
                        "slots");
        VBox row = Ui.styled(
                Ui.column(
                        columns(
                                Ui.row(
                                        Badges.of(argument.space(), origin),
                                        Facts.filling(CodeText.nameFirst(
                                                argument.declaration().isEmpty()
                                                        ? argument.name()
                                                        : argument.declaration()))),
                                following(type),
                                following(last)),
                        Facts.otherProfiles(workspace, argument.otherProfiles())),
                "item",
                "argument");
        rows.put(row, argument);
        return Ui.clickable(row, argument.name(), () -> workspace.selection().select(argument.symbol()));
    }

    private static Node slot(Routine.SlotInWord place, Argument argument) {
        ParameterBlock.Slot slot = place.slot();
        Strip word = Ui.styled(new Strip(8), "word")
                .place(
                        Ui.label(
                                place.width() < 4
                                        ? ""
                                        : argument.passing() == Passing.DESCRIPTOR
                                                ? "descriptor *"
                                                : slot.cType().replace("const ", ""),
                                "byte-cell",
                                Badges.styleOf(argument.space())),
                        place.start(),
                        place.width());
        if (place.padding() > 0) {
            word.place(ByteMap.padding(place.padding()), place.start() + place.width(), place.padding());
        }
        String detail = slot.label() + ": " + slot.cType() + ", " + Words.count(slot.size(), "byte") + " at offset "
                + slot.offset() + "\nThe kernel receives " + argument.passing().phrase() + ".";
        return Ui.described(
                Ui.row(Ui.label(Integer.toString(slot.offset()), "byte-offset", "slot-offset"), Ui.growing(word)),
                detail);
    }

    private static Node following(Node node) {
        return Ui.row(Ui.icon(Feather.ARROW_RIGHT, "step-icon"), Facts.filling((Region) node));
    }

    private static GridPane columns(Node fortran, Node type, Node slot) {
        GridPane grid = Ui.grid(43, 31, 26);
        grid.addRow(0, fortran, type, slot);
        return grid;
    }
}
