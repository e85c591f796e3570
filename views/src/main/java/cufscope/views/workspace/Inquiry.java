package cufscope.views.workspace;

/** What can be asked about any name. */
public enum Inquiry {
    DEFINITION("Definition", "Shortcut+B"),
    USES("Uses", "Shortcut+U"),
    CALLERS("Callers", "Shortcut+H"),
    CALLEES("Callees", "Shortcut+J");

    private final String title;
    private final String keys;

    Inquiry(String title, String keys) {
        this.title = title;
        this.keys = keys;
    }

    public String title() {
        return title;
    }

    public String keys() {
        return keys;
    }

    /** Such as "Uses of flux". */
    public String about(String name) {
        return title + " of " + name;
    }
}
