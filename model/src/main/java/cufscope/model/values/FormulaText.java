package cufscope.model.values;

import cufscope.model.values.Formula.Symbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a formula as a Fortran expression. */
public final class FormulaText {
    private static final int MAX_SIZE = 2_000;
    private static final Pattern WORD = Pattern.compile("[\\w$]+");

    /** How tightly a text binds. */
    private enum Level {
        LOGICAL,
        RELATION,
        SUM,
        PRODUCT,
        ATOM
    }

    private record Piece(String text, Level level) {
        String at(Level needed) {
            return level.compareTo(needed) < 0 ? "(" + text + ")" : text;
        }
    }

    private final Map<Formula, Formula> plain = new HashMap<>();

    private final Map<String, String> spellings = new HashMap<>();

    private FormulaText() {}

    /** Null if a part of it has no spelling, or it is too long to read. */
    public static @Nullable String of(Formula formula) {
        if (formula instanceof Formula.Constant known) {
            return Long.toString(known.value);
        }
        FormulaText writer = new FormulaText();
        Formula visible = formula.isLocal() ? Formula.UNKNOWN : writer.stripped(formula);
        return visible.isMute() || visible.size() > MAX_SIZE
                ? null
                : writer.spelled(number(visible).text());
    }

    /** Names get their case last, so that it cannot change the order of terms. */
    private String spelled(String text) {
        return spellings.isEmpty()
                ? text
                : WORD.matcher(text)
                        .replaceAll(
                                word -> Matcher.quoteReplacement(spellings.getOrDefault(word.group(), word.group())));
    }

    private void noteSpelling(Name name) {
        if (!name.spelling().equals(name.text())) {
            WORD.matcher(name.spelling())
                    .results()
                    .forEach(word ->
                            spellings.putIfAbsent(name.text().substring(word.start(), word.end()), word.group()));
        }
    }

    /** As a reader sees it: with no guards against overflow or emptiness, and one symbol for each name. */
    public static Formula visible(Formula formula) {
        return new FormulaText().stripped(formula);
    }

    private Formula stripped(Formula formula) {
        Formula known = plain.get(formula);
        if (known == null) {
            known = strip(formula);
            plain.put(formula, known);
        }
        return known;
    }

    private Formula strip(Formula formula) {
        if (formula instanceof Symbol symbol) {
            Name name = symbol.name();
            noteSpelling(name);
            return name.text().isEmpty() && symbol.source() instanceof Symbol.Source.Defined(var definition)
                    ? stripped(definition)
                    : new Symbol(
                            new Name(name.text(), name.spelling(), "", name.declared(), name.kind(), false),
                            0,
                            new Symbol.Source.Written());
        } else if (formula.is(Operator.EXTENT) || formula.is(Operator.WITHIN)) {
            return stripped(formula.operands().getFirst());
        } else if (formula.is(Operator.UNLESS)) {
            return Formula.ONE;
        }
        return formula.is(Operator.OVER)
                        || formula.is(Operator.AGREE)
                        || formula.is(Operator.KEPT)
                        || formula.is(Operator.CONFORM)
                ? Formula.UNKNOWN
                : Algebra.map(formula, this::stripped);
    }

    private static Piece number(Formula formula) {
        if (formula.isTruth() && formula.constant() == null) {
            return call("merge", "1", "0", truth(formula).text());
        }
        return switch (formula) {
            case Formula.Constant known ->
                new Piece(Long.toString(known.value), known.value < 0 ? Level.SUM : Level.ATOM);
            case Symbol symbol -> new Piece(symbol.name().text(), Level.ATOM);
            case Formula.Sum sum -> sum(sum);
            case Formula.Operation operation -> operation(operation);
            default -> new Piece(factors(formula), Level.PRODUCT);
        };
    }

    /** In the order of their names. A quotient is bracketed, since {@code 8*n/2} divides last. */
    private static String factors(Formula term) {
        return Polynomials.factors(term).stream()
                .map(factor -> number(factor).at(Level.ATOM))
                .sorted(Comparator.comparing(FormulaText::letters))
                .collect(Collectors.joining("*"));
    }

    private static String letters(String text) {
        int first = 0;
        while (first < text.length() - 1 && !Character.isLetter(text.charAt(first))) {
            first++;
        }
        return text.substring(first);
    }

