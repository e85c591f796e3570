package cufscope.views.threads;

import cufscope.model.facts.Evidence;
import cufscope.model.facts.Examination;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.words.AccessWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Card;
import cufscope.views.common.CodeText;
import cufscope.views.common.Facts;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One access: its cost, the picture of a warp, and its subscripts and guards. */
final class AccessCard {
    /** Larger elements would make thousands of boxes. */
    private static final int LARGEST_DRAWN = 128;

    private final Label tried = Ui.fixed("What-if", "pill", "accent");
    private final Label doubted = Ui.fixed("Supposed", "pill", "warning");
    private final VBox subject = new VBox();
    private final SketchPane picture = new SketchPane();
    private final StackPane readout = Ui.styled(new StackPane(), "readout");
    private final Label change = Ui.wrapped("", "tried");
    private final Label supposed = Ui.wrapped("", "supposed");
    private final Label caveat = Ui.wrapped("", "muted");
    private final VBox formulas = Ui.styled(Ui.column(), "tight", "formula-block");
    private final Card card =
            Ui.styled(new Card("", subject, picture, readout, change, supposed, caveat, formulas), "access-card");
    private final Seen listed = new Seen();
    private IntFunction<String> laneWords = _ -> "";

    AccessCard(Workspace workspace) {
        card.beside(tried, doubted, Ui.rigid(Badges.evidence(Evidence.PREDICTED, "")))
                .savable(workspace, "warp");
        picture.offerLanes();
        picture.laneProperty().subscribe(this::tellLane);
    }

    Node node() {
        return card;
    }

    void show(Showing showing, int position) {
        MemoryAccess access = showing.access(position);
        WarpPattern.Warp warp = showing.pattern(position).warp();
        WarpPattern.Doubt doubt = showing.pattern(position).doubt();
        card.retitle(
                warp == null ? "The cost is not known" : Words.capitalized(AccessWords.cost(access.space(), warp)));
        Ui.show(doubted, doubt == WarpPattern.Doubt.SUPPOSED);
        Ui.show(tried, showing.whatIf().changes());
        subject.getChildren().setAll(new Paragraphs(subject(showing.examination(), access, warp)));
        boolean tooLarge = warp != null && access.bytes() > LARGEST_DRAWN;
        Stream.of(picture, readout).forEach(part -> Ui.show(part, warp != null && !tooLarge));
        if (warp != null && !tooLarge) {
            draw(access, warp, showing.examination().block());
        }
        tell(
                caveat,
                ((tooLarge ? "Each thread moves " + Words.count(access.bytes(), "byte") + ", too many to draw. " : "")
                                + (doubt == null ? "" : AccessWords.explanation(doubt)))
                        .strip());
        tellPremises(showing);
        if (listed.changed(access)) {
            picture.getStyleClass().setAll("sketch", Badges.styleOf(access.space()));
            listFormulas(access);
        }
    }

    private static String subject(Examination examination, MemoryAccess access, WarpPattern.@Nullable Warp warp) {
        String deed = "`" + access.text() + "` on line " + access.location().line() + ".";
        return warp == null
                ? "The " + AccessWords.kind(access) + " of " + deed
                : WarpWords.warp(warp, examination) + " " + WarpWords.verb(access) + " " + deed;
    }

    /** The card may be saved alone, so it names whatever its picture rests on. */
    private void tellPremises(Showing showing) {
        Examination examination = showing.examination();
        String values = Stream.of(
                        showing.isBlockSupposed() ? "a block of " + AccessWords.shape(examination.block()) : "",
                        AccessWords.supposed(examination))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        tell(change, showing.whatIf().changes() ? "With " + showing.whatIf().words() + "." : "");
        tell(supposed, values.isEmpty() ? "" : "Supposing " + values + ".");
    }

    private static void tell(Label label, String text) {
        label.setText(text);
        Ui.show(label, !text.isEmpty());
    }

    private void draw(MemoryAccess access, WarpPattern.Warp warp, List<Long> block) {
        String spread = AccessWords.spread(warp);
        String reading = WarpWords.reading(access, warp) + (spread.isEmpty() ? "" : " The cost is " + spread + ".");
        picture.show(
                access.space() == Space.SHARED
                        ? new BankSketch(access, warp).under(block)
                        : new SectorSketch(access, warp).under(block));
        readout.getChildren().setAll(new Paragraphs(reading));
        laneWords = lane -> lane < 0 ? reading : WarpWords.lane(access, warp, block, lane);
        tellLane();
    }

    /** The picture's key keeps its room meanwhile, so that nothing moves under the pointer. */
    private void tellLane() {
        int lane = picture.laneProperty().get();
        String words = laneWords.apply(lane);
        picture.setAccessibleText(words.replace("`", ""));
        readout.getChildren().removeIf(node -> !node.isManaged());
        readout.getChildren().forEach(key -> key.setVisible(lane < 0));
        if (lane >= 0) {
            Paragraphs said = Ui.styled(new Paragraphs(words), "lane-words");
            said.setManaged(false);
            said.resize(readout.getWidth(), readout.getHeight());
            readout.getChildren().add(said);
        }
    }

    private void listFormulas(MemoryAccess access) {
        formulas.getChildren().clear();
        for (int axis = 0; axis < access.subscripts().size(); axis++) {
            String name = access.subscripts().size() == 1 ? "Subscript" : "Subscript " + (axis + 1);
            addFormula(name, access.subscripts().get(axis));
        }
        for (int guard = 0; guard < access.guards().size(); guard++) {
            addFormula(guard == 0 ? "Runs under" : "and", access.guards().get(guard));
        }
        Ui.show(formulas, !formulas.getChildren().isEmpty());
    }

    private void addFormula(String name, String text) {
        if (!Redaction.isWithheld(text)) {
            formulas.getChildren()
                    .add(Ui.styled(
                            Ui.row(Ui.label(name, "caption", "formula-name"), Facts.filling(new CodeText(text))),
                            "top"));
        }
    }
}
