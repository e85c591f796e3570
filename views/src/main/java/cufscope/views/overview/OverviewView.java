package cufscope.views.overview;

import cufscope.gpu.run.RunFacts;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Space;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.index.Totals;
import cufscope.model.words.BuildWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.SiteWords;
import cufscope.model.words.Words;
import cufscope.views.calls.SiteList;
import cufscope.views.common.Badges;
import cufscope.views.common.Card;
import cufscope.views.common.Facts;
import cufscope.views.common.Frames;
import cufscope.views.common.MacroHint;
import cufscope.views.common.Meter;
import cufscope.views.common.Seen;
import cufscope.views.common.Tile;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The whole program at a glance; everything in it is a link. */
public final class OverviewView implements View {
    private static final int ROWS = 6;

    private static final int NAME_LETTERS = 72;

    private final Workspace workspace;
    private final Consumer<Space> listSpace;
    private final Consumer<SiteList> listSites;
    private final VBox page = Ui.page();
    private final ScrollPane scroller = Ui.scrolling(page);
    private final Seen drawn = new Seen();

    public OverviewView(Workspace workspace, Consumer<Space> listSpace, Consumer<SiteList> listSites) {
        this.workspace = workspace;
        this.listSpace = listSpace;
        this.listSites = listSites;
        workspace.follow(ViewName.OVERVIEW, () -> {
            if (drawn.changed(workspace.index(), workspace.recordings().process())) {
                draw(workspace.index());
            }
        });
    }

    @Override
    public Node node() {
        return scroller;
    }

    private void draw(Index index) {
        Highlights highlights = new Highlights(index);
        boolean atOnce = !index.isLarge() || !page.getChildren().isEmpty();
        page.getChildren().clear();
        Node[] hints = MacroHint.buttons(workspace);
        if (hints.length > 0 && !(workspace.inputProperty().get() instanceof Input.Recorded)) {
            FlowPane offers = Ui.flow(hints);
            offers.getChildren().add(Ui.label("or File → Import a build log", "caption"));
            page.getChildren()
                    .add(Ui.styled(
                            Ui.column(
                                    Ui.wrapped(
                                            BuildWords.promise(
                                                            index.analysis()
                                                                    .macrosToTry()
                                                                    .getFirst(),
                                                            index.analysis())
                                                    + ".",
                                            "strong"),
                                    offers),
                            "callout"));
        }
        List<Node> cards = new ArrayList<>();
        addCard(
                cards,
                "Kernels",
                highlights.kernels(),
                kernel -> entry(new Target.OfKernel(kernel), kernel.name(), Facts.placeText(index, kernel.location())));
        addCard(
                cards,
                "Heaviest transfers",
                highlights.transfers(),
                transfer -> entry(
                        new Target.OfTransfer(transfer),
                        Redaction.name(transfer),
                        SiteWords.load(transfer) + (transfer.clause() != null && transfer.implicit() ? ", implied" : "")
                                + " · " + Facts.placeText(index, transfer.location())));

        addCard(
                cards,
                "Problems by check",
                highlights.problemsByCheck(),
                group -> line(new Target.OfProblem(group.getFirst()), Words.number(group.size())));
        GridPane grid = Ui.styled(Ui.grid(50, 50), "cards");
        RunFacts run = workspace.recordings().process();
        page.getChildren().add(new Headline(workspace, index).node());
        if (run != null) {
            page.getChildren().add(new RunGlance(workspace, run).card());
        }
        page.getChildren().addAll(wholeProgram(run == null), tiles(index), grid);
        List<Runnable> steps = new ArrayList<>();
        Node spaces = spaces(index.totals());
        steps.add(() -> grid.add(spaces, 0, 0, 2, 1));
        for (int position = 0; position < cards.size(); position++) {
            Node card = cards.get(position);
            GridPane.setConstraints(
                    card, position % 2, 1 + position / 2, position == cards.size() - 1 && position % 2 == 0 ? 2 : 1, 1);
            steps.add(() -> grid.getChildren().add(card));
        }
        Frames.run(steps, atOnce);
    }

