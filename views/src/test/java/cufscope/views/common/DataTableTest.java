package cufscope.views.common;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.framework.junit5.ApplicationTest;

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
}
