package cufscope.views.lessons;

import cufscope.views.common.Facts;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.Ui;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The current step's words, and the buttons that lead through the lesson. */
public final class LessonPanel extends VBox {
    private final Label where = Ui.label("", "caption");
    private final Label title = Ui.wrapped("", "heading");
    private final VBox words = new VBox();
    private final HBox dots = Ui.styled(new HBox(), "lesson-dots");

    public LessonPanel(LessonPlayer player, Runnable present) {
        getStyleClass().add("lesson");
        setMinHeight(USE_PREF_SIZE);
        Button back = Ui.button("Back", () -> player.move(-1));
        Button next = Ui.button("Next", () -> player.move(1), "accent");
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.icon(Feather.BOOK_OPEN, "call-icon"),
                                Facts.filling(where),
                                Ui.styled(Ui.iconButton(Feather.MAXIMIZE_2, "Presentation mode", present), "quiet"),
                                Ui.styled(Ui.iconButton(Feather.X, "End the lesson", player::stop), "quiet")),
                        title,
                        words,
                        Ui.row(dots, Ui.spacer(), back, next));
        player.positionProperty().subscribe(position -> {
            Ui.show(this, position != null);
            if (position != null) {
                show(position);
                back.setDisable(position.index() == 0);
                next.setText(position.isLast() ? "Finish" : "Next");
                next.setOnAction(_ -> {
                    if (position.isLast()) {
                        player.stop();
                    } else {
                        player.move(1);
                    }
                });
            }
        });
    }

    private void show(LessonPlayer.Position position) {
        int steps = position.lesson().steps().size();
        where.setText(position.lesson().title() + " · step " + (position.index() + 1) + " of " + steps);
        title.setText(position.step().title());
        words.getChildren().setAll(new Paragraphs(position.step().text()));
        dots.getChildren().clear();
        for (int index = 0; index < steps; index++) {
            Region dot = Ui.styled(new Region(), "lesson-dot");
            Ui.choose(dot, index <= position.index());
            dots.getChildren().add(dot);
        }
    }
}
