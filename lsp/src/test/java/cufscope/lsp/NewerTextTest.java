package cufscope.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.facts.Analysis;
import cufscope.model.index.Index;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Queries while the editor's text is ahead of the analysis. */
class NewerTextTest {
    private static final String TEXT = Served.KERNELS + Served.MAIN;

    @TempDir
    Path folder;

    private final RememberedDisk disk = new RememberedDisk();

    @Test
    void placesMoveWithTheLinesAroundSeveralEdits() throws Exception {
        String edited = "! one\n! two\n" + TEXT.replace("  host = 1\n", "").replace("host(1)\n", "host(2)\n");

        Question question = ask(analysed(TEXT), edited);

        assertThat(question.definitions(Served.at(edited, "field = host")))
                .containsExactly(Served.place(uri(), edited, "field(1024)"));
    }

    @Test
    void anEditedNameOrOneAfterAnEditOnItsLineIsNotKnown() throws Exception {
        Snapshot snapshot = analysed(TEXT);
        for (String line : List.of("fields = host", "! field = host", "s%field = host")) {
            String edited = TEXT.replace("field = host", line);
            assertThat(ask(snapshot, edited).definitions(Served.at(edited, line.substring(line.indexOf("field")))))
                    .isEmpty();
        }
        String later = TEXT.replace("field = host", "field = 2 * host");
        assertThat(ask(snapshot, later).definitions(Served.at(later, "field = 2")))
                .hasSize(1);
    }

    @Test
    void hoverSaysNothingOfAVariableWhoseDeclarationWasEdited() throws Exception {
        String edited = TEXT.replace("field(1024)", "field(8)");

        assertThat(Hovers.at(ask(analysed(TEXT), edited), Served.at(edited, "field = host"), true))
                .isEmpty();
    }

    @Test
    void aClosedFileThatChangedOnDiskIsFollowedToo() throws Exception {
        Path kernels = Files.writeString(folder.resolve("kernels.cuf"), Served.KERNELS);
        Snapshot snapshot = analysed(Served.MAIN);
        String changed = "! new\n" + Served.KERNELS;

        Files.writeString(kernels, changed);
        assertThat(ask(snapshot, Served.MAIN).definitions(Served.at(Served.MAIN, "field")))
                .containsExactly(Served.place(Uris.of(kernels), changed, "field"));

        Files.delete(kernels);
        assertThat(ask(snapshot, Served.MAIN).definitions(Served.at(Served.MAIN, "field")))
                .isEmpty();
    }

    @Test
    void aQuickFixIsOnlyForTheTextsThatWereAnalysed() throws Exception {
        Path kernels = Files.writeString(folder.resolve("kernels.cuf"), Served.KERNELS.replace(", value", ""));
        String text = "subroutine s(n)\n  use kernels\n  call scale<<<1, 64>>>(field, n)\nend\n";
        Overlay overlay = new Overlay(texts(text), disk);
        Findings findings = new Findings(folder, overlay, analysis(overlay).diagnostics(), 1, true);
        Range all = new Range(new Position(0, 0), new Position(9, 0));
        Path real = Uris.real(path());

        assertThat(QuickFixes.within(real, all, findings, texts(text), true)).hasSize(1);
        assertThat(QuickFixes.within(real, all, findings, texts(text + "!"), true))
                .isEmpty();
        Files.writeString(kernels, "\n" + Served.KERNELS);
        assertThat(QuickFixes.within(real, all, findings, texts(text), true)).isEmpty();
    }

    @Test
    void afterAnyEditsEachPlaceThatIsGivenStillSpellsTheName() throws Exception {
        Snapshot snapshot = analysed(TEXT);
        Random random = new Random(20);
        List<String> scraps = List.of("", "\n", "x", "  host = 1\n", "end subroutine\n", "! ", "field");
        int found = 0;
        for (int round = 0; round < 300; round++) {
            StringBuilder edited = new StringBuilder(TEXT);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int start = random.nextInt(edited.length());
                edited.replace(
                        start,
                        start + random.nextInt(2) * random.nextInt(40),
                        scraps.get(random.nextInt(scraps.size())));
            }
            String text = edited.toString();
            if (text.contains("field")) {
                for (var place : ask(snapshot, text).references(Served.at(text, "field"), true)) {
                    Position start = place.getRange().getStart();
                    assertThat(text.lines().toList().get(start.getLine()).substring(start.getCharacter()))
                            .matches("field(\\W.*)?");
                    found++;
                }
            }
        }
        assertThat(found).isGreaterThan(600);
    }

    @Test
    void openingOrSavingAFileOrBuildingBesideItChangesNothing() throws Exception {
        Files.writeString(path(), TEXT);
        Overlay closed = new Overlay(OpenTexts.NONE, disk);
        analysis(closed);
        assertThat(new Overlay(texts(TEXT), disk).version(path())).isEqualTo(closed.version(path()));

        Files.writeString(path(), "!\n" + TEXT);
        assertThat(disk.askAgain(texts(TEXT))).isFalse();
        Files.writeString(folder.resolve("text.o"), "");
        Files.createDirectory(folder.resolve("output"));
        assertThat(disk.askAgain(OpenTexts.NONE)).isFalse();
        Files.writeString(folder.resolve("more.f90"), "");
        assertThat(disk.askAgain(OpenTexts.NONE)).isTrue();
    }

    private Snapshot analysed(String text) throws UnreadableInputException {
        Overlay overlay = new Overlay(texts(text), disk);
        return new Snapshot(folder, overlay, new Index(analysis(overlay)));
    }

    private Analysis analysis(Overlay overlay) throws UnreadableInputException {
        return new Analyzer(overlay, folder, Detail.REFERENCES).analyze(List.of(folder), Options.NONE, Progress.NONE);
    }

    private Question ask(Snapshot snapshot, String text) {
        return Question.about(uri(), Uris.real(path()), snapshot, texts(text)).orElseThrow();
    }

    private OpenTexts texts(String text) {
        return OpenTexts.NONE.with(OpenText.of(uri(), path(), Uris.real(path()), 1, text));
    }

    private Path path() {
        return folder.resolve("text.cuf");
    }

    private String uri() {
        return Uris.of(path());
    }
}
