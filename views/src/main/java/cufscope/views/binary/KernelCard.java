package cufscope.views.binary;

import cufscope.gpu.findings.KernelMatch;
import cufscope.gpu.findings.Note;
import cufscope.gpu.query.Listing;
import cufscope.gpu.query.LoadQuery;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Space;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.ByteMap;
import cufscope.views.common.Card;
import cufscope.views.common.Strip;
import cufscope.views.common.Ui;
import cufscope.views.gpu.shared.Notes;
import cufscope.views.gpu.shared.Tables;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** One kernel: its predicted parameter block beside the compiled one, and what the file and the driver say it uses. */
final class KernelCard {
    private static final int BYTES_PER_ROW = 8;

    private KernelCard() {}

    static Card of(KernelMatch kernel, Workspace workspace) {
        Kernel source = kernel.source();
        Listing.Entry compiled = kernel.compiled();
        List<Listing.Parameter> parameters = compiled == null ? null : compiled.parameters();
        List<Listing.Variant> variants = compiled == null ? List.of() : compiled.variants();
        GridPane blocks = source == null ? Ui.grid(100) : Ui.grid(50, 50);
        List<String> labels = source == null
                ? List.of()
                : source.parameters().slots().stream()
                        .map(ParameterBlock.Slot::label)
                        .toList();
        // Where the two lists differ in length, no name can be carried over with any confidence.
        boolean aligned = parameters != null && parameters.size() == labels.size();
        if (source != null) {
            String cause = source.parameters() instanceof ParameterBlock.Unknown unknown ? unknown.cause() : "";
            blocks.add(block("Predicted", kernel.predicted(), labels, parameters, cause), 0, 0);
        }
        blocks.add(
                block(
                        variants.isEmpty() ? "Compiled" : "Compiled, first of " + variants.size(),
                        parameters,
                        aligned ? labels : List.of(),
                        kernel.predicted(),
                        "The file has no kernel of this name."),
                source == null ? 0 : 1,
                0);
        Card card = new Card("Parameter block", Ui.wrapped(names(kernel), "mono", "caption"), blocks);
        variants.forEach(variant -> card.getChildren().add(Ui.wrapped(KernelMatch.spell(variant), "mono", "caption")));
        List<Listing.Parameter> measured = kernel.measured();
        if (measured != null && kernel.driverDisagrees()) {
            card.getChildren()
                    .add(Notes.callout(
                            new Note(Note.Tone.DISAGREES, "The driver lists " + KernelMatch.spell(measured))));
        }
        if (!kernel.resources().isEmpty()) {
            card.getChildren().add(resources(kernel.resources()));
        }
        LoadQuery.Kernel loaded = kernel.loaded();
        if (loaded != null) {
            card.getChildren().addAll(figures(loaded), occupancy(loaded.occupancy()));
        }
        return card.savable(workspace, "compiled-kernel");
    }

    private static String names(KernelMatch kernel) {
        return kernel.demangled().equals(kernel.name()) ? kernel.name() : kernel.demangled() + "\n" + kernel.name();
    }

    private static Node resources(List<Listing.Resources> all) {
        List<List<String>> rows = all.stream()
                .map(each -> List.of(
                        each.architecture(),
                        (each.provisional() ? "at least " : "") + each.registers(),
                        (each.provisional() ? "at least " : "") + Words.size(each.sharedBytes()),
                        Words.size(each.localBytes())))
                .toList();
        return Tables.of(
                List.of("Compiled for", "Registers", "Static shared", "Local, a thread"), rows, 25, 25, 25, 25);
    }

    private static Node block(
            String title,
            @Nullable List<Listing.Parameter> parameters,
            List<String> labels,
            @Nullable List<Listing.Parameter> other,
            String ifAbsent) {
        if (parameters == null || parameters.isEmpty()) {
            return Ui.column(
                    Ui.label(title, "strong"), Ui.wrapped(parameters == null ? ifAbsent : "No parameters.", "muted"));
        }
        List<ByteMap.Field> fields = new ArrayList<>();
        long end = 0;
        for (Listing.Parameter parameter : parameters) {
            int index = fields.size();
            boolean differs =
                    other != null && (index >= other.size() || !other.get(index).equals(parameter));
            if (parameter.offset() < end) {
                // Only a damaged file has parameters that overlap, and they cannot be drawn.
                return Ui.column(Ui.label(title, "strong"), Ui.wrapped(KernelMatch.spell(parameters), "mono"));
            }
            fields.add(new ByteMap.Field(
                    parameter.offset(),
                    parameter.size(),
                    index < labels.size() ? labels.get(index) : "#" + (index + 1),
                    differs ? "mismatch" : Badges.styleOf(Space.KERNEL_PARAMETER),
                    "Parameter " + (index + 1)));
            end = (long) parameter.offset() + parameter.size();
        }
        return Ui.column(
                Ui.label(title + " · " + Words.size(end), "strong"), new ByteMap(fields, end, BYTES_PER_ROW, _ -> {}));
    }

    private static Node figures(LoadQuery.Kernel kernel) {
        GridPane figures = Ui.styled(Ui.grid(20, 20, 20, 20, 20), "figures");
        figures.addRow(
                0,
                figure(Words.number(kernel.registers()), "registers"),
                figure(Words.size((long) kernel.sharedBytes()), "static shared"),
                figure(Words.size((long) kernel.constantBytes()), "constant"),
                figure(Words.size((long) kernel.localBytes()), "local, a thread"),
                figure(Words.number(kernel.maxThreads()), "threads at most"));
        return figures;
    }

    private static Node figure(String value, String name) {
        return Ui.styled(Ui.column(Ui.label(value, "heading"), Ui.label(name, "caption")), "tight");
    }

    private static Node occupancy(List<LoadQuery.Occupancy> curve) {
        if (curve.isEmpty()) {
            return Ui.wrapped("The driver gives no occupancy for this kernel.", "muted");
        }
        Strip bars = Ui.styled(new Strip(curve.size()), "occupancy", Badges.styleOf(Space.GLOBAL));
        Strip sizes = new Strip(curve.size());
        for (int i = 0; i < curve.size(); i++) {
            LoadQuery.Occupancy point = curve.get(i);
            Region bar = Ui.styled(new Region(), "occupancy-bar");
            StackPane column = Ui.styled(new StackPane(bar), "occupancy-column");
            bar.maxHeightProperty().bind(column.heightProperty().multiply(point.share()));
            bars.place(Ui.described(column, describe(point)), i, 1);
            if (i == 0 || (i + 1) % 4 == 0) {
                sizes.place(Ui.label(Integer.toString(point.blockSize()), "axis", "above"), i - 1, 3);
            }
        }
        LoadQuery.Occupancy best = curve.stream()
                .max(Comparator.comparingDouble(LoadQuery.Occupancy::share))
                .orElseThrow();
        return Ui.styled(
                Ui.column(
                        Ui.label("Occupancy by threads per block", "strong"),
                        Ui.wrapped(
                                "Best at " + describe(best) + ". No dynamic shared memory is counted.",
                                "caption",
                                "above-chart"),
                        bars,
                        sizes),
                "tight");
    }

    private static String describe(LoadQuery.Occupancy point) {
        return "%d threads: %d%%, %s on a multiprocessor"
                .formatted(point.blockSize(), Math.round(100 * point.share()), Words.count(point.blocks(), "block"));
    }
}
