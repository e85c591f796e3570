package cufscope.views.common;

import atlantafx.base.theme.Styles;
import cufscope.model.words.Redaction;
import java.util.Map;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.css.Styleable;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small nodes, styled by class only. */
public final class Ui {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private Ui() {}

    public static <N extends Styleable> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(Redaction.elided(text)), classes);
    }

    /** A label that is never cut short. */
    public static Label fixed(String text, String... classes) {
        return rigid(label(text, classes));
    }

    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static Label wrapped(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(_ -> action.run());
        return link;
    }

    public static FontIcon icon(Ikon ikon, String... classes) {
        return styled(new FontIcon(ikon), classes);
    }

    public static Button button(String text, Runnable action, String... classes) {
        Button button = styled(new Button(text), classes);
        button.setMnemonicParsing(false);
        button.setOnAction(_ -> action.run());
        return rigid(button);
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    /** The name is its tooltip, and what a screen reader says. */
    public static Button iconButton(Ikon ikon, String name, Runnable action) {
        Button button = button("", action, Styles.FLAT, Styles.BUTTON_ICON);
        button.setGraphic(icon(ikon));
        return described(button, name);
    }

    public static <N extends Node> N described(N node, String text) {
        node.setAccessibleText(text);
        // A tooltip is a window, so it waits until the pointer comes.
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, _ -> {
            if (node.getProperties().putIfAbsent(Tooltip.class, text) == null) {
                Tooltip.install(node, tooltip(text));
            }
        });
        return node;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(Redaction.elided(text));
        tooltip.setWrapText(true);
        tooltip.setShowDelay(javafx.util.Duration.millis(400));
        tooltip.setShowDuration(javafx.util.Duration.INDEFINITE);
        return tooltip;
    }

    /** Makes any node act as a button, for the mouse and the keyboard. */
    public static <N extends Node> N clickable(N node, String name, Runnable action) {
        node.getStyleClass().add("clickable");
        node.setFocusTraversable(true);
        node.setAccessibleRole(AccessibleRole.BUTTON);
        node.setAccessibleText(name);
        node.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                click.consume();
                action.run();
            }
        });
        node.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                key.consume();
                action.run();
            }
        });
        return node;
    }

    /** Sets the {@code :chosen} state, which marks what is selected. */
    public static void choose(Node node, boolean chosen) {
        node.pseudoClassStateChanged(CHOSEN, chosen);
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    /** A row that wraps. */
    public static FlowPane flow(Node... children) {
        return styled(new FlowPane(children), "flow");
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** A grid whose columns share the width by these percentages. */
    public static GridPane grid(double... percentages) {
        GridPane grid = styled(new GridPane(), "grid");
        for (double percentage : percentages) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(percentage);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    /** A padded column for a view's cards. */
    public static VBox page(Node... children) {
        return styled(new VBox(children), "page");
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The skin caches its viewport as a bitmap, and such bitmaps pile up in the renderer's pool.
        pane.skinProperty().subscribe(() -> pane.lookupAll(".viewport").forEach(viewport -> viewport.setCache(false)));
        return pane;
    }

    /** Scrolls the nearest scroll pane just far enough to show a node, once everything has reacted to the change. */
    public static void scrollTo(Node node) {
        Platform.runLater(() -> scrollNow(node));
    }

    private static void scrollNow(Node node) {
        Parent parent = node.getParent();
        while (parent != null && !(parent instanceof ScrollPane)) {
            parent = parent.getParent();
        }
        if (parent instanceof ScrollPane pane && pane.getScene() != null) {
            pane.getScene().getRoot().applyCss();
            pane.getScene().getRoot().layout();
            Bounds box = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
            double height = pane.getViewportBounds().getHeight();
            double range = pane.getContent().getLayoutBounds().getHeight() - height;
            if (range > 0) {
                double margin = 8;
                double top = Math.max(pane.getVvalue() * range, box.getMaxY() + margin - height);
                pane.setVvalue(Math.clamp(Math.min(top, box.getMinY() - margin) / range, 0, 1));
            }
        }
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
