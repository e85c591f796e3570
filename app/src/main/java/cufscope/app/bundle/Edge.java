package cufscope.app.bundle;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import cufscope.app.bundle.StoredText.Expression;
import cufscope.app.bundle.StoredText.FilePath;
import cufscope.app.bundle.StoredText.Fortran;
import cufscope.app.bundle.StoredText.Listing;
import cufscope.app.bundle.StoredText.Operand;
import cufscope.app.bundle.StoredText.Sentence;
import cufscope.app.bundle.StoredText.Setting;
import cufscope.app.bundle.StoredText.Written;
import cufscope.model.facts.Activity;
import cufscope.model.facts.Examination;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Message;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Pass;
import cufscope.model.facts.WarpPattern;
import cufscope.model.messages.Prose;
import cufscope.model.options.Scenario;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/**
 * Turns facts into edge records and back, component by component of the same name. It throws where one side has a
 * component that the other lacks, so no fact is lost in silence. If a fact's component is renamed, a mix-in here must
 * keep the stored name.
 */
final class Edge {
    /** For what is stored or read as it is. */
    static final Edge PLAIN = new Edge(Privacy.NONE);

    private final ObjectMapper mapper;

    @JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
    @JsonSubTypes({@JsonSubTypes.Type(ParameterBlock.Known.class), @JsonSubTypes.Type(ParameterBlock.Unknown.class)})
    private interface Blocks {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Activity.Enter.class, name = "enter"),
        @JsonSubTypes.Type(value = Activity.Launch.class, name = "launch"),
        @JsonSubTypes.Type(value = Activity.Move.class, name = "move"),
        @JsonSubTypes.Type(value = Activity.Allocate.class, name = "allocate")
    })
    private interface Activities {}

    /** A live GPU's limits belong to the machine. */
    @JsonIgnoreProperties("limits")
    private interface Scenarios {}

    /** Only a compiler has use for them, and a build's flags may hold anything. */
    @JsonIgnoreProperties("options")
    private interface Sources {}

    /** A bundle holds no code to evaluate again. */
    @JsonIgnoreProperties("replay")
    private interface Examinations {}

    /** Text passes through the privacy on its way into an edge record, as the type of its field there decides. */
    Edge(Privacy privacy) {
        SimpleModule texts = new SimpleModule()
                .addDeserializer(FilePath.class, from(String.class, text -> new FilePath(privacy.path(text))))
                .addDeserializer(
                        StoredText.Folder.class,
                        from(String.class, text -> new StoredText.Folder(privacy.folder(text))))
                .addDeserializer(Written.class, from(String.class, text -> new Written(privacy.includeName(text))))
                .addDeserializer(Expression.class, from(String.class, text -> new Expression(privacy.expression(text))))
                .addDeserializer(Operand.class, from(String.class, text -> new Operand(privacy.operand(text))))
                .addDeserializer(Fortran.class, from(String.class, text -> new Fortran(privacy.fortran(text))))
                .addDeserializer(Listing.class, from(String.class, text -> new Listing(privacy.listing(text))))
                .addDeserializer(Setting.class, from(String.class, text -> new Setting(privacy.setting(text))))
                .addSerializer(Message.class, to(Message.class, Sentence.class, privacy::sentence))
                .addDeserializer(
                        Message.class,
                        from(
                                Sentence.class,
                                sentence -> new Prose(
                                        sentence.text(),
                                        Objects.requireNonNullElse(sentence.redacted(), sentence.text()))))
                .addSerializer(FileUses.class, to(FileUses.class, UseTable.class, UseTable::of))
                .addDeserializer(FileUses.class, from(UseTable.class, UseTable::uses))
                .addSerializer(Pass.class, to(Pass.class, SplitPass.class, SplitPass::of))
                .addDeserializer(Pass.class, from(SplitPass.class, SplitPass::joined))
                .addSerializer(WarpPattern.Warp.class, to(WarpPattern.Warp.class, PackedWarp.class, PackedWarp::of))
                .addDeserializer(WarpPattern.Warp.class, from(PackedWarp.class, PackedWarp::warp))
                .addSerializer(Path.class, ToStringSerializer.instance)
                .addDeserializer(Path.class, from(String.class, Path::of));
        mapper = StoredJson.builder()
                .addModule(texts)
                .addMixIn(ParameterBlock.class, Blocks.class)
                .addMixIn(Activity.class, Activities.class)
                .addMixIn(Scenario.class, Scenarios.class)
                .addMixIn(FileFact.class, Sources.class)
                .addMixIn(Examination.class, Examinations.class)
                .build();
    }

    <T> T convert(Object value, Class<T> type) {
        return mapper.convertValue(value, type);
    }

    private static <S, T> StdDelegatingSerializer to(Class<S> fact, Class<T> stored, Function<S, T> conversion) {
        return new StdDelegatingSerializer(fact, new Through<>(fact, stored, conversion));
    }

    private static <S, T> StdDelegatingDeserializer<T> from(Class<S> stored, Function<S, T> conversion) {
        return new StdDelegatingDeserializer<>(new Through<>(stored, Object.class, conversion));
    }

    private record Through<S, T>(Class<S> from, Class<?> to, Function<S, T> conversion) implements Converter<S, T> {
        @Override
        public T convert(S value) {
            return conversion.apply(value);
        }

        @Override
        public JavaType getInputType(TypeFactory types) {
            return types.constructType(from);
        }

        @Override
        public JavaType getOutputType(TypeFactory types) {
            return types.constructType(to);
        }
    }
}
