package cufscope.gpu.record;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The compiled runner, and an agent that has been tried on this machine's driver. */
record Equipment(Path runner, Path agent) {
    static final String INJECTION = "CUDA_INJECTION64_PATH";

    private static final List<String> PROFILERS_VARIABLES = List.of(
            INJECTION,
            "NSYS_PROFILING_SESSION_ID",
            "NV_COMPUTE_PROFILER_PERFWORKS_DIR",
            "NV_SANITIZER_INJECTION_PORT_BASE");
    private static final Set<String> PROFILERS = Set.of("nsys", "ncu", "nvprof", "compute-sanitizer");
    private static final Pattern ANSWER = Pattern.compile("(?m)^answer (\\S+) (-?\\d+) (.*)$");
    private static final int NO_DEVICE = 100;
    private static final int MULTIPLE_SUBSCRIBERS = 39;

    private record RunnerAnswer(boolean usable, int number, String text) {}

    /** @param cuda the only place to look for CUPTI, if given */
    static Equipment of(Surroundings surroundings, @Nullable Path cuda, Path program) throws NotRecordedException {
        for (String name : PROFILERS_VARIABLES) {
            if (surroundings.variable(name).isPresent()) {
                throw otherProfiler(name + " is set");
            }
        }
        if (PROFILERS.contains(String.valueOf(program.getFileName()))) {
            throw otherProfiler("the command starts " + program.getFileName());
        }
        try {
            return choose(surroundings, cuda);
        } catch (IOException failure) {
            throw NotRecordedException.unavailable("The agent cannot be prepared: " + failure.getMessage());
        }
    }

    private static Equipment choose(Surroundings surroundings, @Nullable Path cuda)
            throws IOException, NotRecordedException {
        NativeCache cache = new NativeCache(surroundings);
        Path runner = cache.runner();
        RunnerAnswer version = ask(List.of(runner.toString(), "driver"));
        if (!version.usable()) {
            throw NotRecordedException.unavailable("The NVIDIA driver cannot be used: " + version.text() + ".");
        }
        int driver = version.number();
        NotRecordedException uncompiled = null;
        List<String> refusals = new ArrayList<>();
        for (Toolkit toolkit : cuda == null ? Toolkit.around(surroundings) : Toolkit.in(cuda)) {
            String which = toolkit.cupti() + ", of CUDA " + Toolkit.spell(toolkit.version()) + ", ";
            if (toolkit.version() < Toolkit.OLDEST) {
                refusals.add(which + "is older than " + Toolkit.spell(Toolkit.OLDEST) + ".");
            } else if (toolkit.isTooNewFor(driver)) {
                refusals.add(which + "is too new for the driver.");
            } else {
                Path agent;
                try {
                    agent = cache.agent(toolkit);
                } catch (NotRecordedException failure) {
                    // A toolkit may lack some of its headers, and the next may be whole.
                    uncompiled = uncompiled == null ? failure : uncompiled;
                    continue;
                }
                RunnerAnswer answer = ask(List.of(runner.toString(), "check", agent.toString()));
                if (answer.usable()) {
                    return new Equipment(runner, agent);
                }
                if (answer.number() == MULTIPLE_SUBSCRIBERS) {
                    throw otherProfiler("CUPTI is taken");
                }
                refusals.add(which + "fails: " + answer.text() + ".");
            }
        }
        if (uncompiled != null) {
            throw uncompiled;
        }
        String why = refusals.isEmpty()
                ? "No CUPTI with its headers was found" + (cuda == null ? "." : " in " + cuda + ".")
                : "No CUPTI fits the driver, which is for CUDA %s. %s"
                        .formatted(Toolkit.spell(driver), String.join(" ", refusals));
        throw NotRecordedException.unavailable(why + " Name a CUDA toolkit or an HPC SDK with --cuda or CUDA_HOME.");
    }

    /** Throws if no other toolkit could help. */
    private static RunnerAnswer ask(List<String> command) throws IOException, NotRecordedException {
        ToolOutput output = ToolOutput.of(command);
        Matcher answer = ANSWER.matcher(output.text());
        if (!answer.find()) {
            return new RunnerAnswer(false, 0, output.complaint());
        }
        int number = Integer.parseInt(answer.group(2));
        return switch (answer.group(1)) {
            case "no-driver" ->
                throw NotRecordedException.unavailable("No NVIDIA driver was found (" + answer.group(3)
                        + "). Choose another machine with --via, or in the window's GPU menu.");
            case "no-gpu" ->
                throw NotRecordedException.unavailable(
                        number == 0 || number == NO_DEVICE
                                ? "No GPU is visible to the driver. Choose another machine with --via, or in the window's GPU menu."
                                : "No GPU can be used: the driver fails with error " + number + ".");
            default -> new RunnerAnswer(answer.group(1).equals("usable"), number, answer.group(3));
        };
    }

    private static NotRecordedException otherProfiler(String sign) {
        return NotRecordedException.unavailable(
                "Another profiler is attached: " + sign + ". CUPTI serves one at a time, so make two runs.");
    }
}
