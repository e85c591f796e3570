package cufscope.app.report;

import cufscope.app.cli.Text;
import cufscope.model.facts.Space;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes HTML in which every text is escaped. An element is named like a selector: {@code td.number}. */
record Html(PrintWriter out) {

    Html element(String selector, Runnable content) {
        return styled(selector, "", content);
    }

    /** An element that a {@link #link} can lead to. The anchor is not escaped, so it must be a plain word. */
    Html anchored(String selector, String anchor, Runnable content) {
        return styled(selector, " id=\"" + anchor + "\"", content);
    }

    Html link(String anchor, String text) {
        return styled("a", " href=\"#" + anchor + "\"", () -> text(text));
    }

    Html text(String selector, Object text) {
        return element(selector, () -> text(text));
    }

    Html text(Object text) {
        out.print(Text.printable(text.toString())
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
        return this;
    }

    /** An element whose share of its row follows a number. */
    Html weighted(String selector, long weight, Runnable content) {
        return styled(selector, " style=\"flex-grow:" + weight + "\"", content);
    }

    <T> Html table(String headings, Collection<T> rows, Consumer<T> cells) {
        return rows.isEmpty()
                ? this
                : element("table", () -> {
                    element("thead", () -> element("tr", () -> headings.lines().forEach(title -> text("th", title))));
                    element("tbody", () -> rows.forEach(row -> element("tr", () -> cells.accept(row))));
                });
    }

    Html badge(Space space) {
        return text("b.badge." + space.spelling(), space.letter());
    }

    private Html styled(String selector, String attributes, Runnable content) {
        int dot = selector.indexOf('.');
        String tag = dot < 0 ? selector : selector.substring(0, dot);
        String classes =
                dot < 0 ? "" : " class=\"" + selector.substring(dot + 1).replace('.', ' ') + "\"";
        out.print("<" + tag + classes + attributes + ">");
        content.run();
        out.print("</" + tag + (tag.equals("tr") || tag.equals("div") || tag.equals("section") ? ">\n" : ">"));
        return this;
    }
}
