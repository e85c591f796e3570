package cufscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Analysis;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import cufscope.model.options.SourceForm;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AnalyzerPropertiesTest {
    private static final List<String> PROGRAMS = Stream.of(
                    "gpu-kernels",
                    "lowering/spaces",
                    "lowering/signatures",
                    "lowering/transfers",
                    "faults/arguments",
                    "faults/crossing",
                    "faults/descriptors",
                    "faults/limits",
                    "faults/near-misses",
                    "faults/declarations",
                    "faults/thread-order")
            .map(name -> Programs.resource("cases/" + name + ".cuf"))
            .toList();
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\n|[^\\w\\s]");

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(tries = 1500, seed = "1")
    void mutatedSourceAlwaysYieldsAnAnalysis(@ForAll long seed) {
        Random random = new Random(seed);
        String original = random.nextInt(4) == 0
                ? Programs.resource("syntax/" + any(List.of("free.f90", "fixed.f"), random))
                : any(PROGRAMS, random);
        List<MatchResult> tokens = TOKEN.matcher(original).results().toList();
        List<String> extras = List.of(
                "\n#if ",
                "\n#define a(",
                "&\n",
                "/*",
                "'",
                "\n!$cuf kernel do(",
                "\n!$acc host_data use_device(",
                ";",
                "\n     &",
                "\t");
        StringBuilder text = new StringBuilder(original);
        random.ints(1 + random.nextInt(8), 0, tokens.size())
                .distinct()
                .boxed()
                .sorted(Comparator.reverseOrder())
                .map(tokens::get)
                .forEach(token -> text.replace(
                        token.start(),
                        token.end(),
                        any(
                                List.of(
                                        "",
                                        any(tokens, random).group(),
                                        any(tokens, random).group(),
                                        any(extras, random)),
                                random)));
        Options options = Options.NONE
                .withProfile(any(List.of(Profile.values()), random))
                .withMemory(any(List.of(MemoryMode.values()), random))
                .withForm(random.nextInt(8) == 0 ? SourceForm.FIXED : null);
        assertThat(Programs.analyze(text.toString(), options).files()).hasSize(1);
    }

    @Property(tries = 200, seed = "2")
    void respellingChangesNoFact(@ForAll long seed) {
        Random random = new Random(seed);
        String original = any(PROGRAMS, random);
        boolean fixed = random.nextBoolean();
        StringBuilder text = new StringBuilder();
        for (String line : original.lines().map(String::strip).toList()) {
            if (line.startsWith("!")) {
                text.append(line).append('\n');
                continue;
            }
            String code = line.replaceFirst("!.*", "");
            text.append(fixed ? "      " : " ".repeat(random.nextInt(4)));
            boolean quoted = false;
            for (int i = 0; i < code.length(); i++) {
                char c = code.charAt(i);
                quoted ^= c == '\'';
                text.append(!quoted && random.nextBoolean() ? Character.toUpperCase(c) : c);
                if (!quoted && !code.substring(i + 1).isBlank() && random.nextInt(12) == 0) {
                    text.append(
                            fixed
                                    ? any(List.of("\n     +", "\nc note\n     1", " "), random)
                                    : any(List.of("&\n&", "& ! note\n\n  &"), random));
                }
            }
            text.append('\n');
        }
        Analysis respelt =
                Programs.analyze(text.toString(), Options.NONE.withForm(fixed ? SourceForm.FIXED : SourceForm.FREE));
        assertThat(Programs.essentials(respelt)).isEqualTo(Programs.essentials(Programs.analyze(original)));
    }

    @Property(tries = 15, seed = "3")
    void incrementalOnManyThreadsEqualsFullOnOne(@ForAll long seed) throws UnreadableInputException {
        Random random = new Random(seed);
        Map<Path, String> files =
                new ConcurrentHashMap<>(Map.of(Programs.FOLDER.resolve("p.cuf"), "use m0\nuse m1\nx0 = x1\nend\n"));
        Analyzer kept = new Analyzer(SourceFiles.inMemory(files), Programs.FOLDER, Detail.REFERENCES, 4);
        List<Path> opened = List.of(Path.of(random.nextBoolean() ? "." : "p.cuf"));
        Options options = Options.NONE;
        for (int edit = 0; edit < 25; edit++) {
            int module = random.nextInt(5);
            Path file = Programs.FOLDER.resolve("f" + random.nextInt(6) + ".f90");
            switch (random.nextInt(8)) {
                case 0 -> files.remove(file);
                case 1 ->
                    files.put(
                            Programs.FOLDER.resolve("size.h"), "integer, parameter :: n = " + random.nextInt(9) + "\n");
                case 2 ->
                    options = options.withMemory(any(List.of(MemoryMode.values()), random))
                            .withProfile(any(List.of(Profile.values()), random));
                default ->
                    files.put(
                            file,
                            "module m%d\nuse m%d\nprivate n\n#include \"size.h\"\nreal%s :: x%d(n)\ncontains\nsubroutine s%d\nx%d = x%d\nend subroutine\nend\n"
                                    .formatted(
                                            module,
                                            random.nextInt(7),
                                            any(List.of("", ", device", ", managed"), random),
                                            module,
                                            module,
                                            module,
                                            random.nextInt(5)));
            }
            Analysis full = new Analyzer(SourceFiles.inMemory(files), Programs.FOLDER, Detail.REFERENCES, 1)
                    .analyze(opened, options, Progress.NONE);
            assertThat(kept.analyze(opened, options, Progress.NONE)).isEqualTo(full);
        }
    }
}
