package cufscope.views.navigate;

import cufscope.model.facts.Location;
import cufscope.model.facts.Use;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.index.Usage;
import cufscope.model.words.Words;
import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TreeCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A file with its number of hits, or a hit: its line with the match marked, and its procedure or what it does there. */
final class PlaceCell extends TreeCell<PlaceCell.Row> {
    sealed interface Row {}

    record OfFile(String path, int hits) implements Row {}

    record OfHit(PlaceList.Hit hit) implements Row {}

    /** How much of a long line stands before the match. */
    private static final int LEAD = 18;

    private final Supplier<Index> index;

    PlaceCell(Supplier<Index> index) {
        this.index = index;
        // A long line is cut short instead of making the list scroll sideways.
        setPrefWidth(0);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setOnMouseEntered(_ -> setTooltip(getItem() == null ? null : Ui.tooltip(getAccessibleText())));
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(
                switch (row) {
                    case null -> null;
                    case OfFile file -> file(file);
                    case OfHit(var hit) -> hit(hit);
                });
    }

    private Node file(OfFile file) {
        Label path = Facts.filling(Ui.label(file.path(), "strong"));
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        setAccessibleText(file.path());
        return Ui.row(path, Ui.fixed(Words.number(file.hits()), "caption"));
    }

    private Node hit(PlaceList.Hit hit) {
        String line = hit.line();
        Location place = hit.place();
        int start = Math.min(place.column() - 1, line.length());
        int end = Math.min(start + place.length(), line.length());
        String before = line.substring(0, start).stripLeading();
        Label rest = Facts.filling(Ui.label(line.substring(end), "mono"));
        rest.setPrefWidth(0);
        HBox code = Ui.styled(
                new HBox(
                        Ui.label(
                                before.length() > LEAD ? "…" + before.substring(before.length() - LEAD) : before,
                                "mono"),
                        Ui.fixed(line.substring(start, end), "mono", "hit-match"),
                        rest),
                "hit-code");
        String procedure = index.get()
                .scopeOf(new Target.OfPlace(place))
                .map(scope -> new Target.OfScope(scope).name())
                .orElse("");
        String access = hit.uses().stream().map(PlaceCell::access).distinct().collect(Collectors.joining(", "));
        setAccessibleText(line.strip()
                + (procedure.isEmpty() ? "" : "\nIn " + procedure)
                + hit.uses().stream()
                        .filter(Usage::throughDummy)
                        .map(use -> ", as the dummy " + use.name())
                        .findFirst()
                        .orElse("")
                + (access.isEmpty() ? "" : ": " + access));
        return Ui.row(
                Ui.fixed(Integer.toString(place.line()), "caption", "hit-line"),
                Facts.filling(code),
                Ui.label(access.isEmpty() ? procedure : access, "caption", "hit-note"));
    }

    private static String access(Usage use) {
        return use.side().spelling() + " "
                + (use.access() == Use.Access.READWRITE
                        ? "update"
                        : use.access().spelling());
    }
}
