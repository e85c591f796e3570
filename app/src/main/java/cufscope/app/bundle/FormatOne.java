package cufscope.app.bundle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cufscope.model.words.Redaction;
import java.util.Map;
import java.util.Set;

/** Brings a record of format 1 to the shape of format 2. */
final class FormatOne {
    /** The keys that held a message, and the key that each has now. */
    private static final Map<String, String> MESSAGES = Map.of(
            "message", "content", "mismatch", "misfit", "failure", "misfit", "explanation", "why", "unknown", "why");

    /** The keys whose objects held their message under {@code text}. */
    private static final Set<String> REASONS = Set.of("reasons", "notes", "trace", "definesCuda", "otherProfiles");

    /** Format 1 let source through in the messages of these. */
    private static final Set<String> QUOTING = Set.of("preprocessor-error", "syntax-error");

    /** Its messages have no fields, so one that may quote source can only be withheld whole. */
    private final boolean mayQuote;

    private FormatOne(boolean mayQuote) {
        this.mayQuote = mayQuote;
    }

    static void upgrade(String list, int position, ObjectNode record, boolean withSources) {
        new FormatOne(withSources || QUOTING.contains(record.path("code").asText())).rename(list, record);
        switch (list) {
            case "options" -> record.putObject("scenario");

            case "files" -> record.putObject("uses").put("withHost", false);
            case "calls" -> site(list, position, record);
            case "allocations" -> {
                site(list, position, record);
                figure(record, "bytes", "size");
            }
            case "transfers" -> {
                site(list, position, record);
                figure(record, "bytes", "size");
                figure(record, "pieces", "pieces");
                record.put("fill", false)
                        .put("kind", record.path("kind").asText().replace('_', '-'));
            }
            default -> {}
        }
    }

    /** {@code key} is the one that the node lies under. */
    private void rename(String key, JsonNode node) {
        node.forEachEntry(this::rename);
        if (!(node instanceof ObjectNode object)) {
            node.forEach(element -> rename(key, element));
            return;
        }
        if (object.has("at")) {
            object.set(key.equals("via") ? "place" : "location", object.remove("at"));
        }
        MESSAGES.forEach((old, now) -> sentence(object, old, now));
        if (REASONS.contains(key)) {
            sentence(object, "text", "message");
        } else if (key.equals("values")) {
            figure(object, "number", "figure");
        }
    }

    private void sentence(ObjectNode object, String old, String now) {
        JsonNode text = object.remove(old);
        if (text != null && !text.isNull()) {
            object.putObject(now)
                    .put("redacted", mayQuote ? Redaction.MARK : null)
                    .set("text", text);
        }
    }

    private static void site(String list, int position, ObjectNode record) {
        record.putObject("id")
                .put("unit", record.path("scope").path("unit").asText())
                .put("name", list + "@" + position);
        figure(record, "times", "times");
    }

    /** A number, or its absence, becomes a figure. */
    private static void figure(ObjectNode object, String old, String now) {
        JsonNode number = object.remove(old);
        if (number == null || number.isNull()) {
            object.putObject(now).put("doubt", "not-followed");
        } else {
            object.putObject(now)
                    .put("formula", number.asText())
                    .<ObjectNode>set("value", number)
                    .set("atMost", number);
        }
    }
}
