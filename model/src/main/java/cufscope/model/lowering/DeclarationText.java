package cufscope.model.lowering;

import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Attribute.Kind;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.TypeSpec;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers what several statements say about a variable into one declaration. */
public final class DeclarationText {
    private static final Set<Kind> UNSPELT = EnumSet.of(
            Kind.COMMON, Kind.EQUIVALENCE, Kind.DATA, Kind.CRAY_POINTEE, Kind.PUBLIC, Kind.PRIVATE, Kind.ENUMERATOR);

    private DeclarationText() {}

    public static String of(Variable variable) {
        StringBuilder text = new StringBuilder(type(variable));
        for (Attribute attribute : variable.attributes()) {
            if (!UNSPELT.contains(attribute.kind())) {
                text.append(", ").append(attribute(attribute));
            }
        }
        return text.append(" :: ")
                .append(variable.spelling())
                .append(dimensions(variable))
                .toString();
    }

    static String type(Variable variable) {
        if (variable.typeSpec() instanceof TypeSpec.ProcedureInterface declared) {
            return "procedure("
                    + (declared.name() == null ? "" : declared.name().name()) + ")";
        } else if (variable.isProcedure() && variable.typeSpec() == null) {
            return "procedure()";
        } else if (variable.typeSpec() instanceof TypeSpec.Intrinsic written
                && written.kind() != null
                && variable.type().kind() == 0) {
            return written.category().spelling() + "(" + compact(variable, written.kind()) + ")";
        }
        Expr length = variable.length();
        String spelling = variable.type().spelling();
        return length != null && spelling.startsWith("character(*")
                ? "character(" + compact(variable, length) + spelling.substring("character(*".length())
                : spelling;
    }

    static String attribute(Attribute attribute) {
        return switch (attribute.kind()) {
            case INTENT_IN -> "intent(in)";
            case INTENT_OUT -> "intent(out)";
            case INTENT_INOUT -> "intent(inout)";
            case BIND -> "bind(c)";
            default ->
                attribute.kind().name().toLowerCase(Locale.ROOT) + (attribute.isMarkedImplicit() ? "(implicit)" : "");
        };
    }

    private static String dimensions(Variable variable) {
        return variable.dimensionSyntax().isEmpty()
                ? ""
                : variable.dimensionSyntax().stream()
                        .map(variable.tree()::squeezedText)
                        .collect(Collectors.joining(",", "(", ")"));
    }

    static String compact(Variable variable, Node node) {
        return variable.tree().compactText(node);
    }
}
