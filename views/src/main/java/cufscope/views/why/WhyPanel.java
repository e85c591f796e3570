package cufscope.views.why;

import cufscope.gpu.run.RunFacts;
import cufscope.model.facts.Figure;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.FigureWords;
import cufscope.model.words.SiteWords;
import cufscope.model.words.Summary;
import cufscope.views.common.Badges;
import cufscope.views.common.Chevrons;
import cufscope.views.common.ClauseTable;
import cufscope.views.common.CodeText;
import cufscope.views.common.Facts;
import cufscope.views.common.Figures;
import cufscope.views.common.PathList;
import cufscope.views.common.Seen;
import cufscope.views.common.Standings;
import cufscope.views.common.Ui;
import cufscope.views.recorded.RecordedNotes;
import cufscope.views.workspace.Inquiry;
import cufscope.views.workspace.Named;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Says in plain words why the selected thing is as it is, with a link to each line that has a part in it. */
public final class WhyPanel extends VBox {
    private final Workspace workspace;
    private final HBox header = Ui.styled(Ui.row(), "why-header");
    private final VBox body = Ui.styled(Ui.column(), "why-body");
    private final ScrollPane scroller = Ui.scrolling(body);
    private final Button fold = Ui.styled(
            Ui.iconButton(Feather.CHEVRON_DOWN, "Show or hide the reasons", () -> open(!scroller.isVisible())),
            "quiet");
    private final Seen headed = new Seen();
    private final Seen explained = new Seen();
    private final Seen opened = new Seen();

    public WhyPanel(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().add("why");
        scroller.setMinHeight(0);
        scroller.prefViewportHeightProperty().bind(body.heightProperty());
        Ui.show(this, false);
        getChildren().addAll(header, Ui.growing(scroller));
    }

    public void show(Target target) {
        String summary = Summary.of(workspace.index(), target);
        if (headed.changed(
                target,
                summary,
                workspace.index().standingOf(target),
                workspace.viewProperty().get())) {
            header.getChildren().setAll(Badges.of(target), Facts.filling(Ui.wrapped(summary, "why-title")));
            if (!(target instanceof Target.OfProblem)) {
                header.getChildren().add(Standings.badge(workspace.index(), target));
            }
            if (target instanceof Target.OfSymbol) {
                header.getChildren().add(inquiry(Inquiry.USES));
            } else if (target instanceof Target.OfScope(var scope)
                    && (scope.kind() == ScopeFact.Kind.SUBROUTINE || scope.kind() == ScopeFact.Kind.FUNCTION)) {
                header.getChildren().add(inquiry(Inquiry.CALLERS));
            }
            boolean array = target instanceof Target.OfSymbol(var symbol) && symbol.shape() != ShapeKind.SCALAR;
            ViewName more = array ? ViewName.DESCRIPTORS : ViewName.homeOf(target);
            if (more != workspace.viewProperty().get()) {
                header.getChildren()
                        .add(Ui.rigid(Ui.styled(
                                Ui.link(
                                        more.title(),
                                        () -> workspace.viewProperty().set(more)),
                                "place-link")));
            }
            header.getChildren().add(fold);
        }
        RunFacts run = workspace.recordings().process();
        if (explained.changed(workspace.index(), target, run)) {
            body.getChildren().setAll(details(target));
            if (run != null) {
                RecordedNotes.about(workspace, run, target).ifPresent(body.getChildren()::addFirst);
            }
            body.getChildren().addFirst(Standings.sentence(workspace.index(), target));
        }
        // New figures for the same thing leave the panel as the user has set it.
        if (opened.changed(workspace.index().idOf(target))) {
            scroller.setVvalue(0);
            open(true);
        }
    }

    /** When it is not open it shows its first line only, until something else is selected. */
    public void open(boolean open) {
        Ui.show(scroller, open);
        fold.setGraphic(Ui.icon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP));
    }

    private Node inquiry(Inquiry inquiry) {
        Runnable ask = () -> Named.of(
                        workspace.index(),
                        workspace.selection().choiceProperty().get())
                .ifPresent(subject -> workspace.requests().send(new Request.Inquire(inquiry, subject)));
        return Ui.rigid(Ui.styled(Ui.link(inquiry.title(), ask), "place-link"));
    }

    private List<Node> details(Target target) {
        return switch (target) {
            case Target.OfSymbol(var symbol) -> details(symbol);
            case Target.OfScope(var scope) -> details(scope);
            case Target.OfTransfer(var transfer) ->
                List.of(new CodeText(SiteWords.name(transfer)), Figures.of(transfer), reasons(transfer.reasons()));
            case Target.OfAllocation(var allocation) -> List.of(Figures.of(allocation), reasons(allocation.reasons()));
            case Target.OfCheck(var check) -> List.of(Ui.wrapped(check.explanation()));
            case Target.OfProblem(var problem) -> List.of(reasons(problem.notes()), new PathList(workspace, problem));
            case Target.OfCall(var call) ->
                List.of(
                        call.geometry() == null
                                ? Ui.column()
                                : Chevrons.traced(workspace, call.geometry(), call.times()),
                        reasons(call.arguments().stream()
                                .flatMap(pair -> Stream.ofNullable(pair.misfit()))
                                .map(mismatch -> new Reason(mismatch, call.location()))
                                .toList()));
            case Target.OfKernel _, Target.OfDirective _ ->
                workspace
                        .index()
                        .directives()
                        .find(target.id())
                        .filter(directive -> !directive.items().isEmpty())
                        .<Node>map(directive -> new ClauseTable(workspace, directive))
                        .stream()
                        .toList();
            case Target.OfModule _, Target.OfPlace _ -> List.of();
        };
    }

    private List<Node> details(ScopeFact scope) {
        Index index = workspace.index();
        return Stream.concat(
                        index
                                .module(scope.id())
                                .map(ModuleFact::definesCuda)
                                .<Node>map(reason -> reasons(List.of(reason)))
                                .stream(),
                        index.type(scope.id()).map(type -> Facts.layout(workspace, type)).stream())
                .toList();
    }

    private List<Node> details(SymbolFact symbol) {
        List<Node> nodes = new ArrayList<>();
        nodes.add(new CodeText(symbol.declaration()));
        Figure size = workspace.index().sizeOf(symbol);
        if (!size.equals(Figure.of(size.value()))) {
            nodes.add(new Figures().add("Size", size, FigureWords::bytes));
        }
        nodes.add(ClauseList.of(workspace, symbol));
        nodes.add(reasons(symbol.reasons()));
        nodes.add(Facts.otherProfiles(workspace, symbol.otherProfiles()));
        FlowPane terms = Ui.flow();
        Terms.of(workspace.index(), symbol).forEach(term -> terms.getChildren().add(Ui.label(term, "pill")));
        workspace
                .index()
                .type(symbol.type().layout())
                .ifPresent(type -> terms.getChildren()
                        .add(Ui.styled(
                                Ui.link(
                                        "Layout of " + type.name(),
                                        () -> workspace
                                                .index()
                                                .target(type.id())
                                                .ifPresent(workspace::reveal)),
                                "place-link")));

        nodes.add(terms);
        return nodes;
    }

    private VBox reasons(List<Reason> reasons) {
        return Facts.reasons(workspace, reasons);
    }
}
