package cufscope.app.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Analysis;
import cufscope.model.facts.Examination;
import cufscope.model.facts.Use;
import cufscope.model.facts.WarpPattern;
import cufscope.model.messages.Prose;
import cufscope.model.options.GpuLimits;
import cufscope.model.options.Options;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the edge records against the facts' own declarations, so that it needs no program with a fact of every kind. */
class EdgeTest {
    /** A live GPU's limits, the options of a single file, and the means to examine a kernel again. */
    private static final Set<Class<?>> NOT_STORED = Set.of(GpuLimits.class, Options.class, Examination.Replay.class);

    private boolean sparse;
    private int variant;
    private long counter;

    /** A sparse fact has every null that it may have. The variant picks among a sealed type's records. */
    @ParameterizedTest
    @CsvSource({"false, 0", "false, 1", "false, 2", "false, 3", "false, 4", "true, 0", "true, 1"})
    void everyComponentOfEveryFactIsStored(boolean sparse, int variant) throws IOException {
        this.sparse = sparse;
        this.variant = variant;
        StoredAnalysis.visit(new StoredAnalysis.Visitor() {
            @Override
            public <T> List<T> list(String name, Class<T> type, Class<?> stored, Function<Analysis, List<T>> getter)
                    throws IOException {
                T fact = type.cast(made(type, 0));
                String json = StoredJson.MAPPER.writeValueAsString(Edge.PLAIN.convert(fact, stored));

                assertThat(Edge.PLAIN.convert(StoredJson.MAPPER.readValue(json, stored), type))
                        .isEqualTo(fact);
                return List.of(fact);
            }
        });
    }

    private Object made(Type type, int depth) {
        counter++;
        if (type instanceof ParameterizedType collection) {
            Type[] parts = collection.getActualTypeArguments();
            if (collection.getRawType() == Map.class) {
                return sparse ? Map.of() : Map.of(made(parts[0], depth), made(parts[1], depth));
            }
            List<Object> elements = sparse && variant == 0 ? List.of() : List.of(made(parts[0], depth));
            return collection.getRawType() == Set.class ? Set.copyOf(elements) : elements;
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return plain.getEnumConstants()[(int) (counter % plain.getEnumConstants().length)];
        } else if (plain.isSealed()) {
            return made(plain.getPermittedSubclasses()[variant % plain.getPermittedSubclasses().length], depth);
        } else if (plain.isRecord()) {
            return record(plain, depth);
        }
        return switch (plain.getSimpleName()) {
            case "String" -> "text " + counter;
            case "Path" -> Path.of("folder" + counter);
            case "Message" -> new Prose("text " + counter, "redacted");
            case "int", "Integer" -> Integer.valueOf((int) counter);
            case "long", "Long" -> Long.valueOf(counter << 32);
            case "boolean" -> true;
            default -> throw new AssertionError("a fact holds a " + plain);
        };
    }

    private Object record(Class<?> type, int depth) {
        RecordComponent[] components = type.getRecordComponents();
        Object[] values = Stream.of(components)
                .map(component -> component.getAnnotatedType().isAnnotationPresent(Nullable.class)
                                && (sparse || depth > 6 || NOT_STORED.contains(component.getType()))
                        ? null
                        : made(component.getGenericType(), depth + 1))
                .toArray();
        if (type == Use.class) {
            values[3] = 0; // its part must lie in its path
        } else if (type == WarpPattern.Hit.class) {
            values[0] = WarpPattern.LANES - 1;
        }
        try {
            return type.getDeclaredConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError(type.getName(), failure);
        }
    }
}
