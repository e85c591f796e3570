package cufscope.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Times cufscope's server beside fortls on a checkout of q-e, both through the protocol. .ci/benchmark runs it. */
public final class ServerBenchmark {
    /** A procedure to edit, and a name in it to ask about. */
    private record Subject(String file, String procedure, String name) {}

    private static final List<Subject> SUBJECTS = List.of(
            new Subject("PW/src/c_bands.f90", "c_bands", "diag_bands"),
            new Subject("PW/src/h_psi.f90", "h_psi_", "g2kin"),
            new Subject("PW/src/sum_band.f90", "sum_band_k", "nks"),
            new Subject("Modules/cell_base.f90", "cell_base_init", "omega"),
            new Subject("Modules/kind.f90", "print_kind_info", "stdout"),
            new Subject("upflib/ylmr2_gpu.f90", "ylmr2_gpu_kernel", "gmod"),
            new Subject("CPV/src/wave.f90", "elec_fakekine_x", "ngw"));

    private static final String CHECK = "conflicting-attributes";
    private static final int EDITS_EACH = 4;
    private static final int FIRST_HOVERS_EACH = 15;
    private static final int LATER_HOVERS_EACH = 2000;
    private static final int REFERENCES_EACH = 3;
    private static final int SOAK_EDITS = 1000;
    private static final int SOAK_EDITS_PER_PAUSE = 50;

    private final List<Site> sites = new ArrayList<>();
    private int edits;

    /** @param end the line that ends the procedure */
    private record Site(Subject subject, String uri, String text, Position name, int end) {
        static Site of(Path tree, Subject subject) throws IOException {
            Path file = tree.resolve(subject.file());
            String text = new String(Files.readAllBytes(file), UTF_8);
            List<String> code =
                    text.lines().map(line -> line.replaceFirst("[!'\"].*", "")).toList();
            int start = find(code, 0, "subroutine +" + subject.procedure()).getLine();
            int end =
                    find(code, start, "end *subroutine +" + subject.procedure()).getLine();
            return new Site(subject, ScriptedEditor.uri(file), text, find(code, start + 1, subject.name()), end);
        }

        private static Position find(List<String> lines, int from, String words) {
            Pattern sought = Pattern.compile("(?i)\\b" + words + "\\b");
            for (int line = from; line < lines.size(); line++) {
                Matcher found = sought.matcher(lines.get(line));
                if (found.find()) {
                    return new Position(line, found.start() + 1);
                }
            }
            throw new IllegalStateException("This checkout has no '" + words + "' where the benchmark expects it.");
        }
    }

    private record Server(Process process, ScriptedEditor editor) implements AutoCloseable {
        static Server start(String... command) throws IOException {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            return new Server(process, new ScriptedEditor(process.getInputStream(), process.getOutputStream()));
        }

        @Override
        public void close() throws IOException {
            editor.close();
            process.destroy();
        }
    }

    private ServerBenchmark(Path tree) throws IOException {
        for (Subject subject : SUBJECTS) {
            sites.add(Site.of(tree, subject));
        }
    }

    /** The arguments are cufscope's launcher and the checkout, which is not written to. */
    public static void main(String[] arguments) throws Exception {
        Path tree = Path.of(arguments[1]).toRealPath();
        ServerBenchmark benchmark = new ServerBenchmark(tree);
        try (Server ours = Server.start(arguments[0], "lsp", "-D__CUDA", "--openacc")) {
            double full = benchmark.load("cufscope", ours.editor(), tree);
            try (Server theirs = Server.start("fortls", "--disable_autoupdate", "--nthreads", "2")) {
                benchmark.load("fortls", theirs.editor(), tree);
                benchmark.query(ours.editor(), theirs.editor());
            }
            benchmark.edit(ours.editor(), full);
            benchmark.soak(ours);
        }
    }

    /** Gives the milliseconds from the handshake's end, so without the start of the process. */
    private double load(String name, ScriptedEditor editor, Path tree) {
        double greeting = milliseconds(() -> editor.greet(ScriptedEditor.greeting(tree)));
        double analysis = milliseconds(() -> editor.outline(sites.getFirst().uri()));
        System.out.printf(
                "%s: ready after %.2f s, of which %.2f s after its handshake%n",
                name, (greeting + analysis) / 1000, analysis / 1000);
        for (Site site : sites) {
            editor.open(site.uri(), site.text());
            editor.outline(site.uri());
        }
        return analysis;
    }

