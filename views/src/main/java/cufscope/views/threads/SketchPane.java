package cufscope.views.threads;

import cufscope.model.facts.WarpPattern;
import cufscope.views.common.Ui;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Text;

/** Draws a {@link Sketch} at its own width and type size. */
final class SketchPane extends Region {
    private static final double THINNEST = 2;
    private static final double CAPTION_GAP = 0.15;
    private static final double NAME_GAP = 0.8;

    private final Text ruler = new Text();
    private final Map<String, List<Node>> nodesByStyle = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();
    private final ReadOnlyIntegerWrapper lane = new ReadOnlyIntegerWrapper(-1);
    private Sketch sketch = new Sketch(0, List.of());

    SketchPane() {
        getStyleClass().add("sketch");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinHeight(USE_PREF_SIZE);
        ruler.setVisible(false);
        ruler.fontProperty().subscribe(this::requestLayout);
        getChildren().add(ruler);
        lane.subscribe(this::markLane);
    }

    /** Lets the pointer and the arrow keys pick out one lane. */
    void offerLanes() {
        setFocusTraversable(true);
        setOnMouseMoved(move -> lane.set(laneAt(move.getX() / getWidth(), move.getY() / em())));
        setOnMouseExited(_ -> lane.set(-1));
        setOnMouseClicked(_ -> requestFocus());
        focusedProperty().subscribe((_, focused) -> lane.set(focused ? Math.max(0, lane.get()) : -1));
        setOnKeyPressed(this::step);
    }

    /** Nodes are used again, since styling some hundreds of new ones would take longer than a frame. */
    void show(Sketch next) {
        sketch = next;
        nodes.clear();
        Map<String, Integer> taken = new HashMap<>();
        for (Sketch.Mark mark : next.marks()) {
            List<Node> alike = nodesByStyle.computeIfAbsent(mark.style(), _ -> new ArrayList<>());
            int count = taken.merge(mark.style(), 1, Integer::sum);
            if (alike.size() < count) {
                alike.add(Ui.styled(nodeOf(mark), mark.style()));
                getChildren().add(alike.getLast());
            }
            Node node = alike.get(count - 1);
            node.setViewOrder(-nodes.size());
            node.setVisible(true);
            if (mark instanceof Sketch.Caption caption) {
                ((Text) node).setText(caption.text());
            }
            nodes.add(node);
        }
        nodesByStyle.forEach((style, alike) ->
                alike.subList(taken.getOrDefault(style, 0), alike.size()).forEach(spare -> spare.setVisible(false)));
        markLane();
        requestLayout();
    }

    /** -1 for none. */
    ReadOnlyIntegerProperty laneProperty() {
        return lane.getReadOnlyProperty();
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(sketch.height() * em());
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double em = em();
        Map<Double, Double> captionEnds = new HashMap<>();
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            switch (sketch.marks().get(at)) {
                case Sketch.Box box -> {
                    double left = snapPositionX(box.x() * width);
                    double top = snapPositionY(box.y() * em);
                    node.resizeRelocate(
                            left,
                            top,
                            Math.max(THINNEST, snapPositionX((box.x() + box.width()) * width) - left),
                            Math.max(THINNEST, snapPositionY((box.y() + box.height()) * em) - top));
                }
                case Sketch.Wire wire -> {
                    Line line = (Line) node;
                    line.setStartX(wire.x() * width);
                    line.setStartY(wire.y() * em);
                    line.setEndX(wire.toX() * width);
                    line.setEndY(wire.toY() * em);
                }
                case Sketch.Tip tip -> {
                    double x = tip.x() * width;
                    double y = tip.y() * em;
                    double back = x + (tip.leftwards() ? 0.7 : -0.7) * em;
                    ((Polygon) node).getPoints().setAll(x, y, back, y - 0.38 * em, back, y + 0.38 * em);
                }
                case Sketch.Caption caption -> {
                    Bounds size = node.getLayoutBounds();
                    double left = Math.max(
                            0,
                            Math.min(
                                    caption.x() * width - caption.anchor().before * size.getWidth(),
                                    width - size.getWidth()));
                    node.relocate(snapPositionX(left - 0.5), snapPositionY(caption.y() * em - size.getHeight() / 2));
                    boolean clear = left >= captionEnds.getOrDefault(caption.y(), 0.0);
                    node.setVisible(clear);
                    if (clear) {
                        double gap = caption.anchor() == Sketch.Anchor.MIDDLE ? CAPTION_GAP : NAME_GAP;
                        captionEnds.put(caption.y(), left + size.getWidth() + gap * em);
                    }
                }
            }
        }
    }

    private void markLane() {
        for (int at = 0; at < nodes.size(); at++) {
            Ui.choose(nodes.get(at), sketch.marks().get(at).belongsTo(lane.get()));
        }
    }

    private static Node nodeOf(Sketch.Mark mark) {
        Node node =
                switch (mark) {
                    case Sketch.Box _ -> new Region();
                    case Sketch.Wire _ -> new Line();
                    case Sketch.Tip _ -> new Polygon();
                    case Sketch.Caption _ -> new Text();
                };
        node.setManaged(mark instanceof Sketch.Caption);
        return node;
    }

    /** The first lane of the box in front, or else the lane that stands above. */
    private int laneAt(double x, double y) {
        for (Sketch.Mark mark : sketch.marks().reversed()) {
            if (mark instanceof Sketch.Box box && box.lanes() != 0 && box.contains(x, y)) {
                return Integer.numberOfTrailingZeros(box.lanes());
            }
        }
        return Math.clamp((long) (x * WarpPattern.LANES), 0, WarpPattern.LANES - 1);
    }

    /** Up and Down serve too, since a presentation keeps Left and Right for its steps. */
    private void step(KeyEvent key) {
        int by =
                switch (key.getCode()) {
                    case RIGHT, DOWN -> 1;
                    case LEFT, UP -> -1;
                    case END -> WarpPattern.LANES;
                    case HOME -> -WarpPattern.LANES;
                    default -> 0;
                };
        if (by != 0 && !key.isAltDown()) {
            key.consume();
            lane.set(Math.clamp((long) lane.get() + by, 0, WarpPattern.LANES - 1));
        }
    }

    private double em() {
        return ruler.getFont().getSize();
    }
}
