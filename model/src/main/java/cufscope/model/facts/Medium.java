package cufscope.model.facts;

/** Where a message is read, which decides how its advice names a setting. */
public enum Medium {
    /** By its flag. */
    COMMAND_LINE,
    /** By its control. */
    WINDOW,
    /** By its key in the project file, which is all that a language server's user has. */
    EDITOR
}
