package cufscope.app.report;

import cufscope.app.cli.Json;
import cufscope.gpu.run.ArgumentWords;
import cufscope.gpu.run.FirstNaN;
import cufscope.gpu.run.JoinedRun;
import cufscope.gpu.run.Leak;
import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunFailure;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.RunTotal;
import cufscope.gpu.run.RunWords;
import cufscope.gpu.run.SeenLaunch;
import cufscope.gpu.run.Twin;
import cufscope.gpu.trace.Ending;
import cufscope.gpu.trace.GlobalState;
import cufscope.gpu.trace.RawBytes;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.Evidence;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code run} of the JSON report. */
record JsonRun(Json json, JsonSite sites) {
    private static final Set<RunSite.Kind> PREDICTABLE =
            Set.of(RunSite.Kind.ALLOCATE, RunSite.Kind.TRANSFER, RunSite.Kind.LAUNCH);

    JsonRun(Json json) {
        this(json, new JsonSite(json));
    }

    void print(JoinedRun run) {
        process(run.chief());
        json.put("missingRanks", run.missingRanks());
        if (run.processes().size() > 1) {
            json.objects("ranks", run.processes(), this::process);
        }
    }

    /** Which process it was, where and when it ran, and how it ended. */
    void circumstances(Trace trace) {
        Ending ending = trace.ending();
        json.put("evidence", Evidence.RECORDED)
                .put(
                        "device",
                        trace.devices().isEmpty()
                                ? null
                                : trace.devices().getFirst().name())
                .put("time", trace.header().started().toString())
                .put("rank", trace.header().rank())
                .put("executable", trace.header().executable())
                .put("command", ending == null ? null : ending.command())
                .put("sync", trace.header().sync())
                .put("values", trace.header().values())
                .put("exit", ending == null ? null : ending.status())
                .put("signal", ending == null || ending.signal() == 0 ? null : ending.signal());
    }

    private void process(RunFacts run) {
        Trace trace = run.trace();
        circumstances(trace);
        json.objects(
                        "devices",
                        trace.devices(),
                        device -> json.put("ordinal", device.ordinal())
                                .put("name", device.name())
                                .put("capability", device.capability())
                                .put("bytes", device.memory()))
                .put("events", trace.events().size())
                .put("nanoseconds", trace.events().duration())
                .objectOrNull("failure", run.failure(), failure -> failure(failure, run))
                .objectOrNull("firstNaN", run.firstNaN(), this::firstNaN)
                .objects("sites", ofKinds(run, PREDICTABLE), sites::site)
                .objects("missed", run.missed(), sites::site)
                .objects("unasked", run.unasked(), sites::site)
                .objects("waits", ofKinds(run, Set.of(RunSite.Kind.WAIT)), sites::site)
                .objects("frees", ofKinds(run, Set.of(RunSite.Kind.FREE)), sites::site)
                .objects("graphs", ofKinds(run, Set.of(RunSite.Kind.GRAPH)), sites::site)
                .objects("leaks", run.leaks(), this::leak)
                .object(
                        "peaks",
                        _ -> json.put("device", RunTotal.Measure.PEAK_DEVICE.of(run))
                                .put("managed", RunTotal.Measure.PEAK_MANAGED.of(run))
                                .put("pinned", RunTotal.Measure.PEAK_PINNED.of(run)))
                .objects("twins", run.twins(), this::twin)
                .objectOrNull("environment", run.environment().orElse(null), this::environment)
                .objectOrNull(
                        "snapshot",
                        run.snapshot(),
                        snapshot -> launched(snapshot.launch())
                                .put("launch", snapshot.number())
                                .putName("argument", snapshot.argument().name())
                                .put("extents", snapshot.extents()))
                .objects(
                        "seenValues",
                        run.seenValues(),
                        seen -> sites.place(seen.location())
                                .putName("name", seen.unknown().name())
                                .put("key", seen.unknown().key())
                                .put("value", seen.value()))
                .put("withheld", trace.withheld().parts())
                .objects(
                        "caveats",
                        run.caveats(),
                        caveat -> json.put("kind", caveat.kind())
                                .put("files", caveat.files())
                                .put("text", RunWords.caveat(caveat)));
    }

    private static List<RunSite> ofKinds(RunFacts run, Set<RunSite.Kind> kinds) {
        return run.sites().stream().filter(site -> kinds.contains(site.kind())).toList();
    }

    private void failure(RunFailure failure, RunFacts run) {
        SeenLaunch launch = failure.launch();
        boolean noticed = failure.basis() == RunFailure.Basis.NOTICED;
        Location where = failure.location();
        json.put("error", failure.error())
                .put("kernel", launch == null ? null : launch.entry())
                .put("name", launch == null ? null : launch.codedName());
        sites.place(noticed ? null : where)
                .put("basis", failure.basis())
                .objectOrNull("noticed", noticed ? where : null, sites::place)
                .put(
                        "candidates",
                        failure.candidates().stream()
                                .map(name -> kernelName(name, run))
                                .toList())
                .objects(
                        "suspects",
                        failure.suspects(),
                        suspect -> json.put("name", suspectName(suspect))
                                .put(
                                        "argument",
                                        suspect.argument() == null
                                                ? null
                                                : suspect.argument().name())
                                .put("flaw", suspect.flaw())
                                .put("text", ArgumentWords.suspect(suspect)))
                .put("text", ArgumentWords.failure(failure))
                .put("explanation", ArgumentWords.explanation(failure));
        if (launch != null) {
            sites.launch(launch);
        }
    }

    private static String kernelName(String name, RunFacts run) {
        return run.sites().stream()
                .flatMap(site -> Stream.ofNullable(site.firstLaunch()))
                .filter(launch -> launch.name().equals(name))
                .map(SeenLaunch::codedName)
                .findFirst()
                .orElse(name);
    }

    /** An actual is as it was written, and a twin as the binary has it. */
    private static String suspectName(RunFailure.Suspect suspect) {
        boolean dummy = suspect.argument() != null && suspect.argument().actual() == null;
        return dummy ? NameCase.folded(suspect.name()) : suspect.name();
    }

    private void firstNaN(FirstNaN first) {
        launched(first.launch())
                .put("launch", first.number())
                .putName("argument", first.argument().name())
                .put("nans", first.nans())
                .putName("tainted", first.tainted())
                .put("text", ArgumentWords.firstNaN(first));
        sites.launch(first.launch());
    }

    private Json launched(SeenLaunch launch) {
        return sites.place(launch.location()).put("kernel", launch.entry()).put("name", launch.codedName());
    }

    private void leak(Leak leak) {
        sites.place(leak.location())
                .putName("object", leak.object())
                .put("descriptors", leak.descriptors())
                .put("memory", leak.memory())
                .put("count", leak.count())
                .put("bytes", leak.bytes());
    }

    private void twin(Twin twin) {
        json.put("name", twin.name())
                .put("allocated", twin.host().decoded().allocated())
                .put("stale", twin.stale())
                .put("host", hex(twin.host().bytes()))
                .put("device", hex(twin.deviceBytes()));
    }

    private void environment(GlobalState state) {
        json.put("host", hex(state.host())).put("device", hex(state.device()));
    }

    private static @Nullable String hex(RawBytes bytes) {
        return bytes.size() == 0 ? null : bytes.toString();
    }
}
