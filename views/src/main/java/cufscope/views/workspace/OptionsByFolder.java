package cufscope.views.workspace;

import cufscope.model.options.MacroSetting;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import cufscope.model.words.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Remembers, while the window is open, the options under which the user saw each of their folders. */
public final class OptionsByFolder {
    private final Workspace workspace;
    private final Map<List<Path>, Options> seen = new HashMap<>();
    /** Of the user's own sources, and not of an example or a lesson seen since. */
    private Options last;

    public OptionsByFolder(Workspace workspace) {
        this.workspace = workspace;
        last = workspace.optionsProperty().get();
        workspace.loadingProperty().subscribe(loading -> {
            if (loading == null && workspace.inputProperty().get() instanceof Input.OnDisk disk) {
                last = workspace.optionsProperty().get();
                seen.put(disk.paths(), last);
            }
        });
    }

    /** Opens sources as they were last seen. New ones take over how the last were compiled, unless their project file says. */
    public void open(Input.OnDisk next) {
        Options chosen = workspace.optionsProperty().get();
        Options known = seen.get(next.paths());
        if (known != null) {
            workspace.open(next, known);
        } else if (seen.isEmpty()) {
            workspace.open(next, last.withProfile(chosen.profile()));
        } else if (Files.exists(ProjectStore.fileOf(next))) {
            workspace.open(next, Options.NONE.withProfile(chosen.profile()));
        } else {
            // Assumptions and the main program are about one program's names.
            Options carried = last.withScenario(Scenario.NONE).withProfile(chosen.profile());
            workspace.open(next, carried);
            workspace.whenLoaded(() -> {
                if (next.equals(workspace.inputProperty().get())
                        && !carried.macros().isEmpty()) {
                    workspace.tell(Notice.info("The macros are kept: "
                            + Words.listed(
                                    Macros.effective(carried).stream()
                                            .map(MacroSetting::name)
                                            .toList(),
                                    4)
                            + ". The Macros button changes them."));
                }
            });
        }
    }
}
