package cufscope.views.memory;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Id;
import cufscope.model.facts.Origin;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.DeviceCopy;
import cufscope.model.index.Index;
import cufscope.model.words.DirectiveWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.Words;
import cufscope.views.common.Arrow;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Frames;
import cufscope.views.common.Meter;
import cufscope.views.common.Strip;
import cufscope.views.common.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Draws the host's, the managed and the GPU's memory side by side, with arrows from descriptors to their data. */
final class MapPicture extends StackPane {
    private record Side(String title, Feather icon, List<Space> always, List<Space> whenUsed) {}

    private static final List<Side> SIDES = List.of(
            new Side(
                    "Host",
                    Feather.MONITOR,
                    List.of(Space.HOST_STATIC, Space.HOST_HEAP, Space.PINNED, Space.HOST_STACK),
                    List.of(Space.HOST, Space.UNKNOWN)),
            new Side(
                    "Reached by both", Feather.REPEAT, List.of(Space.MANAGED), List.of(Space.UNIFIED, Space.ENCLOSING)),
            new Side(
                    "GPU",
                    Feather.CPU,
                    List.of(Space.GLOBAL, Space.CONSTANT, Space.SHARED, Space.PER_THREAD),
                    List.of(Space.KERNEL_PARAMETER, Space.WITH_ACTUAL)));

    private static final int BLOCK_LETTERS = 20;
    private static final int SPANS_SHOWN = 6;

    private final Index index;
    private final Map<MemoryMap.Block, Node> nodes = new LinkedHashMap<>();
    private final Map<MemoryMap.Block, Arrow> arrows = new LinkedHashMap<>();
    private final Map<MemoryMap.Block, Node> lanes = new HashMap<>();
    private final GridPane sides = Ui.styled(Ui.grid(100.0 / 3, 100.0 / 3, 100.0 / 3), "map-sides");

    MapPicture(Index index, MemoryMap map, Consumer<SymbolFact> picked, Consumer<Space> showMore, boolean atOnce) {
        this.index = index;
        List<Runnable> steps = new ArrayList<>();
        getStyleClass().add("memory-map");
        for (Side side : SIDES) {
            VBox column = Ui.styled(
                    Ui.column(Ui.row(Ui.icon(side.icon(), "scope-icon"), Ui.label(side.title(), "strong"))),
                    "map-side");
            Stream.concat(side.always().stream(), side.whenUsed().stream().filter(map.regions()::containsKey))
                    .map(space -> region(map, space, picked, showMore))
                    .forEach(region -> steps.add(() -> column.getChildren().add(region)));
            sides.addRow(0, column);
        }
        getChildren().add(sides);
        VBox overpass = new VBox();
        for (MemoryMap.Block block : nodes.keySet()) {
            if (block.owner() != null) {
                arrows.put(block, Ui.styled(new Arrow(), Badges.styleOf(block.space())));
                // An arrow between host and GPU passes above the middle column, not through its text.
                if (Math.abs(columnOf(block) - columnOf(block.owner())) == 2) {
                    Region lane = Ui.styled(new Region(), "map-lane");
                    lanes.put(block, lane);
                    overpass.getChildren().add(lane);
                }
            }
        }
        Ui.show(overpass, !lanes.isEmpty());
        ((VBox) sides.getChildren().get(1)).getChildren().add(1, overpass);
        steps.add(() -> getChildren().addAll(arrows.values()));
        Frames.run(steps, atOnce);
    }

    /** Marks a variable's blocks and arrows; returns one of them if it is drawn. */
    Optional<Node> choose(@Nullable Id symbol) {
        nodes.forEach((block, node) -> Ui.choose(node, block.symbol().id().equals(symbol)));
        arrows.forEach((block, arrow) -> Ui.choose(
                arrow,
                Stream.iterate(block, Objects::nonNull, MemoryMap.Block::owner)
                        .anyMatch(link -> link.symbol().id().equals(symbol))));
        return nodes.entrySet().stream()
                .filter(entry -> entry.getKey().symbol().id().equals(symbol))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        sides.layout();
        if (getChildren().size() == 1) {
            return; // the arrows come last
        }
        arrows.forEach((block, arrow) -> arrow.across(
                Objects.requireNonNull(nodes.get(block.owner())),
                lanes.get(block),
                Objects.requireNonNull(nodes.get(block))));
    }

    private static int columnOf(MemoryMap.Block block) {
        return (int) SIDES.stream()
                .takeWhile(side -> !side.always().contains(block.space())
                        && !side.whenUsed().contains(block.space()))
                .count();
    }

