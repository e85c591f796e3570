package cufscope.app.report;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Gathers a page's sections before any is written, so that a table of contents can come first. */
final class HtmlSections {
    private final Map<String, Runnable> byTitle = new LinkedHashMap<>();

    void add(String title, Runnable content) {
        byTitle.put(title, content);
    }

    void print(Html html) {
        html.element("nav", () -> {
            html.text("h2", "Contents");
            html.element(
                    "ol",
                    () -> byTitle.keySet().forEach(title -> html.element("li", () -> html.link(anchor(title), title))));
        });
        html.element(
                "main",
                () -> byTitle.forEach((title, content) -> html.anchored("section", anchor(title), () -> {
                    html.text("h2", title);
                    content.run();
                })));
    }

    private static String anchor(String title) {
        return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", "-");
    }
}
