package cufscope.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import cufscope.model.facts.NameCase;
import cufscope.model.options.Spelled;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Streams one JSON object, key by key, so that each published name is spelt out where it is written. */
public final class Json {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    private final JsonGenerator generator;

    private Json(JsonGenerator generator) {
        this.generator = generator;
    }

    public static void print(PrintWriter out, Consumer<Json> members) {
        try (JsonGenerator generator = FACTORY.createGenerator(out)) {
            generator.setPrettyPrinter(layout());
            new Json(generator).braces(members);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        out.print('\n');
    }

    /** The value is null, a string, number or boolean, a {@link Spelled} constant, or an iterable of those. */
    public Json put(String key, @Nullable Object value) {
        return write(() -> {
            generator.writeFieldName(key);
            plain(value);
        });
    }

    /** A name, a text that is made of names, or a list of those: in lower case, as scripts match it. */
    public Json putName(String key, @Nullable Object names) {
        return put(key, folded(names));
    }

    private static @Nullable Object folded(@Nullable Object names) {
        return switch (names) {
            case String name -> NameCase.folded(name);
            case List<?> list -> list.stream().map(Json::folded).toList();
            case null, default -> names;
        };
    }

    /** Leaves the key out if the value is null. */
    public Json putPresent(String key, @Nullable Object value) {
        return value == null ? this : put(key, value);
    }

    public Json object(String key, Consumer<Json> members) {
        return write(() -> {
            generator.writeFieldName(key);
            braces(members);
        });
    }

    public <T> Json objectOrNull(String key, @Nullable T value, Consumer<T> members) {
        return value == null ? put(key, null) : object(key, _ -> members.accept(value));
    }

    /** An array with one object for each element, whose keys {@code members} puts. */
    public <T> Json objects(String key, Iterable<T> elements, Consumer<T> members) {
        return write(() -> {
            generator.writeArrayFieldStart(key);
            for (T element : elements) {
                braces(_ -> members.accept(element));
            }
            generator.writeEndArray();
        });
    }

    private void braces(Consumer<Json> members) throws IOException {
        generator.writeStartObject();
        members.accept(this);
        generator.writeEndObject();
    }

    private void plain(@Nullable Object value) throws IOException {
        switch (value) {
            case Spelled constant -> generator.writeString(constant.spelling());
            case String text when hasHighControl(text) -> escaped(text);
            case Iterable<?> elements -> {
                generator.writeStartArray();
                for (Object element : elements) {
                    plain(element);
                }
                generator.writeEndArray();
            }
            case null, default -> generator.writeObject(value);
        }
    }

    /** JSON lets the control characters above the blank stand, but a terminal obeys them. */
    private static boolean hasHighControl(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ' && Character.isISOControl(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private void escaped(String text) throws IOException {
        generator.setHighestNonEscapedChar('~').writeString(text);
        generator.setHighestNonEscapedChar(0);
    }

    private Json write(Step step) {
        try {
            step.run();
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static DefaultPrettyPrinter layout() {
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }

    private interface Step {
        void run() throws IOException;
    }
}
