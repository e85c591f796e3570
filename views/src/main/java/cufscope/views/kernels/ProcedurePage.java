package cufscope.views.kernels;

import cufscope.gpu.run.RunFacts;
import cufscope.model.facts.Argument;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Signature;
import cufscope.model.index.ModuleArray;
import cufscope.model.index.Target;
import cufscope.model.words.FigureWords;
import cufscope.model.words.KernelWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.Summary;
import cufscope.model.words.UseWords;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.ByteMap;
import cufscope.views.common.Card;
import cufscope.views.common.Chevrons;
import cufscope.views.common.ClauseTable;
import cufscope.views.common.Facts;
import cufscope.views.common.Folding;
import cufscope.views.common.Places;
import cufscope.views.common.Standings;
import cufscope.views.common.Ui;
import cufscope.views.recorded.RecordedNotes;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The cards about one kernel or procedure. */
final class ProcedurePage extends VBox {
    private static final int BYTES_PER_ROW = 32;

    private final Workspace workspace;
    private final Routine procedure;
    private final Function<@Nullable Id, Optional<Node>> chooser;
    private @Nullable ByteMap block;

    ProcedurePage(Workspace workspace, Routine procedure) {
        this.workspace = workspace;
        this.procedure = procedure;
        getStyleClass().add("page");

        Kernel kernel = procedure.kernel();
        RunFacts run = workspace.recordings().process();
        if (kernel != null && run != null) {
            RecordedNotes.about(workspace, run, new Target.OfKernel(kernel)).ifPresent(getChildren()::add);
        }
        Directive region = workspace.index().directives().find(procedure.id()).orElse(null);
        if (kernel != null && region != null) {
            ClauseTable clauses = new ClauseTable(workspace, region);
            chooser = clauses::choose;
            getChildren().add(RegionCard.of(workspace, kernel, region, clauses));
            addModuleArrays(kernel);
            return;
        }
        SignatureTable table = new SignatureTable(workspace, procedure);
        chooser = table::choose;
        getChildren().add(signature(kernel, table));
        if (kernel != null) {
            addModuleArrays(kernel);
            getChildren().add(parameters(kernel));
        }
        if (kernel != null && kernel.defined()) {
            getChildren().add(Budgets.of(workspace, procedure, kernel));
        }
        if (kernel != null && kernel.geometry() != null) {
            getChildren().add(new Card("Launch", Chevrons.traced(workspace, kernel.geometry())));
        } else if (kernel == null || kernel.kind() != Kernel.Kind.LOOP) {
            addCalls(kernel != null);
        }
        if (kernel != null && kernel.cPrototype() != null) {
            getChildren().add(prototype(kernel.cPrototype()));
        }
    }

    void choose(@Nullable Id symbol) {
        chooser.apply(symbol).ifPresent(Ui::scrollTo);
        Kernel kernel = procedure.kernel();
        if (block != null && kernel != null) {
            block.choose(slot ->
                    symbol != null && symbol.equals(argumentOf(kernel, slot).symbol()));
        }
    }

    private Node signature(@Nullable Kernel kernel, SignatureTable table) {
        boolean loop = kernel != null && kernel.kind() == Kernel.Kind.LOOP;
        Card card = new Card(
                loop ? "What the loop captures" : "Signature",
                procedure.arguments().isEmpty() ? Ui.label("It takes no arguments.", "muted") : table);
        workspace
                .index()
                .target(procedure.id())
                .ifPresent(target -> card.beside(Standings.badge(workspace.index(), target))
                        .getChildren()
                        .add(Standings.sentence(workspace.index(), target)));
        List<String> traits = traits();
        if (!traits.isEmpty()) {
            card.getChildren()
                    .add(Ui.flow(traits.stream()
                            .map(trait -> Ui.label(trait, "pill"))
                            .toArray(Node[]::new)));
        }
        return card.savable(workspace, procedure.name() + "-signature");
    }

    private void addModuleArrays(Kernel kernel) {
        List<ModuleArray> arrays = workspace.index().moduleArraysOf(kernel);
        if (!arrays.isEmpty()) {
            getChildren()
                    .add(new Card(
                            "Module arrays that it touches", Facts.some(arrays, Facts.LISTED, this::moduleArray)));
        }
    }

