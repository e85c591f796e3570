package cufscope.views.shell;

import cufscope.model.facts.Location;
import cufscope.model.index.Target;
import cufscope.model.options.Options;
import cufscope.views.common.EmptyState;
import cufscope.views.common.FileDialogs;
import cufscope.views.common.NameMenu;
import cufscope.views.common.Ui;
import cufscope.views.lessons.LessonPanel;
import cufscope.views.lessons.LessonPlayer;
import cufscope.views.lessons.Shelf;
import cufscope.views.navigate.PlacesPanel;
import cufscope.views.outline.OutlinePane;
import cufscope.views.outline.ProgramBar;
import cufscope.views.outline.ProgramSheet;
import cufscope.views.source.SourcePane;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.RequestDesk;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Puts the window's parts together on a stage. */
public final class Shell {
    private final Stage stage;
    private final Workspace workspace;
    private final Settings settings;
    private final Host host;
    private final Sheets sheets = new Sheets();
    private final BorderPane frame = new BorderPane();
    private final BooleanProperty presenting = new SimpleBooleanProperty();
    private final Scene scene;
    private final Inspector inspector;
    private final SourcePane source;
    private final PlacesPanel places;
    private final OutlinePane outline;
    private final LessonPlayer lessons;
    private final Workbench workbench;
    private final Menus menus;
    private @Nullable WelcomePage welcome;
    private @Nullable OptionsSheet options;

    public Shell(Stage stage, Workspace workspace, Settings settings, Host host) {
        this.stage = stage;
        this.workspace = workspace;
        this.settings = settings;
        this.host = host;
        Toasts toasts = new Toasts();
        scene = new Scene(new StackPane());
        workspace.onNotice(toasts::show);
        inspector = new Inspector(workspace, host);
        source = new SourcePane(workspace);
        places = new PlacesPanel(workspace);
        outline = new OutlinePane(workspace);
        lessons = new LessonPlayer(
                workspace, (name, values) -> inspector.view(name).fillIn(values));
        workbench = new Workbench(
                settings,
                outline,
                Ui.styled(
                        new VBox(
                                Ui.growing(new SourceColumn(source, places)),
                                new LessonPanel(lessons, this::togglePresentation)),
                        "source-column"),
                inspector);
        menus = new Menus(this, workspace, settings, host);
        frame.setMinSize(0, 0);
        frame.setTop(new VBox(new TopBar(this, workspace, menus.bar(), host.gpuStatus()), new ProgramBar(workspace)));
        NameMenu.attach(inspector, workspace, List::of);
        frame.setBottom(new StatusBar(
                workspace, inspector::listTransfers, () -> sheets.show(new VerdictsSheet(workspace, sheets::close))));
        new ShellKeys(scene, menus.actions(), sheets, lessons, presenting::get, this::togglePresentation).listen();
        FileDrops.accept(scene, host);
        takeRequests(toasts);
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        Stream.of(settings.theme, settings.zoom, presenting, scene.widthProperty(), scene.heightProperty())
                .forEach(setting -> setting.addListener(_ -> restyle()));
        Stream.of(settings.outlineShown, settings.sourceShown, presenting, lessons.positionProperty())
                .forEach(setting -> setting.addListener((_, _, _) -> arrange()));
        // Nodes that join a scene are styled there and then, so they wait until all are made.
        Runnable attach = () -> {
            restyle();
            ((StackPane) scene.getRoot()).getChildren().setAll(frame, sheets, toasts);
        };
        if (stage.isShowing()) {
            attach.run();
        } else {
            stage.setOnShowing(_ -> attach.run());
        }
        stage.setScene(scene);
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        workspace.loadingProperty().subscribe((before, now) -> {
            if (before == null || now == null) {
                arrange();
            }
        });
        workspace.indexProperty().subscribe((_, index) -> {
            if (index.isLarge() && workbench.getScene() == null) {
                workbench.arriveGradually();
            }
        });
        workspace.follow(this::arrange);
    }

    public LessonPlayer lessons() {
        return lessons;
    }

    public void showSheet(Region sheet) {
        sheets.show(sheet);
    }

    public void closeSheet() {
        sheets.close();
    }

    public void openExample(Shelf.Entry example) {
        workspace.drafts().settleAll(() -> {
            workspace.open(Shelf.example(example), example.options());
            Shelf.recording(example).ifPresent(workspace.recordings()::open);
            workspace.viewProperty().set(ViewName.OVERVIEW);
        });
    }