    private static Piece sum(Formula.Sum sum) {
        long content = Polynomials.content(sum);
        boolean several = sum.coefficients.length > 1 || sum.offset != 0;
        if (several && content > 1) {
            return new Piece(
                    content + "*" + number(Polynomials.divided(sum, content)).at(Level.ATOM), Level.PRODUCT);
        }
        List<String> terms = new ArrayList<>();
        for (int i = 0; i < sum.coefficients.length; i++) {
            long coefficient = sum.coefficients[i];
            Formula term = sum.operands().get(i);
            terms.add((coefficient < 0 ? "-" : "+")
                    + (Math.abs(coefficient) == 1
                            ? number(term).at(Level.PRODUCT)
                            : Math.abs(coefficient) + "*" + factors(term)));
        }
        terms.sort(Comparator.<String, Character>comparing(term -> term.charAt(0))
                .thenComparing(term -> Character.isDigit(term.charAt(1)))
                .thenComparing(FormulaText::letters));
        if (sum.offset != 0) {
            terms.add(
                    sum.offset > 0 && terms.getFirst().startsWith("-") ? 0 : terms.size(),
                    (sum.offset > 0 ? "+" : "") + sum.offset);
        }
        String text = String.join("", terms);
        return text.startsWith("+")
                ? new Piece(text.substring(1), several ? Level.SUM : Level.PRODUCT)
                : new Piece(text, Level.SUM);
    }

    private static Piece operation(Formula.Operation operation) {
        Piece a = number(operation.operands().get(0));
        Piece b = number(operation.operands().get(1));
        String quotient = "dble(" + a.text() + ")/" + b.at(Level.ATOM);
        return switch (operation.operator) {
            case DIVIDE -> new Piece(a.at(Level.PRODUCT) + "/" + b.at(Level.ATOM), Level.PRODUCT);
            case POWER -> new Piece(a.at(Level.ATOM) + "**" + b.at(Level.ATOM), Level.PRODUCT);
            case CEILING_DIVIDE -> call("ceiling", quotient);
            case FLOOR_DIVIDE -> call("floor", quotient);
            case MERGE ->
                call(
                        "merge",
                        a.text(),
                        b.text(),
                        truth(operation.operands().getLast()).text());
            case BIT_AND -> call("iand", a.text(), b.text());
            case BIT_OR -> call("ior", a.text(), b.text());
            case BIT_XOR -> call("ieor", a.text(), b.text());
            default -> call(operation.operator.name().toLowerCase(Locale.ROOT), a.text(), b.text());
        };
    }

    private static Piece truth(Formula test) {
        List<Formula> operands = test.operands();
        if (test instanceof Formula.Constant known) {
            return new Piece(known.value != 0 ? ".true." : ".false.", Level.ATOM);
        } else if (!test.isTruth()) {
            return new Piece(number(test).text() + "/=0", Level.RELATION);
        } else if (test instanceof Symbol symbol) {
            return new Piece(symbol.name().text(), Level.ATOM);
        } else if (test instanceof Formula.Product) {
            return new Piece(
                    operands.stream()
                            .map(each -> truth(each).at(Level.RELATION))
                            .sorted()
                            .collect(Collectors.joining(".and.")),
                    Level.LOGICAL);
        } else if (test.is(Operator.MERGE)) {
            return call(
                    "merge", operands.stream().map(each -> truth(each).text()).toArray(String[]::new));
        } else if (!test.is(Operator.NOT)) {
            return relation(operands.getFirst(), test.is(Operator.NIL) ? "==" : ">");
        }
        Formula denied = operands.getFirst();
        return denied.is(Operator.NIL) || denied.is(Operator.POSITIVE)
                ? relation(denied.operands().getFirst(), denied.is(Operator.NIL) ? "/=" : "<=")
                : new Piece(".not." + truth(denied).at(Level.ATOM), Level.RELATION);
    }

    /** A difference against zero, with what it subtracts moved to the right. */
    private static Piece relation(Formula difference, String operator) {
        Polynomials right = new Polynomials();
        if (difference instanceof Formula.Sum sum) {
            right.add(Math.max(0, -sum.offset), Formula.ONE);
            for (int i = 0; i < sum.coefficients.length; i++) {
                right.add(Math.max(0, -sum.coefficients[i]), sum.operands().get(i));
            }
        }
        Formula subtracted = right.sum();
        return new Piece(
                number(Algebra.plus(difference, subtracted)).text()
                        + operator
                        + number(subtracted).text(),
                Level.RELATION);
    }

    private static Piece call(String function, String... arguments) {
        return new Piece(function + "(" + String.join(",", arguments) + ")", Level.ATOM);
    }
}
