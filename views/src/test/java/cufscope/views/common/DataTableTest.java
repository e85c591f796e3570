package cufscope.views.common;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.BorderPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;

class DataTableTest extends ApplicationTest {
    private final BorderPane root = new BorderPane();

    @Override
    public void start(Stage stage) {
        stage.setScene(new Scene(root, 400, 400));
        stage.show();
    }

    @ParameterizedTest
    @CsvSource({"300, false", "3, true"})
    void aRowMarkedBeforeTheFirstShowIsInSight(int marked, boolean topInSight) {
        interact(() -> {
            DataTable<Integer> table = new DataTable<>(
                    new Workspace(Platform::runLater),
                    "Numbers",
                    List.of(Column.text("N", 100, String::valueOf)),
                    _ -> {});
            table.show(IntStream.range(0, 500).boxed().toList());
            table.mark(row -> row == marked);
            root.setCenter(table);
            root.applyCss();
            root.layout();
        });
        VirtualFlow<?> flow = lookup(".virtual-flow").query();
        assertThat(flow.getVisibleCell(marked)).isNotNull();
        assertThat(flow.getVisibleCell(0) != null).isEqualTo(topInSight);
    }

    @Test
    void theSelectedRowIsWhollyInSightAfterItIsMarkedAgainOrTheTableShrinks() {
        DataTable<Integer> table = shown(_ -> {});
        for (Runnable change : List.<Runnable>of(
                () -> table.mark(row -> row == 12), () -> root.setBottom(new Rectangle(10, 250)), () -> {
                    table.scrollTo(400);
                    root.layout();
                    table.mark(row -> row == 12);
                })) {
            interact(() -> {
                change.run();
                root.layout();
            });
            VirtualFlow<?> flow = lookup(".virtual-flow").query();
            Node row = flow.getVisibleCell(12);
            assertThat(row.localToScene(row.getLayoutBounds()).getMaxY())
                    .isLessThanOrEqualTo(
                            flow.localToScene(flow.getLayoutBounds()).getMaxY() + 1);
        }
    }

    @Test
    void aClickOnTheRowThatIsMarkedPicksIt() {
        List<Integer> picked = new CopyOnWriteArrayList<>();
        DataTable<Integer> table = shown(picked::add);
        interact(() -> {
            table.mark(row -> row == 3);
            root.layout();
        });
        clickOn(lookup(".virtual-flow").<VirtualFlow<?>>query().getVisibleCell(3), Motion.DIRECT);
        assertThat(picked).containsExactly(3);
    }

    private DataTable<Integer> shown(Consumer<Integer> picked) {
        DataTable<Integer> table = new DataTable<>(
                new Workspace(Platform::runLater), "Numbers", List.of(Column.text("N", 100, String::valueOf)), picked);
        interact(() -> {
            table.show(IntStream.range(0, 500).boxed().toList());
            root.setCenter(table);
            root.applyCss();
            root.layout();
        });
        return table;
    }
}
