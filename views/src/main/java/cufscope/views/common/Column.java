package cufscope.views.common;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Location;
import cufscope.model.words.FigureWords;
import cufscope.model.words.Words;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A column of a {@link DataTable}.
 *
 * @param share its part of the width, out of about a hundred
 * @param style a class for its cells and its heading
 * @param note a second, fainter line in a cell; empty for none
 */
public record Column<T>(
        String title,
        double share,
        Function<T, String> text,
        Comparator<T> order,
        Function<T, @Nullable Node> graphic,
        String style,
        Function<T, String> note) {
    private static final double PLACE_SHARE = 26;

    public Column(
            String title,
            double share,
            Function<T, String> text,
            Comparator<T> order,
            Function<T, @Nullable Node> graphic,
            String style) {
        this(title, share, text, order, graphic, style, _ -> "");
    }

    public static <T> Column<T> text(String title, double share, Function<T, String> text) {
        return new Column<>(title, share, text, Comparator.comparing(text), _ -> null, "words");
    }

    public static <T> Column<T> code(String title, double share, Function<T, String> text) {
        return new Column<>(title, share, text, Comparator.comparing(text), _ -> null, "code");
    }

    /** Unknown numbers show as "?" and sort lowest. */
    public static <T> Column<T> number(String title, double share, Function<T, @Nullable Long> value) {
        Function<T, String> text = row -> {
            Long number = value.apply(row);
            return number == null ? "?" : Words.number(number);
        };
        Comparator<T> order = Comparator.comparingLong(row -> Objects.requireNonNullElse(value.apply(row), -1L));
        return new Column<>(title, share, text, order, _ -> null, "numeric");
    }

    /** What has no number sorts highest, since it is not small; a null figure is an empty cell. */
    public static <T> Column<T> figure(
            String title, double share, Function<T, @Nullable Figure> figure, Function<Figure, String> wording) {
        Function<T, Optional<Figure>> given = row -> Optional.ofNullable(figure.apply(row));
        return new Column<>(
                title,
                share,
                row -> given.apply(row)
                        .map(found -> FigureWords.cell(found, wording))
                        .orElse(""),
                Comparator.comparingLong(
                        row -> given.apply(row).map(Figure::weight).orElse(-1L)),
                _ -> null,
                "numeric");
    }

    /** The file and the line, over the procedure that holds them. */
    public static <T> Column<T> place(Workspace workspace, Function<T, Location> place) {
        Comparator<T> order = Comparator.comparing(place, Location.ORDER);
        return new Column<>(
                "Place",
                PLACE_SHARE,
                row -> Facts.placeText(workspace.index(), place.apply(row)),
                order,
                _ -> null,
                "place",
                row -> Places.holder(workspace.index(), place.apply(row)));
    }

    public Column<T> withGraphic(Function<T, @Nullable Node> node) {
        return new Column<>(title, share, text, order, node, style, note);
    }

    public Column<T> withNote(Function<T, String> secondLine) {
        return new Column<>(title, share, text, order, graphic, style, secondLine);
    }

    private String wholeText(T row) {
        return (text.apply(row) + " " + note.apply(row)).strip();
    }

    /** The rows that hold every word of the filter in some column, in that order if there is one. */
    public static <T> List<T> arrange(
            List<T> rows, List<Column<T>> columns, String filter, @Nullable Comparator<T> order) {
        Stream<T> kept = rows.stream();
        for (String word : Pattern.compile("\\s+")
                .splitAsStream(filter.strip().toLowerCase(Locale.ROOT))
                .toList()) {
            kept = kept.filter(row -> word.isEmpty()
                    || columns.stream()
                            .anyMatch(column -> column.wholeText(row)
                                    .toLowerCase(Locale.ROOT)
                                    .contains(word)));
        }
        return (order == null ? kept : kept.sorted(order)).toList();
    }

    /** Tab-separated, with a line of headings, as a spreadsheet takes it. */
    public static <T> String asText(List<T> rows, List<Column<T>> columns) {
        StringBuilder text =
                new StringBuilder(columns.stream().map(Column::title).collect(Collectors.joining("\t", "", "\n")));
        for (T row : rows) {
            text.append(
                    columns.stream().map(column -> column.wholeText(row)).collect(Collectors.joining("\t", "", "\n")));
        }
        return text.toString();
    }
}
