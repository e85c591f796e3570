package cufscope.views.descriptors;

import cufscope.gpu.findings.DescriptorFindings;
import cufscope.gpu.findings.Note;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Target;
import cufscope.model.options.Rule;
import cufscope.model.runtime.Contiguity;
import cufscope.model.runtime.Descriptor;
import cufscope.model.words.Words;
import cufscope.views.common.Card;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.gpu.shared.EvidenceBar;
import cufscope.views.gpu.shared.GpuLink;
import cufscope.views.gpu.shared.Notes;
import cufscope.views.gpu.shared.StructCards;
import cufscope.views.recorded.RecordedNotes;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** An array's descriptor as the host builds it and as kernels read it. */
public final class DescriptorsView implements View {
    private final Workspace workspace;
    private final DescriptorsModel model;
    private final EvidenceBar bar;
    private final StructCards cards;
    private final VBox problem = new VBox();
    private final VBox results = Ui.styled(new VBox(), "cards");
    private final Node node;
    private @Nullable SymbolFact followed;

    public DescriptorsView(Workspace workspace, GpuLink link, DescriptorsModel model) {
        this.workspace = workspace;
        this.model = model;
        bar = new EvidenceBar(workspace, link);
        cards = new StructCards(workspace, "descriptor", 30);
        Node recorded = RecordedNotes.following(
                workspace, ViewName.DESCRIPTORS, run -> RecordedNotes.descriptors(workspace, run));
        node = bar.above(
                Ui.page(recorded, new ArrayForm(model, new ArrayChooser(workspace, this::turnTo)), problem, results));
        model.shownProperty().subscribe(this::show);
        workspace.follow(ViewName.DESCRIPTORS, this::followSelection);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public boolean explains(Target target) {
        return true;
    }

    @Override
    public void fillIn(Map<String, String> values) {
        followed = null;
        followSelection();
        DescriptorsModel.Form form = model.shownProperty().get().form();
        model.edit(new DescriptorsModel.Form(
                values.getOrDefault("declaration", form.declaration()),
                values.getOrDefault("section", ""),
                values.getOrDefault("bounds", form.bounds()),
                form.elementBytes(),
                null));
    }

    private void turnTo(SymbolFact symbol) {
        followed = null;
        workspace.selection().select(symbol.id());
        followSelection();
    }

    private void followSelection() {
        model.choose(workspace.optionsInForce());
        SymbolFact symbol = workspace.selection().symbol().orElse(null);
        if (symbol != null
                && !symbol.equals(followed)
                && (symbol.shape() != ShapeKind.SCALAR || symbol.descriptorBytes() != null)) {
            followed = symbol;
            model.select(symbol, workspace.index().allocationsOf(symbol.id()));
        }
    }

    private void show(DescriptorsModel.Shown shown) {
        DescriptorFindings findings = shown.findings();
        Ui.show(problem, findings == null);
        // The last good picture stays, faded, so that the page does not jump while a section is half typed.
        results.setDisable(findings == null);
        bar.show(shown.outcome());
        if (findings == null) {
            problem.getChildren().setAll(Notes.callout(Note.caution(shown.problem())));
            return;
        }
        cards.show(DescriptorCards.struct(findings));
        Descriptor descriptor = findings.descriptor();
        List<Node> page = new ArrayList<>();
        if (!model.options().profileOrDefault().follows(Rule.FLANG_ABI)) {
            page.add(Notes.callout(Note.caution(DescriptorFindings.FLANG_ONLY)));
        }
        if (descriptor.allocated()) {
            Contiguity contiguity = descriptor.contiguity();
            page.add(Notes.callout(new Note(
                    contiguity.holds() ? Note.Tone.AGREES : Note.Tone.CAUTION,
                    findings.section().verdict())));
        } else {
            page.add(Notes.callout(Note.plain("Nothing is allocated. Fill in bounds to see it allocated.")));
        }
        if (descriptor.allocated() && findings.section().whole().rank() > 0) {
            Node picture = new ElementsPicture(findings.query().name(), findings.section());
            page.add(new Card(Words.capitalized(findings.shape()), Ui.styled(picture, DescriptorCards.colour(findings)))
                    .savable(workspace, "section"));
        }
        page.addAll(List.of(
                cards.fields(),
                cards.bytes(),
                DescriptorCards.onTheGpu(findings),
                DescriptorCards.misread(findings),
                DescriptorCards.otherCompilers(findings).savable(workspace, "descriptor-layouts")));
        results.getChildren().setAll(page);
    }
}
