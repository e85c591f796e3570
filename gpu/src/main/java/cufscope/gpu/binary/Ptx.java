package cufscope.gpu.binary;

import cufscope.gpu.query.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the kernels and variables that PTX text defines. */
final class Ptx {
    private static final Pattern TOKEN = Pattern.compile("\\.[\\w:]++|[\\w$%]++|\\S");
    private static final Pattern VERSION = Pattern.compile("(?m)^[ \\t]*+\\.version\\s++\\d");
    private static final Pattern TYPE = Pattern.compile("\\.(?:[bsuf]|bf)(8|16|32|64|128)(x2)?");

    /** What the driver supplies to any code. */
    private static final List<String> SYSTEM_CALLS = List.of("vprintf", "malloc", "free", "__assertfail");

    /** A declared variable or parameter. */
    record Variable(String name, long bytes, long alignment) {}

    private final List<Listing.Entry> kernels = new ArrayList<>();
    private final List<Listing.Global> globals = new ArrayList<>();
    private String target = "";
    private boolean needsLink;

    private Ptx() {}

    static boolean resembles(String start) {
        return VERSION.matcher(start).find();
    }

    static Listing.Unit read(String text) {
        Ptx ptx = new Ptx();
        List<String> statement = new ArrayList<>();
        Matcher tokens = TOKEN.matcher(outline(text));
        while (tokens.find()) {
            String token = tokens.group();
            if (token.equals(";") || (token.equals("{") && !statement.contains("="))) {
                ptx.define(statement, token.equals("{"));
                statement.clear();
            } else {
                statement.add(token);
            }
        }
        if (statement.contains(".entry")) {
            throw new BadCodeException("it is cut short");
        }
        ptx.define(statement, false);
        return new Listing.Unit(List.of("PTX " + ptx.target), ptx.kernels, ptx.globals, ptx.needsLink);
    }

    /** The text without comments and strings, and with each body or initializer reduced to its opening brace. */
    private static StringBuilder outline(String text) {
        StringBuilder outline = new StringBuilder();
        int depth = 0;
        int at = 0;
        while (at < text.length()) {
            char next = text.charAt(at);
            String closer =
                    text.startsWith("//", at) ? "\n" : text.startsWith("/*", at) ? "*/" : next == '"' ? "\"" : "";
            if (!closer.isEmpty()) {
                int end = text.indexOf(closer, at + closer.length());
                at = end < 0 ? text.length() : end + closer.length();
                next = ' ';
            } else {
                at++;
            }
            if (depth == 0) {
                outline.append(next);
            }
            depth += next == '{' ? 1 : next == '}' ? -1 : 0;
        }
        if (depth != 0) {
            throw new BadCodeException("it is cut short or damaged: its braces do not match");
        }
        return outline;
    }

    /** Directives such as .version and .file end with their line, so a statement may begin with some. */
    private void define(List<String> statement, boolean hasBody) {
        if (statement.contains(".target")) {
            target = statement.get(statement.indexOf(".target") + 1);
        }
        int entry = statement.indexOf(".entry");
        if (entry >= 0 && hasBody) {
            List<String> rest = statement.subList(entry + 2, statement.size());
            List<String> list = rest.contains("(") ? rest.subList(rest.indexOf("(") + 1, rest.indexOf(")")) : List.of();
            List<Variable> parameters = variables(list);
            kernels.add(Variants.entry(
                    statement.get(entry + 1),
                    ParameterBank.open(target).map(bank -> bank.lay(parameters)).toList(),
                    List.of()));
        }
        // An external shared array is only sized by the launch.
        needsLink |= statement.contains(".extern")
                && !statement.contains(".shared")
                && SYSTEM_CALLS.stream().noneMatch(statement::contains);
        int space = Math.max(statement.indexOf(".global"), statement.indexOf(".const"));
        if (entry < 0 && space >= 0 && !statement.contains(".func") && !statement.contains(".extern")) {
            String kind =
                    statement.contains(".managed") ? "managed" : statement.contains(".const") ? "constant" : "global";

            for (Variable variable : variables(statement.subList(space, statement.size()))) {
                if (!variable.name().startsWith("$")) {
                    globals.add(new Listing.Global(variable.name(), kind, variable.bytes()));
                }
            }
        }
    }

    /** Reads names, each with the directives before it and the extents after it. */
    private static List<Variable> variables(List<String> tokens) {
        List<Variable> variables = new ArrayList<>();
        long size = 0;
        long lanes = 1;
        long alignment = 0;
        boolean pointer = false;
        boolean initializer = false;
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            Matcher type = TYPE.matcher(token);
            if (token.equals("=") || token.equals(",") || initializer) {
                initializer = !token.equals(",");
            } else if (token.equals(".param")) {
                lanes = 1;
                alignment = 0;
                pointer = false;
            } else if (token.equals(".ptr")) {
                pointer = true;
            } else if (token.equals(".align") && !pointer) {
                // After .ptr, an alignment is that of what is pointed at.
                alignment = Long.decode(tokens.get(i + 1));
            } else if (token.matches("\\.v[248]")) {
                lanes = Long.parseLong(token.substring(2));
            } else if (type.matches()) {
                size = Long.parseLong(type.group(1)) / (type.group(2) == null ? 8 : 4);
            } else if (token.matches("\\.(tex|surf|sampler)ref")) {
                size = Long.BYTES;
            } else if (token.equals("[") && !tokens.get(i + 1).equals("]")) {
                Variable element = variables.removeLast();
                long bytes = Math.multiplyExact(element.bytes(), Long.decode(tokens.get(i + 1)));
                variables.add(new Variable(element.name(), bytes, element.alignment()));
            } else if (token.equals("[")) {
                Variable unsized = variables.removeLast();
                variables.add(new Variable(unsized.name(), Listing.Global.UNSIZED, unsized.alignment()));
            } else if (Character.isJavaIdentifierStart(token.charAt(0)) || token.startsWith("%")) {
                variables.add(new Variable(token, size * lanes, Math.max(alignment, size * lanes)));
            }
        }
        return variables;
    }
}
