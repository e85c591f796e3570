package cufscope.app.bundle;

import cufscope.app.bundle.StoredText.Sentence;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Message;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.Transfer;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.FileName;
import cufscope.model.messages.IncludeName;
import cufscope.model.messages.Prose;
import cufscope.model.messages.RawText;
import cufscope.model.words.Redaction;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a bundle keeps of each kind of text: no folder or user of this machine, and source text only on request. Names
 * are facts of the analysis; anything longer is source.
 *
 * @param paths null leaves them as they are
 */
record Privacy(boolean withSources, @Nullable RelativePaths paths) {
    static final Privacy NONE = new Privacy(true, null);

    private static final Pattern NAME = Pattern.compile("([A-Za-z_][\\w$%]*)?");
    private static final Pattern GEOMETRY = Pattern.compile("\\*|\\d+");

    String path(String path) {
        return paths == null ? path : paths.of(path);
    }

    String folder(String path) {
        return paths == null ? path : paths.ofFolder(path);
    }

    String includeName(String name) {
        return paths == null ? name : paths.ofIncludeName(name);
    }

    String setting(String text) {
        return paths == null ? text : paths.ofSetting(text);
    }

    String listing(String text) {
        return withSources ? text : "";
    }

    String expression(String text) {
        return withSources || NAME.matcher(text).matches() ? text : Redaction.MARK;
    }

    String operand(String text) {
        return GEOMETRY.matcher(text).matches() ? text : expression(text);
    }

    String fortran(String text) {
        return withSources ? text : Parentheses.withoutExpressions(text);
    }

    /** With sources it is worded twice, so that a bundle that is opened can be saved without them. */
    Sentence sentence(Message message) {
        String redacted = ((Message) new Privacy(false, paths).field(message)).text();
        String text = withSources ? ((Message) field(message)).text() : redacted;
        return new Sentence(text, text.equals(redacted) ? null : redacted);
    }

    /** A fact less the parts that go whole. */
    Object fact(Object fact) {
        return switch (fact) {
            case FileFact file -> file(file);
            case Diagnostic problem
            when !withSources && problem.remedy() != null ->
                problem.withRemedy(new Remedy(problem.remedy().title(), List.of()));
            // With no text it is named by its clause and its variable, which are facts.
            case Transfer copy
            when !withSources && copy.clause() != null ->
                new Transfer(
                        copy.id(),
                        copy.location(),
                        copy.scope(),
                        "",
                        copy.routine(),
                        copy.clause(),
                        copy.kind(),
                        copy.from(),
                        copy.to(),
                        copy.fill(),
                        copy.size(),
                        copy.pieces(),
                        copy.times(),
                        copy.implicit(),
                        copy.loopDepth(),
                        copy.reasons());
            default -> fact;
        };
    }

    /** The places of all names in a file would spell out its statements. */
    private FileFact file(FileFact file) {
        FileUses uses = file.uses();
        return withSources
                ? file
                : new FileFact(
                        file.path(),
                        file.form(),
                        file.memory(),
                        file.text(),
                        file.lines(),
                        file.unparsed(),
                        file.fragment(),
                        file.commanded(),
                        file.options(),
                        file.inactive(),
                        List.of(),
                        new FileUses(
                                uses.device(),
                                null,
                                uses.deviceCalls(),
                                List.of(),
                                List.of(),
                                uses.extensions(),
                                uses.renames()));
    }

    /** A message, or one of its fields, as its type says that it may be kept. */
    private Object field(Object value) {
        return switch (value) {
            case Excerpt(String source) -> new Excerpt(expression(source));
            case RawText(String text) -> withSources || text.isEmpty() ? value : new RawText(Redaction.MARK);
            case FileName(String path) -> new FileName(path(path));
            case IncludeName(String name) -> new IncludeName(includeName(name));
            case Prose prose -> withSources ? prose : new Prose(prose.redacted(), prose.redacted());
            case List<?> list -> list.stream().map(this::field).toList();
            case Message message -> fieldByField(message);
            default -> value;
        };
    }

    private Object fieldByField(Message message) {
        RecordComponent[] components = message.getClass().getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        @Nullable Object[] fields = new Object[components.length];
        try {
            for (int i = 0; i < components.length; i++) {
                Object given = components[i].getAccessor().invoke(message);
                types[i] = components[i].getType();
                fields[i] = given == null ? null : field(given);
            }
            return message.getClass().getConstructor(types).newInstance(fields);
        } catch (ReflectiveOperationException noPublicRecord) {
            throw new IllegalStateException(noPublicRecord);
        }
    }
}