    private Node wholeProgram(boolean unrecorded) {
        Node record = Ui.styled(
                Ui.link(
                        "Check it against a recorded run",
                        () -> workspace.viewProperty().set(ViewName.RUN)),
                "place-link");
        Ui.show(record, unrecorded);
        return Ui.styled(Ui.row(Ui.fixed("The whole program", "strong"), Ui.spacer(), record), "section-title");
    }

    private Node tiles(Index index) {
        Analysis analysis = index.analysis();
        Runnable listCalls = () -> listSites.accept(SiteList.CALLS);
        GridPane tiles = Ui.styled(Ui.grid(25, 25, 25, 25), "counts");
        tiles.addRow(
                0,
                tile(
                        index.kernels().size(),
                        "Kernel",
                        "Kernels",
                        () -> workspace.viewProperty().set(ViewName.KERNELS)),
                index.isMostlyDirectives()
                        ? tile(
                                analysis.directives().size(),
                                "Directive",
                                "Directives",
                                () -> listSites.accept(SiteList.DIRECTIVES))
                        : analysis.launches().isEmpty()
                                ? tile(analysis.calls().size(), "Call", "Calls", listCalls)
                                : tile(analysis.launches().size(), "Launch", "Launches", listCalls),
                tile(analysis.transfers().size(), "Transfer", "Transfers", () -> listSites.accept(SiteList.TRANSFERS)),
                tile(
                        analysis.allocations().size(),
                        "Allocation",
                        "Allocations",
                        () -> listSites.accept(SiteList.ALLOCATIONS)));
        return tiles;
    }

    private static Node tile(long number, String one, String title, Runnable action) {
        return new Tile(Words.number(number), Ui.label(number == 1 ? one : title, "muted"), title, action);
    }

    private Node spaces(Totals totals) {
        long largest = totals.spaces().values().stream()
                .mapToLong(Totals.Usage::bytes)
                .max()
                .orElse(0);
        VBox rows = Ui.styled(Ui.column(), "tight");
        totals.spaces().forEach((space, usage) -> {
            GridPane row = Ui.styled(Ui.grid(22, 23, 19, 36), "item");
            // The few variables that have a size say nothing of the many that have none.
            boolean telling = 2 * usage.unsized() < usage.variables();
            String bytes = telling ? (usage.unsized() > 0 ? "over " : "") + Words.size(usage.bytes()) : "unknown";
            row.addRow(
                    0,
                    Ui.row(Badges.of(space), Ui.label(Words.title(space))),
                    Meter.of(space, telling ? Meter.logShare(usage.bytes(), largest) : 0),
                    Facts.filling(Ui.label(bytes, "amount")),
                    Ui.label(
                            Words.count(usage.variables(), "variable")
                                    + (usage.unsized() > 0 ? ", " + Words.number(usage.unsized()) + " unsized" : ""),
                            "caption"));
            rows.getChildren().add(Ui.clickable(row, Words.title(space), () -> listSpace.accept(space)));
        });
        return new Card(
                        "Where the variables live",
                        totals.spaces().isEmpty() ? Ui.label("There are no variables.", "muted") : rows)
                .beside(Ui.label("each variable once; logarithmic bars", "caption"))
                .savable(workspace, "spaces");
    }

    private static <T> void addCard(List<Node> cards, String title, List<T> items, Function<T, Node> line) {
        if (!items.isEmpty()) {
            cards.add(new Card(title, Facts.some(items, items.size() <= 2 * ROWS ? items.size() : ROWS, line)));
        }
    }

    private Node entry(Target target, String name, String below) {
        Node words = Facts.filling(Ui.styled(
                Ui.column(Ui.wrapped(Words.cut(name, NAME_LETTERS), "mono"), Ui.wrapped(below, "caption")), "tight"));
        return Ui.clickable(
                Ui.styled(Ui.row(Badges.of(target), words), "item", "top"), name, () -> workspace.reveal(target));
    }

    private Node line(Target target, String aside) {
        return Facts.item(target, () -> workspace.reveal(target), Ui.fixed(aside, "caption"));
    }
}