    /** Selects what a click there would. With no view given, it turns to the one that says most about that. */
    public void showPlace(Location place, @Nullable ViewName view) {
        settings.sourceShown.set(true);
        Target target = source.targetAt(place);
        workspace.selection().selectAt(target, place);
        if (view == null && !(target instanceof Target.OfPlace)) {
            workspace.viewProperty().set(ViewName.homeOf(target));
        }
    }

    SourcePane source() {
        return source;
    }

    PlacesPanel places() {
        return places;
    }

    OutlinePane outline() {
        return outline;
    }

    Inspector inspector() {
        return inspector;
    }

    void openScratch() {
        workspace.drafts().settleAll(() -> {
            workspace.open(Shelf.scratch(), Options.NONE);
            workspace.viewProperty().set(ViewName.MEMORY);
        });
    }

    void chooseFile() {
        FileDialogs.open(frame, "Open a file").ifPresent(file -> host.open(List.of(file)));
    }

    void chooseRecording() {
        FileDialogs.open(frame, "Open a recording").ifPresent(host::openRecording);
    }

    void chooseFolder() {
        FileDialogs.folder(frame, "Open a folder").ifPresent(folder -> host.open(List.of(folder)));
    }

    void showWelcome() {
        workspace.drafts().settleAll(() -> {
            workspace.close();
            workspace.viewProperty().set(ViewName.OVERVIEW);
        });
    }

    void quit() {
        workspace.drafts().settleAll(stage::hide);
    }

    void search() {
        sheets.show(new SearchSheet(workspace, menus.actions(), sheets::close));
    }

    void importLog() {
        if (workspace.inputProperty().get() instanceof Input.OnDisk disk) {
            sheets.show(new ImportSheet(workspace, disk, sheets::close));
        }
    }

    void editOptions() {
        if (options == null) {
            options = new OptionsSheet(workspace, this::importLog, sheets::close);
        }
        sheets.show(options);
    }

    void togglePresentation() {
        presenting.set(!presenting.get());
        stage.setFullScreen(presenting.get());
    }

    private void takeRequests(Toasts toasts) {
        RequestDesk requests = workspace.requests();
        requests.on(Request.Leave.class, _ -> toasts.clear());
        requests.on(Request.Withdraw.class, request -> toasts.withdraw(request.notice()));
        requests.on(Request.Inquire.class, _ -> settings.sourceShown.set(true));
        requests.on(Request.ApplyRemedy.class, _ -> settings.sourceShown.set(true));
        requests.on(Request.ChooseProgram.class, _ -> sheets.show(new ProgramSheet(workspace, sheets::close)));
        requests.on(
                Request.Settle.class,
                request -> sheets.show(new UnsavedSheet(workspace.drafts(), request, sheets::close, source::turnTo)));
    }

    private void restyle() {
        if (presenting.get()) {
            settings.theme.get().presentOn(scene, settings.zoom.get());
        } else {
            settings.theme.get().applyTo(scene, settings.zoom.get());
        }
    }

    private void arrange() {
        Input input = workspace.inputProperty().get();
        boolean inLesson = lessons.positionProperty().get() != null;
        boolean chrome = !presenting.get();
        stage.setTitle(input == null ? "cufscope" : input.title() + " — cufscope");
        Stream.of(frame.getTop(), frame.getBottom()).forEach(bar -> Ui.show(bar, chrome));
        inspector.showTabs(chrome || !inLesson);
        workbench.show(
                input != null && chrome && !inLesson && settings.outlineShown.get(),
                input != null && (inLesson || settings.sourceShown.get()));
        if (input != null || workspace.viewProperty().get().standsAlone()) {
            show(workbench);
        } else if (workspace.loadingProperty().get() != null) {
            frame.setCenter(new EmptyState(
                    Feather.LOADER,
                    "Reading the sources…",
                    "The bar below shows how far it is.",
                    Ui.button("Cancel", workspace::cancel)));
        } else {
            welcome = welcome == null ? new WelcomePage(this, workspace, settings, host) : welcome;
            show(welcome);
        }
    }

    /** Left alone, the keyboard would go from the page that leaves to the toolbar's first button. */
    private void show(Node page) {
        if (!page.equals(frame.getCenter())) {
            frame.setCenter(page);
            if (!sheets.isVisible()) {
                frame.requestFocus();
            }
        }
    }
}
