package cufscope.views.run;

import cufscope.gpu.run.ArgumentWords;
import cufscope.gpu.run.FirstNaN;
import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunFailure;
import cufscope.gpu.run.SeenArgument;
import cufscope.gpu.run.Twin;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.Severity;
import cufscope.model.index.Target;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.Ui;
import cufscope.views.workspace.RunPage;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A crash or a first NaN, explained, with links to all that it speaks of. */
record RunFindings(Workspace workspace, RunFacts run) {
    Node failure(RunFailure failure) {
        List<String> sentences = new ArrayList<>(ArgumentWords.explanation(failure));
        sentences.addFirst(ArgumentWords.failure(failure));
        FlowPane links = links(failure.event(), failure.location(), failure.launch() != null);
        for (RunFailure.Suspect suspect : failure.suspects()) {
            SeenArgument argument = suspect.argument();
            workspace
                    .index()
                    .symbol(symbolOf(suspect))
                    .ifPresent(symbol -> links.getChildren()
                            .add(link("Where " + symbol.name() + " is declared", symbol.location())));
            if (argument != null && argument.content() instanceof SeenArgument.Reference array) {
                boolean freed = suspect.flaw() == RunFailure.Flaw.FREED;
                Location place = freed ? array.data().freedAt() : array.data().allocatedAt();
                if (place != null) {
                    links.getChildren()
                            .add(link("Where " + suspect.name() + " was " + (freed ? "freed" : "allocated"), place));
                }
            }
        }
        return finding(Severity.ERROR, String.join(" ", sentences), links);
    }

    Node firstNaN(FirstNaN first) {
        FlowPane links = links(first.launch().event(), first.launch().location(), true);
        if (run.snapshot() != null) {
            links.getChildren()
                    .add(RunParts.link(
                            workspace,
                            run,
                            "The snapshot",
                            run.snapshot().launch().event(),
                            RunPage.VALUES));
        }
        return finding(Severity.WARNING, ArgumentWords.firstNaN(first), links);
    }

    private @Nullable Id symbolOf(RunFailure.Suspect suspect) {
        if (suspect.argument() != null) {
            return suspect.argument().actual() == null
                    ? null
                    : suspect.argument().actual().symbol();
        }
        List<Twin> named = run.twins().stream()
                .filter(twin -> twin.name().equalsIgnoreCase(suspect.name()))
                .toList();
        return named.size() == 1 ? named.getFirst().symbol() : null;
    }

    private FlowPane links(int event, @Nullable Location place, boolean launch) {
        FlowPane links = Ui.styled(Ui.flow(), "links");
        if (place != null) {
            links.getChildren().add(link("Its line", place));
        }
        if (launch) {
            links.getChildren().add(RunParts.link(workspace, run, "Its arguments", event, RunPage.ARGUMENTS));
        }
        links.getChildren().add(RunParts.link(workspace, run, "On the timeline", event, RunPage.TIMELINE));
        return links;
    }

    private Node link(String text, Location place) {
        Hyperlink link = Ui.link(text, () -> workspace.selection().select(new Target.OfPlace(place)));
        Ui.show(link, workspace.index().file(place.file()).isPresent());
        return Ui.styled(link, "place-link");
    }

    private static Node finding(Severity severity, String text, FlowPane links) {
        return Ui.styled(
                Ui.row(
                        Ui.styled(Ui.rigid(new StackPane(Badges.severity(severity))), "note-icon"),
                        Facts.filling(Ui.styled(Ui.column(new Paragraphs(text), links), "tight"))),
                "top",
                "callout",
                "run-finding",
                severity == Severity.ERROR ? "danger" : "warning");
    }
}
