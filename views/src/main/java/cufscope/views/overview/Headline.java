package cufscope.views.overview;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Footprint;
import cufscope.model.facts.Pass;
import cufscope.model.facts.Traffic;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.FigureWords;
import cufscope.model.words.FootprintWords;
import cufscope.model.words.PassWords;
import cufscope.model.words.Summary;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Places;
import cufscope.views.common.Tile;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The three answers that a program is opened for: what it holds, what a step does, and what to mend first. */
record Headline(Workspace workspace, Index index) {
    private static final int MESSAGE_LETTERS = 260;

    Node node() {
        GridPane grid = Ui.styled(Ui.grid(50, 50), "cards", "headlines");
        grid.addRow(0, footprint(), step());
        grid.add(problem(), 0, 1, 2, 1);
        return grid;
    }

    private Node footprint() {
        String title = "Peak of device memory";
        if (index.forecast().entry() == null) {
            return card(
                    title,
                    "no main program",
                    List.of("A footprint is that of one run."),
                    "See the variables",
                    ViewName.MEMORY);
        }
        Footprint footprint = index.forecast().footprint();
        Footprint.Peak device = footprint.device();
        List<String> lines = new ArrayList<>();
        FootprintWords.fit(footprint).ifPresent(fit -> lines.add(fit + "."));
        lines.addAll(FootprintWords.caveats(device));
        if (!footprint.managed().objects().isEmpty()) {
            lines.add("Managed: " + FootprintWords.amount(footprint.managed()) + ".");
        }
        if (!footprint.pinned().objects().isEmpty()) {
            lines.add("Pinned: " + FootprintWords.amount(footprint.pinned()) + ".");
        }
        lines.add("The context and libraries come on top.");
        boolean assumable = device.waiting() > 0 && !(workspace.inputProperty().get() instanceof Input.Recorded);
        return card(
                title,
                FootprintWords.amount(device),
                lines,
                assumable ? "Give the missing values" : "See the footprint",
                ViewName.FOOTPRINT);
    }

    private Node step() {
        Integer position = index.forecast().step();
        if (position == null) {
            return card(
                    "One time step",
                    "none found",
                    List.of("No host loop that was followed has GPU work in it."),
                    "See what the program does",
                    ViewName.STEP);
        }
        Pass step = index.forecast().passes().get(position);
        Traffic traffic = step.traffic();
        List<String> lines = new ArrayList<>();
        String amount = FigureWords.glance(traffic.launches(), count -> FigureWords.count(count, "launch"));
        if (!FigureWords.isShort(traffic.launches())) {
            // Where the statements are is known, even if their counts are not.
            amount = "launches at " + Words.count(new Highlights(index).launchSites(step), "place");
            lines.add("How often each runs is not known yet.");
        }
        lines.addAll(List.of(
                way("To the device", traffic.toDevice()),
                way("To the host", traffic.toHost()),
                PassWords.leftOutBriefly()));
        return card("One time step: " + PassWords.title(index, step), amount, lines, "Follow the step", ViewName.STEP);
    }

    private Node problem() {
        int all = index.analysis().diagnostics().size();
        Diagnostic first = new Highlights(index).firstProblem().orElse(null);
        if (first == null) {
            return card(
                    "First problem",
                    Ui.row(
                            Ui.icon(Feather.CHECK_CIRCLE, "good-icon"),
                            Facts.filling(Ui.wrapped(
                                    "The checks found nothing under "
                                            + index.analysis().profile().title() + ".",
                                    "strong"))),
                    "",
                    () -> workspace.viewProperty().set(ViewName.PROBLEMS));
        }
        Node words = Facts.filling(Ui.styled(
                Ui.column(
                        Ui.wrapped(Words.cut(Summary.of(first), MESSAGE_LETTERS), "strong"),
                        Ui.wrapped(first.code() + " · " + Places.withHolder(index, first.location()), "caption")),
                "tight"));
        return card(
                "First problem" + (all > 1 ? ", of " + Words.number(all) : ""),
                Ui.styled(Ui.row(Badges.severity(first.severity()), words), "top"),
                "See why, and how to mend it",
                () -> workspace.reveal(new Target.OfProblem(first)));
    }

    private static String way(String name, Traffic.Total total) {
        return name + ": " + (total.count().isZero() ? "nothing" : PassWords.glance(total)) + ".";
    }

    private Node card(String title, String amount, List<String> lines, String lead, ViewName view) {
        return card(
                title,
                new VBox(Tile.amount(amount), Ui.wrapped(String.join("\n", lines), "caption")),
                lead,
                () -> workspace.viewProperty().set(view));
    }

    /** @param lead says where a click goes */
    private static Node card(String title, Node answer, String lead, Runnable action) {
        VBox card = Ui.styled(new VBox(Ui.wrapped(title, "muted"), Ui.growing(answer)), "panel", "stat", "headline");
        if (!lead.isEmpty()) {
            card.getChildren().add(Ui.wrapped(lead + " →", "headline-lead"));
        }
        return Ui.clickable(card, title, action);
    }
}
