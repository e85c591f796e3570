package cufscope.views.footprint;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Footprint;
import cufscope.model.facts.Unknown;
import cufscope.model.index.Target;
import cufscope.model.options.GpuLimits;
import cufscope.model.words.FigureWords;
import cufscope.model.words.FootprintWords;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Card;
import cufscope.views.common.Facts;
import cufscope.views.common.Formulas;
import cufscope.views.common.Meter;
import cufscope.views.common.Places;
import cufscope.views.common.Strip;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The cards about one kind of memory at its fullest. */
record PeakCards(Workspace workspace, Pool pool, Footprint footprint) {
    private static final double LEAST_SHARE = 0.004;
    private static final double SHARE_A_LETTER = 0.012;
    private static final int FEWEST_LETTERS = 6;
    private static final int CAUSE_LETTERS = 200;

    List<Node> all() {
        Footprint.Peak peak = pool.in(footprint);
        if (peak.objects().isEmpty()) {
            return List.of(Ui.wrapped(pool.whyEmpty(peak), "muted", "item"));
        }
        List<Node> cards = new ArrayList<>(List.of(summary(peak)));
        Map<Boolean, List<Footprint.Holding>> byLeftOut = peak.objects().stream()
                .collect(Collectors.partitioningBy(object ->
                        object.size().atMost() == null && object.size().doubt() != Figure.Doubt.UNASSUMED));
        List<Footprint.Holding> sized = byLeftOut.getOrDefault(false, List.of()).stream()
                .sorted(Comparator.<Footprint.Holding>comparingLong(
                                object -> object.size().weight())
                        .reversed())
                .toList();
        List<Footprint.Holding> unsized = byLeftOut.getOrDefault(true, List.of());
        if (!sized.isEmpty()) {
            long largest = sized.stream()
                    .mapToLong(
                            object -> Objects.requireNonNullElse(object.size().atMost(), 0L))
                    .max()
                    .orElse(0);
            cards.add(new Card("Held at the peak", Facts.some(sized, Pile.NAMED, object -> sized(object, largest)))
                    .beside(Ui.label(Words.count(sized.size(), "object"), "caption")));
        }
        if (!unsized.isEmpty()) {
            cards.add(new Card("Left out: size unknown", Facts.some(unsized, Pile.NAMED, this::unsized)));
        }
        if (pool == Pool.DEVICE) {
            cards.add(Ui.wrapped(FootprintWords.neverCounted(), "caption"));
        }
        return cards;
    }

    private Node summary(Footprint.Peak peak) {
        Long memory = pool == Pool.DEVICE ? footprint.gpuMemory() : null;
        Card card = new Card("Peak of " + pool.title.toLowerCase(Locale.ROOT) + " memory");
        if (memory != null) {
            boolean fits = peak.unsized() == 0 && peak.size().weight() <= memory;
            FootprintWords.fit(footprint)
                    .ifPresent(fit -> card.beside(
                            Ui.label(fit, "pill", fits ? "success" : peak.atLeast() > memory ? "danger" : "warning")));
        }
        // While sizes wait, a picture of the few that do not would pass for the whole.
        Pile pile = Pile.of(peak, memory);
        if (peak.waiting() == 0 && !pile.parts().isEmpty()) {
            card.getChildren().add(picture(pile, memory));
        }
        FigureWords.formula(peak.size())
                .ifPresent(formula -> card.getChildren()
                        .add(Formulas.block(
                                workspace,
                                formula,
                                peak.size().atMost() == null ? " bytes" : " = " + FigureWords.bytes(peak.size()))));
        List<String> caveats = FootprintWords.caveats(peak);
        if (!caveats.isEmpty()) {
            card.getChildren().add(Ui.wrapped(String.join(" ", caveats), "muted"));
        }
        if (pool == Pool.DEVICE) {
            addRoom(card);
        }
        return card.savable(workspace, "footprint");
    }

