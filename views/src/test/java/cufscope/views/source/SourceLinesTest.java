package cufscope.views.source;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.views.Programs;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SourceLinesTest {
    private static final String SOURCE = """
            program p
              real, device :: value(4)
              real :: h(4) ! device
              value = h
            #ifdef NEVER
              h = 1
            #endif
              value = = 1
            end program
            """;

    private final Index index = Programs.of(SOURCE);
    private final SourceLines lines =
            new SourceLines(index, index.analysis().files().getFirst());

    @Test
    void aUseIsTintedByItsSpaceThoughItLooksLikeAKeyword() {
        assertThat(stylesOf(4, "value")).containsExactly("space-global", "code-variable");
        assertThat(stylesOf(3, "device")).containsExactly("code-comment");
    }

    @Test
    void aSkippedBranchIsDimmedAndAProblemIsUnderlined() {
        assertThat(stylesOf(6, "h")).containsExactly("code-inactive");
        assertThat(lines.runs(8, "  value = = 1", null, ""))
                .flatExtracting(SourceLines.Run::styles)
                .contains("code-error");
    }

    @Test
    void whatIsMissingAtTheEndOfALineIsUnderlinedToo() {
        Index cut = Programs.of("x = (1\nend\n");
        assertThat(new SourceLines(cut, cut.analysis().files().getFirst())
                        .runs(1, "x = (1", null, "")
                        .getLast()
                        .styles())
                .contains("code-error");
    }

    @Test
    void theGutterHasDeclarationsAndTransfers() {
        assertThat(lines.declaredOn(2)).extracting(SymbolFact::name).containsExactly("value");
        assertThat(lines.markOn(4)).containsInstanceOf(Target.OfTransfer.class);
    }

    @Test
    void theTooltipGivesTheReason() {
        assertThat(Hover.text(lines, 4, 4))
                .contains(
                        "value lives in GPU memory",
                        Programs.symbol(index, "value").reasons().getFirst().text());
    }

    @Test
    void anEditedLineLosesItsTintsUntilItIsAnalysed() {
        assertThat(lines.runs(4, "  other = h", null, ""))
                .flatExtracting(SourceLines.Run::styles)
                .containsOnly("code-plain");
    }

    @Test
    void findIgnoresCaseAndWrapsRound() {
        int[] starts = TextSearch.starts("a(1) A(1) a(2)", "a(1");
        assertThat(starts).containsExactly(0, 5);
        assertThat(TextSearch.next(starts, 6, true)).isZero();
        assertThat(TextSearch.next(starts, 0, false)).isOne();
    }

    private List<String> stylesOf(int line, String word) {
        String text = SOURCE.lines().toList().get(line - 1);
        return lines.runs(line, text, null, "").stream()
                .flatMap(run -> Collections.nCopies(run.length(), run.styles()).stream())
                .toList()
                .get(text.indexOf(word));
    }
}