    private Node region(MemoryMap map, Space space, Consumer<SymbolFact> picked, Consumer<Space> showMore) {
        String title = space == Space.HOST ? "Caller's memory" : Words.title(space);
        VBox box = Ui.styled(
                Ui.column(Ui.row(Badges.of(space, Origin.NONE), Ui.label(title, "map-title"))),
                "map-region",
                Badges.styleOf(space));
        MemoryMap.Region region = map.regions().get(space);
        if (region == null) {
            return Ui.styled(box, "unused");
        }
        FlowPane chips = Ui.styled(new FlowPane(), "map-chips");
        for (MemoryMap.Block block : region.blocks()) {
            Node node = Ui.clickable(
                    block.isSmall() ? chip(block) : block(block, map.largest(), hasNamesake(region, block)),
                    block.label(),
                    () -> picked.accept(block.symbol()));
            nodes.put(
                    block,
                    Ui.described(
                            node,
                            (block.descriptor()
                                            ? "The descriptor of "
                                            : block.copies().isEmpty() ? "" : "The device copy of ")
                                    + block.label() + " in " + scopeOf(block)
                                    + "\n"
                                    + block.symbol().declaration()
                                    + "\n" + FigureWords.explained(sizeOf(block), FigureWords::bytes) + spans(block)));
            (block.isSmall() ? chips : box).getChildren().add(node);
        }
        if (!chips.getChildren().isEmpty()) {
            box.getChildren().add(chips);
        }
        if (region.hidden() > 0) {
            box.getChildren()
                    .add(Ui.styled(
                            Ui.link(Words.number(region.hidden()) + " more…", () -> showMore.accept(space)),
                            "place-link"));
        }
        return box;
    }

    private static Node chip(MemoryMap.Block block) {
        return Ui.styled(new StackPane(Ui.row(Ui.label(block.label(), "mono"))), "map-block", "data");
    }

    private static boolean hasNamesake(MemoryMap.Region region, MemoryMap.Block block) {
        return region.blocks().stream()
                .anyMatch(other -> other.label().equals(block.label())
                        && !other.symbol().id().equals(block.symbol().id()));
    }

    private static String spans(MemoryMap.Block block) {
        return block.copies().stream()
                .limit(SPANS_SHOWN)
                .map(copy -> "\n"
                        + Words.capitalized(DirectiveWords.span(
                                copy, block.symbol().location().file())))
                .collect(Collectors.joining());
    }

    /** "copy, line 20 to 31". */
    private static String lifetime(List<DeviceCopy> copies) {
        DeviceCopy copy = copies.getFirst();
        if (copies.size() > 1) {
            return "copy, by " + Words.count(copies.size(), "clause");
        }
        if (copy.isResident()) {
            return "copy, declared";
        }
        boolean closed = copy.until().size() == 1
                && copy.until().getFirst().file().equals(copy.from().file());
        return copy.isBrief()
                ? "copy, at line " + copy.from().line()
                : closed
                        ? "copy, line " + copy.from().line() + " to "
                                + copy.until().getFirst().line()
                        : "copy, from line " + copy.from().line();
    }

    private Figure sizeOf(MemoryMap.Block block) {
        if (!block.copies().isEmpty()) {
            return block.copies().stream()
                    .map(DeviceCopy::size)
                    .max(Comparator.comparingLong(Figure::weight))
                    .orElseThrow();
        }
        return block.descriptor() || !Objects.equals(block.bytes(), index.bytesOf(block.symbol()))
                ? Figure.of(block.bytes())
                : index.sizeOf(block.symbol());
    }

    /** A formula that would crowd out the name is left to the tooltip. */
    private String briefSize(MemoryMap.Block block) {
        String size = FigureWords.size(sizeOf(block));
        return block.bytes() == null
                        && (FigureWords.isBlank(sizeOf(block))
                                || block.label().length() + size.length() > BLOCK_LETTERS)
                ? "?"
                : size;
    }

    /** The dashed frame says it too, so the word gives way to the name. */
    private static String descriptorWord(MemoryMap.Block block, boolean withScope) {
        int room = BLOCK_LETTERS + 1 - block.label().length();
        return Stream.of(withScope ? "desc." : "descriptor", "desc.")
                .filter(word -> word.length() <= room)
                .findFirst()
                .orElse("");
    }

    private String scopeOf(MemoryMap.Block block) {
        return index.scope(block.symbol().scope()).map(ScopeFact::name).orElse("");
    }

    private Node block(MemoryMap.Block block, long largest, boolean withScope) {

        Label size = Ui.fixed(block.descriptor() ? descriptorWord(block, withScope) : briefSize(block), "map-size");
        Strip bar = new Strip(1);
        if (!block.descriptor() && block.bytes() != null) {
            bar.place(Ui.styled(new Region(), "map-fill"), 0, Meter.logShare(block.bytes(), largest));
        }
        Label scope = Facts.filling(Ui.label(withScope ? scopeOf(block) : "", "map-size"));
        scope.setPrefWidth(0);
        Label name = Ui.label(block.label(), "mono");
        // The end of a component's name says which it is.
        name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        HBox text = Ui.row(name, scope, size);
        if (!block.copies().isEmpty()) {
            return Ui.styled(
                    new StackPane(bar, new VBox(text, Ui.label(lifetime(block.copies()), "map-size"))),
                    "map-block",
                    "data",
                    "device-copy");
        }
        return Ui.styled(new StackPane(bar, text), "map-block", block.descriptor() ? "descriptor" : "data");
    }
}