    private void addRoom(Card card) {
        FlowPane room = Ui.flow();
        for (Unknown unknown : workspace.index().forecast().unknowns()) {
            if (unknown.largestThatFits() != null) {
                room.getChildren()
                        .add(Ui.label(
                                unknown.label() + " ≤ " + Words.number(unknown.largestThatFits()),
                                "pill",
                                "mono",
                                "accent"));
            }
        }
        if (!room.getChildren().isEmpty()) {
            room.getChildren()
                    .addFirst(Ui.described(
                            Ui.label("Largest that fits", "muted"), "Each with the other values as they are."));
            card.getChildren().add(room);
        }
    }

    private Node picture(Pile pile, @Nullable Long memory) {
        Strip bar = Ui.styled(new Strip(1), "pile", Badges.styleOf(pool.space));
        for (Pile.Part part : pile.parts()) {
            double share = part.bytes() / pile.scale();
            Footprint.Holding object = part.object();
            String name = object == null ? "others" : object.name();
            int letters = (int) (share / SHARE_A_LETTER) - 1;
            Label label = Ui.label(
                    letters < Math.min(name.length(), FEWEST_LETTERS)
                            ? ""
                            : name.length() <= letters ? name : name.substring(0, letters - 1) + "…",
                    "pile-part",
                    object == null ? "others" : object.certain() ? "certain" : "uncertain");
            if (object != null) {
                Ui.clickable(label, name, () -> select(object)).setFocusTraversable(false);
            }
            bar.place(
                    Ui.described(label, name + ": " + Words.size((long) part.bytes())),
                    part.start() / pile.scale(),
                    Math.max(share, LEAST_SHARE));
        }
        if (memory != null && memory < pile.scale()) {
            Region excess = Ui.styled(new Region(), "pile-excess");
            excess.setMouseTransparent(true);
            bar.place(excess, memory / pile.scale(), 1 - memory / pile.scale());
        }
        GpuLimits limits = workspace.optionsInForce().scenario().limitsOrDocumented();
        boolean measured =
                memory != null && workspace.optionsInForce().scenario().gpuMemory() == null && limits.device() != null;
        String end = Words.size((long) pile.scale())
                + (memory == null
                        ? ""
                        : memory < pile.scale()
                                ? "; the GPU ends at " + Words.size(memory)
                                : measured ? ", measured on " + limits.device() : " of GPU memory");
        return Ui.column(bar, Ui.row(Ui.label("0", "caption"), Ui.spacer(), Ui.label(end, "caption")));
    }

    private Node sized(Footprint.Holding object, long largest) {
        Figure size = object.size();
        GridPane row = Ui.styled(Ui.grid(68, 12, 20), "item", "holding");
        row.add(heading(object), 0, 0, size.atMost() == null ? 3 : 1, 1);
        FigureWords.formula(size).ifPresent(formula -> row.add(Formulas.line(formula), 0, 1, 3, 1));
        if (size.atMost() != null) {
            row.add(Meter.of(pool.space, (double) size.atMost() / Math.max(1, largest)), 1, 0);
            row.add(
                    Facts.filling(Ui.wrapped(
                            (object.certain() || size.value() == null ? "" : "maybe ") + FigureWords.size(size),
                            "amount")),
                    2,
                    0);
        }
        return Ui.clickable(row, object.name(), () -> select(object));
    }

    private Node unsized(Footprint.Holding object) {
        VBox row = Ui.styled(
                Ui.column(
                        heading(object),
                        Ui.wrapped(
                                Words.cut(FigureWords.explained(object.size(), FigureWords::size), CAUSE_LETTERS),
                                "caption")),
                "item",
                "tight");
        return Ui.clickable(row, object.name(), () -> select(object));
    }

    private Node heading(Footprint.Holding object) {
        return Ui.flow(
                Ui.label(object.name(), "mono"),
                Ui.label(Places.withHolder(workspace.index(), object.location()), "caption"));
    }

    private void select(Footprint.Holding object) {
        workspace
                .selection()
                .selectAt(
                        workspace.index().target(object.symbol()).orElse(new Target.OfPlace(object.location())),
                        object.location());
    }
}
