package cufscope.views.shell;

import cufscope.model.facts.MacroFact;
import cufscope.model.options.Feature;
import cufscope.model.options.MacroSetting;
import cufscope.model.options.Options;
import cufscope.model.project.ProjectFile;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.words.BuildWords;
import cufscope.model.words.Words;
import cufscope.views.common.Facts;
import cufscope.views.common.FileDialogs;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Macros;
import cufscope.views.workspace.ProjectStore;
import cufscope.views.workspace.Workspace;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Macros, include folders and language switches. Each change is analysed at once. */
final class OptionsSheet extends VBox {
    private final Workspace workspace;
    private final Label coverage = Ui.wrapped("", "muted");
    private final Button save;
    private final HBox build;
    private final FlowPane settings = Ui.flow();
    private final ListView<MacroFact> tested = new ListView<>();
    private final Map<Feature, CheckBox> features = new EnumMap<>(Feature.class);
    private final Label complaint = Ui.wrapped("", "bad");
    private final Seen seen = new Seen();

    OptionsSheet(Workspace workspace, Runnable importLog, Runnable close) {
        this.workspace = workspace;
        getStyleClass().addAll("column", "options-sheet");
        TextField field = new TextField();
        field.setPromptText("NAME=VALUE, -UNAME or a compiler's line, then Enter");
        field.setAccessibleText("Add macros or a compiler's line");
        field.setOnAction(_ -> add(field));
        Ui.show(complaint, false);
        tested.setAccessibleText("Macros that the sources test");
        tested.setPlaceholder(Ui.label("The sources test no macros.", "muted"));
        tested.setCellFactory(_ -> new Line());
        FlowPane switches = Ui.styled(Ui.flow(), "switches");
        for (Feature feature : Feature.SWITCHES) {
            CheckBox box = new CheckBox(feature.title());
            box.setOnAction(_ -> workspace.changeOptions(options -> box.isSelected()
                    ? Options.NONE.withFeatures(Set.of(feature)).over(options)
                    : options.without(feature)));
            features.put(feature, box);
            switches.getChildren().add(box);
        }
        save = Ui.button("Save in " + ProjectFile.FILE_NAME, () -> ProjectStore.saveOptions(workspace));
        build = Ui.row(Facts.filling(coverage), Ui.button("Import a build log…", importLog));
        getChildren()
                .addAll(
                        Ui.label("Macros and options", "heading"),
                        Ui.row(Ui.growing(field), Ui.button("Add include folder…", this::addFolder)),
                        complaint,
                        settings,
                        build,
                        Ui.label("Macros that the sources test", "caption"),
                        tested,
                        switches,
                        Ui.row(save, Ui.spacer(), Ui.button("Done", close, "accent")));
        workspace.follow(this::refresh);
    }

    private void refresh() {
        Options own = workspace.optionsProperty().get();
        Options inForce = workspace.optionsInForce();
        if (!seen.changed(workspace.index(), own)) {
            return;
        }
        boolean onDisk = workspace.inputProperty().get() instanceof Input.OnDisk;
        Ui.show(save, onDisk);
        Ui.show(build, onDisk);
        coverage.setText(BuildWords.coverage(workspace.index().analysis())
                .map(words -> "These go over the " + words + ".")
                .orElse("No compile commands apply to these files."));
        settings.getChildren().clear();
        for (Feature feature : Feature.values()) {
            if (inForce.has(feature) && !Feature.SWITCHES.contains(feature)) {
                addChip(feature.title(), own.has(feature), options -> options.without(feature));
            }
        }
        for (String target : new TreeSet<>(inForce.architectures())) {
            addChip(
                    target,
                    own.architectures().contains(target),
                    options -> options.withArchitectures(options.architectures().stream()
                            .filter(other -> !other.equals(target))
                            .collect(Collectors.toSet())));
        }
        for (MacroSetting macro : Macros.effective(inForce)) {
            addChip(macro.flag(), own.macros().contains(macro), options -> Macros.without(options, macro.name()));
        }
        for (Path folder : new LinkedHashSet<>(inForce.includeFolders())) {
            addChip(
                    "-I" + folder,
                    own.includeFolders().contains(folder),
                    options -> options.withIncludeFolders(options.includeFolders().stream()
                            .filter(other -> !other.equals(folder))
                            .toList()));
        }
        Ui.show(settings, !settings.getChildren().isEmpty());
        features.forEach((feature, box) -> {
            box.setSelected(inForce.has(feature));
            box.setDisable(inForce.has(feature) && !own.has(feature));
        });
        tested.getItems()
                .setAll(workspace.index().analysis().macros().stream()
                        .sorted(Comparator.<MacroFact, Boolean>comparing(macro -> !macro.guardsCuda())
                                .thenComparing(MacroFact::name))
                        .toList());
        tested.refresh();
    }

    private void addChip(String text, boolean own, UnaryOperator<Options> removal) {
        Button chip = Ui.button(text, () -> workspace.changeOptions(removal), "small", "mono");
        chip.setGraphic(Ui.icon(Feather.X, "scope-icon"));
        chip.setContentDisplay(ContentDisplay.RIGHT);
        settings.getChildren()
                .add(
                        own
                                ? Ui.described(chip, "Remove " + text)
                                : Ui.described(Ui.label(text, "pill", "mono"), "Set in the project file"));
    }

    private void add(TextField field) {
        try {
            Options added = Macros.parseLine(
                    field.getText(),
                    workspace.inputProperty().get() instanceof Input.OnDisk disk
                            ? disk.folder()
                            : Path.of("").toAbsolutePath());
            workspace.changeOptions(options -> added.over(options).withMacros(Macros.effective(added.over(options))));
            field.clear();
            Ui.show(complaint, false);
        } catch (UnreadableInputException wrong) {
            complaint.setText(wrong.getMessage());
            Ui.show(complaint, true);
        }
    }

    private void addFolder() {
        FileDialogs.folder(this, "Add an include folder")
                .ifPresent(folder -> workspace.changeOptions(
                        options -> options.over(Options.NONE.withIncludeFolders(List.of(folder)))));
    }

    private void toggle(MacroFact macro, boolean define) {
        workspace.changeOptions(options -> {
            boolean own =
                    options.macros().stream().anyMatch(setting -> setting.name().equals(macro.name()));
            return own
                    ? Macros.without(options, macro.name())
                    : Macros.with(
                            options, define ? MacroSetting.define(macro.name()) : MacroSetting.undefine(macro.name()));
        });
    }

    private final class Line extends ListCell<MacroFact> {
        @Override
        protected void updateItem(@Nullable MacroFact macro, boolean empty) {
            super.updateItem(macro, empty);
            setPrefWidth(0);
            setGraphic(macro == null ? null : line(macro));
        }

        private Node line(MacroFact macro) {
            CheckBox box = Ui.styled(new CheckBox(macro.name()), "mono");
            box.setMnemonicParsing(false);
            box.setSelected(macro.defined());
            box.setOnAction(_ -> toggle(macro, box.isSelected()));
            Label guard = Ui.fixed("guards CUDA Fortran", "pill", "success");
            Ui.show(guard, macro.guardsCuda());
            return Ui.row(box, guard, Ui.spacer(), Ui.fixed(Words.count(macro.tests(), "test"), "caption"));
        }
    }
}
