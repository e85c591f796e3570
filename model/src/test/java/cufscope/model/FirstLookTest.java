package cufscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Diagnostic;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FirstLookTest {
    private final Map<Path, String> files = new ConcurrentHashMap<>();
    private final Analyzer analyzer = new Analyzer(SourceFiles.inMemory(files), Programs.FOLDER, Detail.REFERENCES);
    private FirstLook look;

    @BeforeEach
    void analyse() throws UnreadableInputException {
        files.put(Programs.FOLDER.resolve("data.cuf"), """
                module data
                  real, device :: d(64)
                end module
                """);
        files.put(Programs.FOLDER.resolve("extra.cuf"), """
                module extra
                  real, device :: e(64)
                end module
                """);
        files.put(Programs.FOLDER.resolve("callees.cuf"), """
                subroutine on_device(a)
                  real, device :: a(64)
                  a = 0
                end subroutine
                subroutine on_host(a)
                  real :: a(64)
                  a(1) = 0
                end subroutine
                """);
        files.put(Programs.FOLDER.resolve("step.cuf"), """
                subroutine step()
                  use data
                  real, device, allocatable :: work(:)
                  allocate(work(64))
                  work = 0
                  call on_device(d)
                  call on_host(d)
                  include 'end.inc'
                end subroutine
                """);
        files.put(Programs.FOLDER.resolve("end.inc"), "deallocate(work)\n");
        assertThat(places(whole())).containsExactly("step.cuf:7 external-call-mismatch");
        look = analyzer.firstLook();
    }

    @Test
    void withNoEditItIsTheAnalysis() throws UnreadableInputException {
        assertThat(look.after(List.of(Programs.FOLDER.resolve("step.cuf"), Programs.FOLDER.resolve("absent.cuf"))))
                .isEqualTo(whole());
    }

    @Test
    void aFaultShowsAsItIsTypedAndGoesAsItIsMended() throws UnreadableInputException {
        edit("step.cuf", "work = 0", "print *, d(1)");
        List<Diagnostic> first = look();
        assertThat(first).hasSize(2).isEqualTo(whole());
        look = analyzer.firstLook();
        edit("step.cuf", "print *, d(1)", "work = 1");
        assertThat(places(look())).containsExactly("step.cuf:7 external-call-mismatch");
    }

    @Test
    void theOrderInTheEditedFileIsFollowed() throws UnreadableInputException {
        edit("step.cuf", "  allocate(work(64))\n", "");
        List<Diagnostic> first = look();
        assertThat(places(first)).contains("step.cuf:4 unallocated-data");
        assertThat(first).isEqualTo(whole());
    }

    @Test
    void whatOtherFilesToldMovesWithItsLineAndWhatTheySettledStaysSettled() throws UnreadableInputException {
        edit("step.cuf", "  work = 0\n", "  work = 0\n\n\n");
        edit("callees.cuf", "subroutine on_host", "! A comment\nsubroutine on_host");
        List<Diagnostic> first = look();
        assertThat(places(first)).containsExactly("step.cuf:9 external-call-mismatch");
        assertThat(first).isEqualTo(whole());
    }

    @Test
    void whatOtherFilesToldOfARewrittenLineWaitsForTheAnalysis() {
        edit("step.cuf", "call on_host(d)", "call on_host( d)");
        assertThat(look()).isEmpty();
    }

    @Test
    void anIncludedFileIsSeenInItsIncluder() {
        edit("end.inc", "deallocate(work)", "print *, d(1)");
        assertThat(places(look.after(List.of(Programs.FOLDER.resolve("end.inc")))))
                .anyMatch(place -> place.startsWith("end.inc:1 "));
    }

    @Test
    void aNewUseFindsItsModule() {
        edit("step.cuf", "use data", "use data; use extra");
        edit("step.cuf", "work = 0", "print *, e(1)");
        assertThat(places(look())).anyMatch(place -> place.startsWith("step.cuf:5 "));
    }

    @Test
    void aFileThatIsGoneLeavesTheAnalysisAsItWas() {
        files.remove(Programs.FOLDER.resolve("step.cuf"));
        assertThat(places(look.after(List.of(Programs.FOLDER.resolve("step.cuf")))))
                .containsExactly("step.cuf:7 external-call-mismatch");
    }

    @Test
    void theWholeProgramsDiagnosticsAreHeardBeforeTheAnalysisEnds() throws UnreadableInputException {
        List<Diagnostic> heard = new ArrayList<>();
        Progress listener = new Progress() {
            @Override
            public void at(String stage, int done, int total) {}

            @Override
            public void diagnosed(List<Diagnostic> all) {
                heard.addAll(all);
            }
        };
        assertThat(analyzer.analyze(List.of(Path.of(".")), Options.NONE, listener)
                        .diagnostics())
                .isNotEmpty()
                .isEqualTo(heard);
    }

    private void edit(String file, String old, String now) {
        files.compute(Programs.FOLDER.resolve(file), (_, text) -> text.replace(old, now));
    }

    private List<Diagnostic> look() {
        return look.after(files.keySet());
    }

    private List<Diagnostic> whole() throws UnreadableInputException {
        return analyzer.analyze(List.of(Path.of(".")), Options.NONE, Progress.NONE)
                .diagnostics();
    }

    private static List<String> places(List<Diagnostic> found) {
        return found.stream()
                .map(each -> each.location().file() + ":" + each.location().line() + " " + each.code())
                .toList();
    }
}
