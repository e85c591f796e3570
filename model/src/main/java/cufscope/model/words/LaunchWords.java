package cufscope.model.words;

import cufscope.model.facts.Activity;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Geometry;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operands between chevrons, in words. */
public final class LaunchWords {
    private static final Pattern STARS = Pattern.compile("[(*, )]+");

    private LaunchWords() {}

    /** "4 × 4 blocks of 16 × 16 threads". */
    public static String brief(Geometry geometry) {
        return brief(figures(geometry.grid()), figures(geometry.block()), geometry);
    }

    /** The same for a launch as one pass makes it; the geometry is a kernel loop's. */
    public static String brief(Activity.Launch launch, @Nullable Geometry loop) {
        return brief(launch.grid(), launch.block(), loop);
    }

    /** Whether it is left to the compiler: {@code *} or {@code (*,*)}. */
    public static boolean isAutomatic(Geometry.Operand operand) {
        return STARS.matcher(operand.text()).matches();
    }

    private static String brief(List<Figure> grid, List<Figure> block, @Nullable Geometry written) {
        boolean anyGrid =
                written != null && isAutomatic(written.grid()) && grid.stream().anyMatch(FigureWords::isBlank);
        boolean anyBlock = written != null && isAutomatic(written.block());
        if (anyBlock && (anyGrid || grid.isEmpty())) {
            return "automatic grid and block";
        }
        return (anyGrid ? "automatic grid, blocks" : extent(grid, "block")) + " of "
                + (anyBlock ? "automatic size" : extent(block, "thread"));
    }

    /** "16 × 16 threads". */
    public static String extent(Geometry.Operand operand, String unit) {
        return isAutomatic(operand) ? "automatic " + unit + "s" : extent(figures(operand), unit);
    }

    /** "16 × 16 = 256 threads". */
    public static String total(Geometry.Operand operand, String unit) {
        Long product = operand.product();
        List<String> extents = extents(figures(operand));
        return product != null && extents.size() > 1
                ? String.join(" × ", extents) + " = " + Words.count(product, unit)
                : extent(operand, unit);
    }

    /** As written, each operand with what is known of it: {@code <<<grid = 4x4, 256>>>}. */
    public static String chevrons(Geometry geometry) {
        return Stream.of(geometry.grid(), geometry.block(), geometry.sharedBytes(), geometry.stream())
                .filter(Objects::nonNull)
                .map(LaunchWords::operand)
                .collect(Collectors.joining(", ", "<<<", ">>>"));
    }

    public static List<Figure> figures(Geometry.Operand operand) {
        return operand.values().stream().map(Geometry.Value::figure).toList();
    }

    private static String operand(Geometry.Operand operand) {
        List<Figure> figures = significant(figures(operand));
        if (figures.isEmpty()
                || figures.stream().anyMatch(figure -> figure.value() == null && figure.formula() == null)) {
            return operand.text();
        }
        List<String> extents = figures.stream()
                .map(figure -> figure.value() != null ? figure.value().toString() : String.valueOf(figure.formula()))
                .toList();
        String known = product(extents, operand.product() == null ? " x " : "x");
        return known.equalsIgnoreCase(operand.text()) ? known : operand.text() + " = " + known;
    }

    private static String extent(List<Figure> figures, String unit) {
        List<String> extents = extents(figures);
        return (extents.isEmpty() ? "?" : product(extents, " × ")) + " " + unit
                + (extents.equals(List.of("1")) ? "" : "s");
    }

    /** A sum or a quotient among several extents is bracketed, as the sign would else take only a part of it. */
    public static String product(List<String> extents, String sign) {
        return extents.stream()
                .map(extent -> extents.size() > 1 && isLoose(extent) ? "(" + extent + ")" : extent)
                .collect(Collectors.joining(sign));
    }

    private static boolean isLoose(String formula) {
        int depth = 0;
        for (int i = 0; i < formula.length(); i++) {
            char next = formula.charAt(i);
            depth += next == '(' ? 1 : next == ')' ? -1 : 0;
            if (depth == 0 && "+-/".indexOf(next) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static List<String> extents(List<Figure> figures) {
        return significant(figures).stream()
                .map(figure -> FigureWords.isBlank(figure) ? "?" : FigureWords.number(figure))
                .toList();
    }

    /** Without the trailing ones. */
    private static List<Figure> significant(List<Figure> figures) {
        int count = figures.size();
        while (count > 1 && Objects.equals(figures.get(count - 1).value(), 1L)) {
            count--;
        }
        return figures.subList(0, count);
    }
}
