package cufscope.app.report;

import cufscope.gpu.run.JoinedRun;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.MacroFact;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.options.Feature;
import cufscope.model.options.MacroSetting;
import cufscope.model.words.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The top of the HTML report: which program it is of, and built how. */
record HtmlHeader(Html html, Index index, @Nullable JoinedRun run) {
    private static final int NAMES_SHOWN = 3;
    private static final int MACROS_SHOWN = 30;

    /** The main program's name; for a library, those of its files; for a recording alone, the executable's. */
    String subject() {
        Optional<String> program = main().map(ScopeFact::name).filter(name -> !name.equals("main"));
        if (program.isPresent()) {
            return program.get();
        } else if (index.isEmpty() && run != null) {
            return Words.fileName(run.chief().trace().header().executable());
        }
        List<String> files = main().map(scope -> List.of(scope.id().unit()))
                .orElseGet(() -> index.analysis().files().stream()
                        .filter(file -> !file.fragment())
                        .map(FileFact::path)
                        .toList());
        return Words.listed(files.stream().map(Words::fileName).toList(), NAMES_SHOWN);
    }

    void print(Digest digest, String provenance) {
        html.text("p.kicker", "cufscope report").text("h1", subject());
        if (index.isEmpty() && run != null) {
            html.text("p.lead", Digest.NO_SOURCES).text("p.note", provenance);
            return;
        }
        html.text("p.lead", digest.extent()).text("p.note", digest.basis() + ". " + provenance);
        html.element("dl", this::build);
        digest.hint().ifPresent(hint -> html.text("p.hint", hint));
    }

    private Optional<ScopeFact> main() {
        return index.scope(index.forecast().entry());
    }

    private void build() {
        Analysis analysis = index.analysis();
        main().ifPresent(scope -> entry("Main program", List.of(Words.fullPlace(scope.location()))));
        List<String> given =
                analysis.options().macros().stream().map(MacroSetting::flag).toList();
        html.text("dt", "Macros given")
                .text(given.isEmpty() ? "dd" : "dd.code", given.isEmpty() ? "none" : String.join(" ", given));
        // These also cover the macros that compile commands, the compiler and the sources define.
        entry("Tested and defined", tested(true));
        entry("Tested, not defined", tested(false));
        List<String> features = analysis.options().features().stream()
                .sorted()
                .map(Feature::title)
                .toList();
        if (!features.isEmpty()) {
            html.text("dt", "Options").text("dd", String.join("; ", features));
        }
    }

    private List<String> tested(boolean defined) {
        return index.analysis().macros().stream()
                .filter(macro -> macro.defined() == defined)
                .map(MacroFact::name)
                .sorted()
                .toList();
    }

    private void entry(String title, List<String> names) {
        if (!names.isEmpty()) {
            html.text("dt", title).text("dd.code", Words.listed(names, MACROS_SHOWN));
        }
    }
}
