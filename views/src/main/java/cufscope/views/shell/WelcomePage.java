package cufscope.views.shell;

import cufscope.resources.Resources;
import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import cufscope.views.lessons.Shelf;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the window shows with nothing open: ways to open something, examples and lessons. */
final class WelcomePage extends ScrollPane {

    WelcomePage(Shell shell, Workspace workspace, Settings settings, Host host) {
        setFitToWidth(true);
        setFitToHeight(true);
        getStyleClass().add("welcome");
        ImageView logo = new ImageView(
                new Image(Resources.url("icons/cufscope-256.png").toExternalForm(), 128, 128, true, true));
        logo.setFitWidth(64);
        logo.setPreserveRatio(true);
        VBox title = Ui.styled(
                Ui.column(
                        Ui.label("cufscope", "welcome-title"),
                        Ui.wrapped(
                                "See where each CUDA Fortran variable lives, what a kernel really receives, and what the GPU really sees.",
                                "muted")),
                "tight");
        VBox recent = Ui.styled(Ui.column(), "tight");
        Runnable fill = () -> {
            recent.getChildren()
                    .setAll(settings.recent.stream()
                            .limit(4)
                            .map(opened -> recent(opened, host))
                            .toList());
            if (settings.recent.isEmpty()) {
                recent.getChildren().add(Ui.wrapped("What you open is listed here.", "caption", "item"));
            }
        };
        settings.recent.subscribe(fill);
        fill.run();
        VBox start = Ui.column(
                section(
                        "Start",
                        Stream.of(
                                entry(
                                        Feather.FILE_TEXT,
                                        "Open a file…",
                                        "Fortran, a binary, a recording or a bundle",
                                        shell::chooseFile),
                                entry(
                                        Feather.FOLDER,
                                        "Open a folder…",
                                        "Or drop either on this window",
                                        shell::chooseFolder),
                                entry(Feather.EDIT_3, "New scratch file", "Analysed as you type", shell::openScratch),
                                entry(
                                        Feather.ACTIVITY,
                                        "Record a run…",
                                        "What your program does on a GPU",
                                        host::record))),
                section("Recent", Stream.of(recent)));
        VBox explore = Ui.column(
                section(
                        "Examples",
                        Shelf.examples().stream()
                                .map(example -> entry(
                                        Feather.PLAY,
                                        example.title(),
                                        example.summary(),
                                        () -> shell.openExample(example)))),
                section(
                        "The runtime, with no program",
                        Stream.of(
                                entry(
                                        Feather.SLIDERS,
                                        "Environment",
                                        "Its settings on the host and on the device",
                                        () -> workspace.viewProperty().set(ViewName.ENVIRONMENT)),
                                entry(
                                        Feather.GRID,
                                        "Descriptors",
                                        "Type an array and a section; see the bytes",
                                        () -> workspace.viewProperty().set(ViewName.DESCRIPTORS)))));
        Node lessons = section(
                "Lessons",
                Shelf.lessons().stream()
                        .map(lesson -> entry(
                                Feather.BOOK_OPEN,
                                lesson.title(),
                                lesson.summary(),
                                () -> shell.lessons().start(Shelf.lesson(lesson)))));
        GridPane columns = Ui.styled(Ui.grid(100.0 / 3, 100.0 / 3, 100.0 / 3), "welcome-columns");
        columns.addRow(0, start, explore, Ui.styled(lessons, "welcome-lessons"));
        VBox page = Ui.styled(
                new VBox(Ui.styled(Ui.row(logo, Facts.filling(title)), "welcome-header"), columns), "welcome-page");
        page.setMaxHeight(USE_PREF_SIZE);
        StackPane centred = new StackPane(page);
        centred.setMinHeight(USE_PREF_SIZE);
        setContent(centred);
    }

    private static Node recent(List<Path> paths, Host host) {
        Path first = paths.getFirst();
        String name = Objects.requireNonNullElse(first.getFileName(), first)
                + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
        return Ui.described(
                entry(Feather.CLOCK, name, Objects.toString(first.getParent(), ""), () -> host.open(paths)),
                first.toString());
    }

    private static Node section(String title, Stream<Node> entries) {
        VBox section = Ui.styled(Ui.column(Ui.label(title, "welcome-section")), "tight");
        entries.forEach(section.getChildren()::add);
        return section;
    }

    private static Node entry(Feather icon, String title, String summary, Runnable action) {
        VBox words = new VBox(Ui.label(title), Ui.label(summary, "caption"));
        return Ui.clickable(
                Ui.styled(
                        Ui.row(Ui.styled(new StackPane(Ui.icon(icon)), "welcome-icon"), Facts.filling(words)),
                        "item",
                        "welcome-entry"),
                title,
                action);
    }
}