    private void query(ScriptedEditor ours, ScriptedEditor theirs) {
        BiFunction<ScriptedEditor, Site, Integer> hover =
                (editor, site) -> editor.hover(site.uri(), site.name()).length();
        // Java interprets a session's first requests, so they are told apart.
        compare("first hovers", FIRST_HOVERS_EACH, ours, theirs, hover, "characters");
        compare("later hovers", LATER_HOVERS_EACH, ours, theirs, hover, "characters");
        compare(
                "references",
                REFERENCES_EACH,
                ours,
                theirs,
                (editor, site) ->
                        editor.references(site.uri(), site.name(), true).size(),
                "places");
    }

    /** The two take turns, so that a machine whose speed drifts slows both. */
    private void compare(
            String what,
            int rounds,
            ScriptedEditor ours,
            ScriptedEditor theirs,
            BiFunction<ScriptedEditor, Site, Integer> query,
            String unit) {
        List<ScriptedEditor> both = List.of(ours, theirs);
        List<List<Double>> medians = List.of(new ArrayList<>(), new ArrayList<>());
        for (Site site : sites) {
            List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>());
            int[] sizes = new int[2];
            for (int turn = 0; turn < 2 * rounds; turn++) {
                int side = turn % 2;
                times.get(side).add(milliseconds(() -> sizes[side] = query.apply(both.get(side), site)));
            }
            IntStream.range(0, 2).forEach(side -> medians.get(side).add(median(times.get(side))));
            System.out.printf(
                    "  %s of %s: %.2f ms, %d %s; fortls: %.2f ms, %d %s%n",
                    what,
                    site.subject().name(),
                    median(times.get(0)),
                    sizes[0],
                    unit,
                    median(times.get(1)),
                    sizes[1],
                    unit);
        }
        System.out.printf("%s: %.2f ms; fortls: %.2f ms%n", what, median(medians.get(0)), median(medians.get(1)));
    }

    private void edit(ScriptedEditor editor, double full) {
        List<Double> fresh = new ArrayList<>();
        List<Double> settled = new ArrayList<>();
        for (Site site : sites) {
            for (int turn = 0; turn < EDITS_EACH; turn++) {
                fresh.add(milliseconds(() -> toggleFault(editor, site)));
                settled.add(fresh.getLast() + milliseconds(() -> editor.outline(site.uri())));
            }
            int from = fresh.size() - EDITS_EACH;
            System.out.printf(
                    "  edit in %s: fresh diagnostics after %.0f ms, settled after %.0f ms%n",
                    site.subject().file(),
                    median(fresh.subList(from, fresh.size())),
                    median(settled.subList(from, settled.size())));
        }
        System.out.printf(
                "edit: fresh diagnostics after %.0f ms (1/%.0f of the full analysis; at worst %.0f ms), settled after %.0f ms (1/%.0f)%n",
                median(fresh), full / median(fresh), Collections.max(fresh), median(settled), full / median(settled));
    }

    /** Adds a fault at the procedure's end or takes it out again, and waits for diagnostics that agree. */
    private void toggleFault(ScriptedEditor editor, Site site) {
        boolean adding = edits++ % 2 == 0;
        Range range = new Range(new Position(site.end(), 0), new Position(site.end() + (adding ? 0 : 1), 0));
        String fault = "block; real, device, managed :: probe" + edits + "(4); end block\n";
        editor.awaitVersion(site.uri(), editor.edit(site.uri(), range, adding ? fault : ""));
        editor.await(() -> editor.codes(site.uri()).contains(CHECK) == adding);
    }

    private void soak(Server server) throws IOException {
        String before = holdings(server.process());
        for (int edit = 0; edit < SOAK_EDITS; edit++) {
            Site site = sites.get(edit / 2 % sites.size());
            toggleFault(server.editor(), site);
            if (edit % SOAK_EDITS_PER_PAUSE == 0) {
                server.editor().outline(site.uri());
            }
        }
        // Back at the text of the last pause, nothing would be waited for.
        for (int last = 0; last < 2; last++) {
            toggleFault(server.editor(), sites.getFirst());
            server.editor().outline(sites.getFirst().uri());
        }
        System.out.printf("%d edits: before, %s; after, %s%n", SOAK_EDITS, before, holdings(server.process()));
    }

    /** The histogram collects the heap first. */
    private static String holdings(Process server) throws IOException {
        String total = ask(server, "GC.class_histogram").getLast();
        long bytes = Long.parseLong(total.substring(total.lastIndexOf(' ') + 1));
        long threads = ask(server, "Thread.print").stream()
                .filter(line -> line.matches("\".*\" #\\d+.*"))
                .count();
        return "%d MB live and %d threads".formatted(bytes / 1_000_000, threads);
    }

    private static List<String> ask(Process server, String command) throws IOException {
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        try (BufferedReader lines = new ProcessBuilder(jcmd.toString(), Long.toString(server.pid()), command)
                .start()
                .inputReader(UTF_8)) {
            return lines.lines().toList();
        }
    }

    private static double milliseconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
