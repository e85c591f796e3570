package cufscope.model.facts;

/**
 * Something said about a program: a record of the package {@code messages}.
 *
 * <p>A field's type says how private it is. Source is an {@code Excerpt} or a {@code RawText}, and a path is a
 * {@code FileName} or an {@code IncludeName}, also inside a list or another message. A {@code String} is only ever a
 * name, a keyword or a type's spelling.
 */
public interface Message {
    /** For people to read. Code tells messages apart by their types and fields, never by this. */
    String text();

    /** The same, with any advice in the terms of a medium. {@link #text()} has those of the command line. */
    default String text(Medium medium) {
        return text();
    }
}