    private Node moduleArray(ModuleArray array) {
        HBox row = Ui.row(
                Facts.filling(Ui.wrapped(array.name(), "mono")),
                Ui.label(array.module(), "caption"),
                Ui.fixed(UseWords.access(array), "pill", "access", array.written() ? "warning" : "accent"));
        workspace
                .index()
                .symbol(array.symbol())
                .ifPresent(symbol -> row.getChildren().addFirst(Badges.of(symbol.placement())));
        return Ui.clickable(
                Ui.styled(row, "item"),
                array.name(),
                () -> workspace.selection().select(array.symbol()));
    }

    private List<String> traits() {
        List<String> traits = new ArrayList<>();
        Signature signature = procedure.signature();
        if (signature != null) {
            traits.add("FIR name " + signature.uniqueName());
            Optional.ofNullable(signature.resultType()).ifPresent(type -> traits.add("returns " + Words.firType(type)));
        }
        Kernel kernel = procedure.kernel();
        if (kernel != null) {
            traits.addAll(KernelWords.traits(kernel));
        }
        return traits;
    }

    private Node parameters(Kernel kernel) {
        return switch (kernel.parameters()) {
            case ParameterBlock.Unknown unknown ->
                new Card("Parameter block", Ui.wrapped(Words.capitalized(unknown.cause()) + ".", "muted"))
                        .beside(Ui.label("not known", "pill"));
            case ParameterBlock.Known(var slots, int bytes) -> {
                List<ByteMap.Field> fields = slots.stream()
                        .map(slot -> new ByteMap.Field(
                                slot.offset(),
                                slot.size(),
                                slot.label(),
                                Badges.styleOf(
                                        kernel.arguments().get(slot.argument()).space()),
                                slot.cType() + " " + slot.label()))
                        .toList();
                boolean shortLabels =
                        slots.stream().allMatch(slot -> slot.label().length() <= 2 * slot.size() + 1);
                int width = shortLabels && bytes > BYTES_PER_ROW / 2 ? BYTES_PER_ROW : BYTES_PER_ROW / 2;
                block = new ByteMap(
                        fields,
                        bytes,
                        width,
                        slot -> workspace
                                .selection()
                                .select(argumentOf(kernel, slot).symbol()));
                yield new Card("Parameter block", block)
                        .beside(Ui.label(
                                Words.number(bytes) + " of " + Words.count(ParameterBlock.LIMIT, "byte"),
                                bytes > ParameterBlock.LIMIT ? "bad" : "caption"))
                        .savable(workspace, kernel.name() + "-parameters");
            }
        };
    }

    private static Argument argumentOf(Kernel kernel, int slot) {
        return kernel.arguments().get(kernel.parameters().slots().get(slot).argument());
    }

    private void addCalls(boolean launched) {
        List<CallSite> calls = workspace.index().callsOf(procedure.id());
        if (launched || !calls.isEmpty()) {
            getChildren()
                    .add(new Card(
                            launched ? "Launches" : "Calls with device data",
                            calls.isEmpty()
                                    ? Ui.wrapped("Nothing that was read launches it.", "muted")
                                    : Facts.some(calls, Facts.LISTED, this::call)));
        }
    }

    private Node call(CallSite call) {
        Target target = new Target.OfCall(call);

        HBox row = Ui.row(
                Badges.of(target),
                Facts.filling(Ui.wrapped(
                        call.geometry() == null
                                ? call.name()
                                : LaunchWords.brief(call.geometry())
                                        + (FigureWords.isBlank(call.times())
                                                ? ""
                                                : ", " + FigureWords.times(call.times())))),
                Ui.fixed(
                        Facts.placeText(workspace.index(), call.location()) + "\n"
                                + Places.holder(workspace.index(), call.location()),
                        "caption",
                        "call-place"));
        return Ui.clickable(Ui.styled(row, "item"), Summary.of(target), () -> workspace.reveal(target));
    }

    private Node prototype(String text) {
        return new Card(
                        "The same kernel in CUDA C",
                        Ui.wrapped(Folding.prototype(text), "code-block", "mono", "formula"))
                .beside(Ui.styled(
                        Ui.iconButton(Feather.COPY, "Copy the prototype", () -> {
                            Ui.copy(text);
                            workspace.tell(Notice.info("Copied the prototype of " + procedure.name() + "."));
                        }),
                        "quiet"));
    }
}
