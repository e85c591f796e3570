package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.runtime.Occupancy;
import cufscope.model.words.AccessWords;
import cufscope.model.words.Words;
import cufscope.views.common.Facts;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The launch that the accesses are evaluated for, a choice where there are several, and its occupancy. */
final class LaunchPanel extends VBox {
    private final Workspace workspace;
    private final IntConsumer picked;
    private final Label title = Ui.fixed("", "strong");
    private final HBox heading = Ui.row();
    private final Label shape = Ui.label("", "launch-shape");
    private final Label supposed = Ui.wrapped("", "caption", "supposed");
    private final OccupancyGauge gauge = new OccupancyGauge();
    private final Seen headed = new Seen();

    /** @param picked hears the position of an examination */
    LaunchPanel(Workspace workspace, IntConsumer picked) {
        this.workspace = workspace;
        this.picked = picked;
        getStyleClass().add("launch-panel");
        getChildren().addAll(heading, shape, supposed, gauge);
    }

    void show(Showing showing, Kernel kernel, int launch, Occupancy occupancy) {
        Examination examination = showing.examination();
        if (headed.changed(workspace.index(), kernel.id(), launch)) {
            offer(showing.interior().examinations(), launch, kernel.location().file());
            supposed.setText(supposed(showing.own()));
            Ui.show(supposed, !supposed.getText().isEmpty());
        }
        title.setText(showing.whatIf().changes() ? "What-if" : "Launch");
        Ui.choose(this, showing.whatIf().changes());
        shape.setText(
                "Grid " + AccessWords.shape(examination.grid()) + ", block " + AccessWords.shape(examination.block()));
        gauge.show(occupancy, showing.isBlockSupposed());
    }

    private void offer(List<Examination> launches, int chosen, String file) {
        Location place = launches.get(chosen).launch();
        heading.getChildren().setAll(title, Ui.spacer());
        if (launches.size() > 1) {
            MenuButton menu =
                    Ui.rigid(Ui.styled(new MenuButton((chosen + 1) + " of " + launches.size()), "launch-choice"));
            menu.setAccessibleHelp("Launch");
            for (int each = 0; each < launches.size(); each++) {
                int position = each;
                Examination launch = launches.get(each);
                Location at = launch.launch();
                menu.getItems()
                        .add(Ui.menuItem(
                                (at == null ? "" : Facts.placeText(workspace.index(), at) + ": ")
                                        + AccessWords.launch(launch),
                                () -> picked.accept(position)));
            }
            heading.getChildren().add(menu);
        }
        if (place != null) {
            Hyperlink link = Facts.placeLink(workspace, place);
            link.setText(
                    place.file().equals(file)
                            ? "line " + place.line()
                            : Words.shortened(Words.place(place), launches.size() > 1 ? 14 : 26));
            heading.getChildren().add(link);
        }
    }

    private static String supposed(Examination launch) {
        int values = launch.supposed().size();
        String what = Stream.of(
                        launch.blockSupposed() ? "the block" : "", values == 0 ? "" : Words.count(values, "value"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" and "));
        if (what.isEmpty()) {
            return "";
        }
        return Words.capitalized((launch.launch() == null ? "nothing launches it, so " : "") + what
                + (values + (launch.blockSupposed() ? 1 : 0) > 1 ? " are" : " is") + " supposed.");
    }
}
