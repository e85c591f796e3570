package cufscope.gpu.binary;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a C++ name in the Itanium mangling, as far as kernels need: namespaces, templates, and parameters that are
 * numbers, classes, or pointers and references to them. Lambdas, expressions and function types are not read.
 */
final class CppName {
    private static final int DEPTH_LIMIT = 64;

    /** A substitution can double a name's length. */
    private static final int LENGTH_LIMIT = 4096;

    private static final Pattern LENGTH = Pattern.compile("L?([1-9]\\d{0,3})");
    private static final Pattern SUBSTITUTION = Pattern.compile("S([0-9A-Z]{0,3})_");
    private static final Pattern TEMPLATE_PARAMETER = Pattern.compile("T(\\d{0,3})_");
    private static final Pattern NUMBER = Pattern.compile("(n?)(\\d+)E");

    private static final String BUILT_IN_CODES = "vbcahstijlmxynofdew";
    private static final List<String> BUILT_IN = List.of(
            "void",
            "bool",
            "char",
            "signed char",
            "unsigned char",
            "short",
            "unsigned short",
            "int",
            "unsigned int",
            "long",
            "unsigned long",
            "long long",
            "unsigned long long",
            "__int128",
            "unsigned __int128",
            "float",
            "double",
            "long double",
            "wchar_t");
    private static final Map<Character, String> DECORATIONS = Map.of('P', "*", 'R', "&", 'O', "&&");
    private static final Map<String, String> LITERAL_SUFFIXES = Map.of(
            "int", "",
            "unsigned int", "u",
            "long", "l",
            "unsigned long", "ul",
            "long long", "ll",
            "unsigned long long", "ull");

    private final String symbol;
    private final List<String> substitutions = new ArrayList<>();

    /** The latest list of template arguments that ended. */
    private List<String> latestArguments = List.of();

    /** The function's own. */
    private List<String> templateArguments = List.of();

    private int at = "_Z".length();
    private int depth;

    private CppName(String symbol) {
        this.symbol = symbol;
    }

    /** As {@code c++filt} spells it, less the result, which for a kernel is void. Empty if it is not read. */
    static Optional<String> read(String symbol) {
        try {
            return symbol.startsWith("_Z") ? Optional.of(new CppName(symbol).function()) : Optional.empty();
        } catch (BadCodeException unread) {
            return Optional.empty();
        }
    }

    private String function() {
        String name = name();
        if (at == symbol.length()) {
            return name;
        }
        if (name.endsWith(">")) {
            templateArguments = latestArguments;
            type();
        }
        if (symbol.substring(at).equals("v")) {
            return name + "()";
        }
        String parameters = type();
        while (at < symbol.length()) {
            parameters = bounded(parameters + ", " + type());
        }
        return name + "(" + parameters + ")";
    }

    /** Each prefix of a name can be referred to later. The whole can only if it is a type, which the caller knows. */
    private String name() {
        boolean nested = take("N");
        boolean referred = !symbol.startsWith("St", at) && peek() == 'S';
        String name = referred ? substitution() : (take("St") ? "std::" : "") + identifier();
        while (nested ? !take("E") : at < symbol.length() && peek() == 'I' && !name.endsWith(">")) {
            if (!referred) {
                substitutions.add(name);
            }
            referred = false;
            name = bounded(take("I") ? name + instance() : name + "::" + identifier());
        }
        return name;
    }

    private String identifier() {
        int length = Integer.parseInt(match(LENGTH).group(1));
        require(length <= symbol.length() - at);
        at += length;
        String identifier = symbol.substring(at - length, at);
        return identifier.startsWith("_GLOBAL__N") ? "(anonymous namespace)" : identifier;
    }

    private String instance() {
        String list = arguments();
        return "<" + list + (list.endsWith(">") ? " >" : ">");
    }

    private String arguments() {
        require(++depth < DEPTH_LIMIT);
        List<String> arguments = new ArrayList<>();
        String list = "";
        while (!take("E")) {
            String argument = take("L") ? literal() : take("J") ? arguments() : type();
            arguments.add(argument);
            list = bounded(list + (list.isEmpty() || argument.isEmpty() ? "" : ", ") + argument);
        }
        latestArguments = arguments;
        depth--;
        return list;
    }

    private String literal() {
        String type = type();
        Matcher number = match(NUMBER);
        String value = (number.group(1).isEmpty() ? "" : "-") + number.group(2);
        if (type.equals("bool")) {
            return String.valueOf(!value.equals("0"));
        }
        String suffix = LITERAL_SUFFIXES.get(type);
        return suffix == null ? "(" + type + ")" + value : value + suffix;
    }

    private String type() {
        int builtIn = BUILT_IN_CODES.indexOf(peek());
        if (builtIn >= 0) {
            at++;
            return BUILT_IN.get(builtIn);
        }
        Matcher reference = SUBSTITUTION.matcher(symbol).region(at, symbol.length());
        if (reference.lookingAt() && !symbol.startsWith("I", reference.end())) {
            return substitution();
        }
        require(++depth < DEPTH_LIMIT);
        String type = bounded(newType());
        depth--;
        substitutions.add(type);
        return type;
    }

    private String newType() {
        String decoration = DECORATIONS.get(peek());
        if (decoration != null) {
            at++;
            String inner = type();
            // A reference to a reference is one reference, and to an rvalue only if both are.
            return !inner.endsWith("&")
                    ? inner + decoration
                    : inner.endsWith("&&") && decoration.equals("&") ? inner.substring(0, inner.length() - 1) : inner;
        }
        if (peek() == 'T') {
            return numbered(templateArguments, match(TEMPLATE_PARAMETER).group(1), 10);
        }
        String qualifiers = take("r") ? " restrict" : "";
        qualifiers = (take("V") ? " volatile" : "") + qualifiers;
        qualifiers = (take("K") ? " const" : "") + qualifiers;
        return qualifiers.isEmpty() ? name() : type() + qualifiers;
    }

    private String substitution() {
        return numbered(substitutions, match(SUBSTITUTION).group(1), 36);
    }

    /** The first has no number, and the second has 0. */
    private static String numbered(List<String> earlier, String number, int radix) {
        int position = number.isEmpty() ? 0 : Integer.parseInt(number, radix) + 1;
        require(position < earlier.size());
        return earlier.get(position);
    }

    private char peek() {
        require(at < symbol.length());
        return symbol.charAt(at);
    }

    private boolean take(String code) {
        boolean there = symbol.startsWith(code, at);
        at += there ? code.length() : 0;
        return there;
    }

    private Matcher match(Pattern pattern) {
        Matcher matcher = pattern.matcher(symbol).region(at, symbol.length());
        require(matcher.lookingAt());
        at = matcher.end();
        return matcher;
    }

    private static String bounded(String text) {
        require(text.length() <= LENGTH_LIMIT);
        return text;
    }

    private static void require(boolean readable) {
        if (!readable) {
            throw new BadCodeException("a name in it is not read");
        }
    }
}
