package cufscope.app.verify;

import cufscope.model.facts.Analysis;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.SymbolFact;
import cufscope.model.project.BuiltInModules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** flang ships no cudafor or library modules, so it gets the declarations that the analysis used. */
final class StandIns {
    private static final String DEVICE_LIBRARY = "cudadevice";
    private static final String ADDED = "cufscope_cudadevice";
    private static final String GROUPS = "cooperative_groups";
    private static final Set<String> REDUCTIONS = Set.of("sum", "maxval", "minval");
    private static final Pattern USE = Pattern.compile("(?m)^use(?:, intrinsic ::)? (\\w+)");
    private static final Pattern PROCEDURE = Pattern.compile("(?:interface|function|subroutine) (\\w+)");

    /** What the analysis knows only by its prefix. The subroutines need no declaration, and no value is compared. */
    private static final String OPENACC = """
            integer, parameter :: acc_device_property=4, openacc_version=201711
            integer, parameter :: acc_device_none=0, acc_device_default=1, acc_device_host=2
            integer, parameter :: acc_device_not_host=3, acc_device_nvidia=4
            integer, parameter :: acc_property_memory=1, acc_property_free_memory=2
            integer, parameter :: acc_property_name=3, acc_property_vendor=4, acc_property_driver=5
            integer, external :: acc_get_num_devices, acc_get_device_type, acc_get_device_num, acc_get_default_async
            integer(8), external :: acc_get_property, acc_get_cuda_stream
            logical, external :: acc_async_test, acc_async_test_all, acc_on_device, acc_is_present
            """;

    private final Bbc bbc;
    private final Path folder;
    private final Set<String> tried = new HashSet<>();
    /** nvfortran lets a program use cudafor and name a variable after a reduction; flang would not. */
    private final Set<String> redeclared;

    private final List<FileFact> files;

    StandIns(Bbc bbc, Path folder, Analysis analysis) {
        this.redeclared = Stream.concat(
                        analysis.symbols().stream().map(SymbolFact::name),
                        analysis.scopes().stream().map(ScopeFact::name))
                .map(NameCase::folded)
                .filter(REDUCTIONS::contains)
                .collect(Collectors.toSet());
        this.files = analysis.files();
        this.bbc = bbc;
        this.folder = folder;
    }

    void supply(String name) throws CompilerFailure, IOException {
        // flang's groups are bound to its own device library by a checksum, and synchronize none.
        boolean shipped = Files.exists(shipped(name)) && !name.equals(GROUPS);
        String text = shipped || !tried.add(name) ? null : BuiltInModules.forCompiler(name);
        if (text != null) {
            for (MatchResult use : USE.matcher(text).results().toList()) {
                supply(use.group(1));
            }
            String added = name.equals("openacc")
                    ? OPENACC
                    : name.equals("cudafor") && !redeclared.isEmpty()
                            ? "private :: " + String.join(", ", redeclared) + "\n"
                            : "";
            compile(name, text.replace("end module", added + "end module"));
        }
    }

    /** Adds to flang's device library what it lacks, such as the shuffles, if the program calls any of that. */
    void extendDeviceLibrary() throws IOException {
        if (!tried.add(DEVICE_LIBRARY) || !Files.exists(shipped(DEVICE_LIBRARY))) {
            return;
        }
        String header = "module " + DEVICE_LIBRARY + "\n";
        String theirs = Files.readString(shipped(DEVICE_LIBRARY));
        String ours = Objects.requireNonNull(BuiltInModules.forCompiler(DEVICE_LIBRARY));
        Set<String> lacking = procedures(ours);
        lacking.removeAll(procedures(theirs));
        Pattern anyLacking = Pattern.compile("(?i)\\b(" + String.join("|", lacking) + ")\\s*\\(");
        if (files.stream().noneMatch(file -> anyLacking.matcher(file.text()).find())) {
            return;
        }
        String declarations = theirs.substring(theirs.indexOf(header) + header.length());
        try {
            compile(ADDED, ours.replace(header, "module " + ADDED + "\n"));
            compile(
                    DEVICE_LIBRARY,
                    header + "use " + ADDED + ", only: " + String.join(", ", lacking) + "\n" + declarations);
        } catch (CompilerFailure refused) {
            // A release that refuses this keeps its own.
            Files.deleteIfExists(folder.resolve(DEVICE_LIBRARY + ".mod"));
        }
    }

    /** What makes bbc write its IR to a file, and look for modules here, among its own, and in the folders. */
    List<String> arguments(String output, List<Path> folders) {
        List<String> arguments = new ArrayList<>(List.of("-emit-hlfir", "-o", output));
        Collections.addAll(
                arguments, "-J", folder.toString(), "-J", bbc.intrinsicModules().toString());
        folders.forEach(searched -> Collections.addAll(arguments, "-I", searched.toString()));
        return arguments;
    }

    private void compile(String name, String text) throws CompilerFailure, IOException {
        Path source = Files.writeString(folder.resolve(name + ".cuf"), text + "\n");
        List<String> arguments = arguments(name + ".mlir", List.of(folder));
        Collections.addAll(arguments, "-fcuda", source.toString());
        bbc.run(folder, arguments);
    }

    private Path shipped(String name) {
        return bbc.intrinsicModules().resolve(name + ".mod");
    }

    private static Set<String> procedures(String module) {
        return PROCEDURE
                .matcher(module.toLowerCase(Locale.ROOT))
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
