package cufscope.views.memory;

import cufscope.model.facts.Id;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.TypeLayout;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Words;
import cufscope.views.common.Card;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Facts;
import cufscope.views.common.Pictures;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.common.Unrolling;
import cufscope.views.common.View;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Where the variables of a scope, or of the whole program, live: as a map and as a table. */
public final class MemoryView implements View {
    private static final int PER_REGION = 6;
    private static final int MORE_PER_REGION = 24;

    private record Drawn(MemoryMap map, List<MemoryRow> rows) {}

    private final Workspace workspace;
    private final Latest builder;
    private final MemoryTable table;
    private final HBox trail = Ui.styled(Ui.row(), "trail");
    private final VBox page = Ui.page();
    private final MapAndTable body;
    private final List<Node> tools;
    private final Map<Space, Integer> room = new EnumMap<>(Space.class);
    private final Seen drawn = new Seen();
    private final Seen selected = new Seen();
    private final Seen opened = new Seen();
    private @Nullable Id scope;
    private @Nullable Space only;
    private @Nullable MapPicture picture;
    private List<SymbolFact> symbols = List.of();
    private boolean picking;

    public MemoryView(Workspace workspace) {
        this.workspace = workspace;
        builder = new Latest("cufscope-memory", workspace.ui());
        table = new MemoryTable(workspace, this::pick);
        Unrolling rows = new Unrolling(table.node());
        if (workspace.index().isLarge()) {
            rows.start();
        }
        body = new MapAndTable(page, rows);
        Button save = Pictures.saveButton(workspace, () -> page, "memory");
        rows.visibleProperty().subscribe(shown -> Ui.show(table.node().filterField(), shown));
        body.form().valueProperty().subscribe(form -> Ui.show(save, form == MapAndTable.Form.MAP));
        tools = List.of(Facts.filling(trail), table.node().filterField(), save, body.form());
        workspace.follow(ViewName.MEMORY, this::refresh);
    }

    @Override
    public Node node() {
        return body;
    }

    @Override
    public List<Node> tools() {
        return tools;
    }

    @Override
    public boolean explains(Target target) {
        return target instanceof Target.OfScope;
    }

    /** Lists the whole program's variables in one space. */
    public void list(Space space) {
        go(null, space);
        body.form().valueProperty().set(MapAndTable.Form.TABLE);
    }

    private void refresh() {
        Target target = workspace.selection().target();
        if (opened.changed(workspace.inputProperty().get())) {
            move(null, null);
        }
        boolean moved = target == null ? selected.changed() : selected.changed(target.id(), target.name());
        if (moved && target != null && !isOnShow(target)) {
            move(workspace.index().scopeOf(target).map(ScopeFact::id).orElse(null), null);
        }
        draw(moved);
    }

    /** Selecting a variable that is on show leaves the picture as it is. */
    private boolean isOnShow(Target target) {
        return target instanceof Target.OfSymbol
                && (picking
                        || (scope != null
                                && symbols.stream()
                                        .anyMatch(symbol -> symbol.id().equals(target.id()))));
    }

    private void move(@Nullable Id next, @Nullable Space space) {
        scope = next;
        only = space;
        room.clear();
    }

    private void go(@Nullable Id next, @Nullable Space space) {
        move(next, space);
        draw(false);
    }

    private void draw(boolean newSelection) {
        Index index = workspace.index();
        Optional<ScopeFact> shown = index.scope(scope);
        Id chosen = chosen();
        Map<Space, Integer> quota = Map.copyOf(room);
        Space space = only;
        boolean missing = newSelection
                && chosen != null
                && picture != null
                && picture.choose(chosen).isEmpty();
        if (drawn.changed(index, shown, quota, space) || missing) {
            showTrail(shown);
            symbols = shown.map(inner -> Contents.of(index, inner))
                    .orElse(index.analysis().symbols());
            List<SymbolFact> all = symbols;
            builder.runOn(
                    all.size(),
                    () -> {
                        List<SymbolFact> listed = shown.isPresent() ? all : Contents.ofWhole(all, space);
                        MemoryMap map = MemoryMap.of(
                                index,
                                shown.isPresent() ? all : Contents.withOwnBytes(listed, chosen),
                                each -> quota.getOrDefault(each, PER_REGION),
                                chosen);
                        return new Drawn(
                                map,
                                listed.stream()
                                        .map(symbol -> MemoryRow.of(index, symbol))
                                        .toList());
                    },
                    built -> show(index, shown, built));
        } else {
            mark();
        }
    }

    private void show(Index index, Optional<ScopeFact> shown, Drawn built) {
        table.show(index, built.rows());
        picture = null;
        Optional<TypeLayout> type = shown.flatMap(inner -> index.type(inner.id()));
        if (type.isPresent()) {
            String size = Words.size(type.get().bytes()) + ", aligned to "
                    + type.get().alignment();
            page.getChildren()
                    .setAll(new Card("Layout of " + type.get().name(), Facts.layout(workspace, type.get()))
                            .beside(Ui.label(size, "caption")));
        } else if (built.rows().isEmpty()) {
            page.getChildren()
                    .setAll(new EmptyState(
                            Feather.BOX,
                            "No variables here",
                            "Choose a procedure in the outline, or look at the whole program.",
                            Ui.button("Whole program", () -> go(null, null))));
        } else {
            boolean atOnce = !index.isLarge() || !page.getChildren().isEmpty() || chosen() != null;
            picture = new MapPicture(index, built.map(), this::pick, this::makeRoom, atOnce);
            page.getChildren()
                    .setAll(
                            picture,
                            Ui.wrapped(
                                    "Bars are logarithmic; ? is a size set at run time, whose formula the tooltip gives. An arrow leads from a descriptor, which is dashed, to its data.",
                                    "caption"));
        }
        mark();
    }

    private void pick(SymbolFact symbol) {
        picking = true;
        try {
            workspace.selection().select(symbol.id());
        } finally {
            picking = false;
        }
    }

    private void makeRoom(Space space) {
        room.put(space, room.getOrDefault(space, PER_REGION) + MORE_PER_REGION);
        draw(false);
    }

    private @Nullable Id chosen() {
        return workspace.selection().symbol().map(SymbolFact::id).orElse(null);
    }

    private void mark() {
        table.mark(chosen());
        if (picture != null) {
            picture.choose(chosen()).filter(_ -> room.isEmpty()).ifPresent(Ui::scrollTo);
        }
    }

    private void showTrail(Optional<ScopeFact> shown) {
        trail.getChildren()
                .setAll(
                        shown.isEmpty() && only == null
                                ? Ui.fixed("Whole program", "strong")
                                : Ui.rigid(Ui.link("Whole program", () -> go(null, null))));
        shown.ifPresent(inner ->
                addToTrail(Ui.described(Ui.label(new Target.OfScope(inner).name(), "strong"), inner.qualifiedName())));
        if (only != null) {
            addToTrail(Ui.label(Words.title(only), "strong"));
        }
    }

    private void addToTrail(Node link) {
        trail.getChildren().addAll(Ui.icon(Feather.CHEVRON_RIGHT, "scope-icon"), link);
    }
}
