package cufscope.views.problems;

import cufscope.model.facts.Remedy;
import cufscope.model.words.Hunk;
import cufscope.model.words.Words;
import cufscope.views.common.Card;
import cufscope.views.common.CodeText;
import cufscope.views.common.Facts;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** A remedy as a small diff, with the buttons that apply it and copy it. */
final class RemedyCard {
    private RemedyCard() {}

    static Node of(Workspace workspace, Remedy remedy) {
        Function<String, List<String>> lines = workspace.index().sourceLines();
        List<Hunk> hunks = Hunk.of(remedy, lines);
        Card card = Ui.styled(
                new Card(
                        "Remedy",
                        new Paragraphs(Words.capitalized(remedy.title().text()) + ".")),
                "remedy");
        hunks.forEach(hunk -> card.getChildren().add(diff(workspace, hunk)));
        if (hunks.isEmpty()) {
            card.getChildren().add(Ui.wrapped("This bundle holds no sources, and so not the edit.", "caption"));
            return card;
        }
        Button apply = Ui.button("Apply", () -> workspace.requests().send(new Request.ApplyRemedy(remedy)), "small");
        Optional<String> readOnly = remedy.edits().stream()
                .flatMap(edit -> workspace.drafts().whyReadOnly(edit.location().file()).stream())
                .findFirst();
        readOnly.ifPresentOrElse(
                why -> card.getChildren().add(Ui.wrapped(why + " Copy the patch instead.", "caption")),
                () -> Ui.styled(apply, "accent"));
        apply.setDisable(readOnly.isPresent());
        Button copy = Ui.button(
                "Copy as a patch",
                () -> {
                    Ui.copy(Hunk.patch(remedy, lines));
                    workspace.tell(Notice.info("The patch is copied. Give it to patch -p1, in the sources' folder."));
                },
                "small");
        return card.beside(copy, apply);
    }

    /** Less the margin that all its rows share. */
    private static Node diff(Workspace workspace, Hunk hunk) {
        int margin = hunk.rows().stream()
                .filter(row -> !row.text().isBlank())
                .mapToInt(row -> row.text().length() - row.text().stripLeading().length())
                .min()
                .orElse(0);
        VBox rows = Ui.styled(new VBox(), "code-block", "example", "diff");
        for (Hunk.Row row : hunk.rows()) {
            String code = row.text().isBlank() ? " " : row.text().substring(margin);
            rows.getChildren()
                    .add(Ui.styled(
                            Ui.row(
                                    Ui.fixed(String.valueOf(row.fate().sign), "diff-sign"),
                                    Facts.filling(Ui.styled(new CodeText(code), "lesser"))),
                            "top",
                            row.fate().spelling()));
        }
        return Ui.styled(Ui.row(Facts.filling(rows), Facts.placeLink(workspace, hunk.place())), "top");
    }
}
