package cufscope.views.shell;

import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.PickList;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One box that finds symbols, files and actions. */
final class SearchSheet extends VBox {
    private final Workspace workspace;

    SearchSheet(Workspace workspace, List<MenuCommand> actions, Runnable close) {
        this.workspace = workspace;
        getStyleClass().addAll("column", "search-sheet");
        Latest finder = new Latest("cufscope-search", workspace.ui());
        Index index = workspace.index();
        List<MenuCommand> enabled =
                actions.stream().filter(action -> !action.disabled().get()).toList();
        PickList<SearchIndex.Hit> list = new PickList<>(
                "A variable, kernel, module, file or action", "Nothing has that in its name.", this::row, hit -> {
                    close.run();
                    take(hit);
                });
        list.queryProperty()
                .subscribe(text -> finder.runOn(
                        index.analysis().symbols().size() / 20,
                        () -> SearchIndex.find(text, index, enabled),
                        list::show));
        getChildren().add(list);
    }

    private void take(SearchIndex.Hit hit) {
        switch (hit) {
            case SearchIndex.ActionHit(var action) -> action.run().run();
            case SearchIndex.TargetHit(var target) -> workspace.reveal(target);
        }
    }

    private Node row(SearchIndex.Hit hit) {
        return switch (hit) {
            case SearchIndex.ActionHit(var action) ->
                Ui.row(
                        Ui.icon(Feather.COMMAND, "scope-icon"),
                        Facts.filling(Ui.label(action.name())),
                        Ui.label(action.keysText(), "caption"));
            case SearchIndex.TargetHit(var target) ->
                Ui.row(
                        Badges.of(target),
                        Ui.fixed(Words.fileName(target.name()), "mono"),
                        Ui.spacer(),
                        Ui.label(whereabouts(target), "caption"));
        };
    }

    /** With the file's folder, which is all that tells some namesakes apart. */
    private String whereabouts(Target target) {
        String scope = target instanceof Target.OfSymbol
                ? workspace
                        .index()
                        .scopeOf(target)
                        .map(inner -> inner.qualifiedName() + " · ")
                        .orElse("")
                : "";
        return scope
                + Optional.ofNullable(target.location()).map(Words::fullPlace).orElse("");
    }
}
