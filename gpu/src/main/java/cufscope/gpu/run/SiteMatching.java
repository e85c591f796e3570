package cufscope.gpu.run;

import cufscope.gpu.trace.EventGroup;
import cufscope.gpu.trace.MemoryKind;
import cufscope.gpu.trace.SourcePlace;
import cufscope.gpu.trace.SourceStamp;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.Location;
import cufscope.model.facts.Transfer;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds each site's partner in another run, by what the recordings themselves tell, from the surest sign down. */
final class SiteMatching {
    private record Work(
            RunSite.Kind kind,
            String kernel,
            Transfer.@Nullable Kind direction,
            @Nullable MemoryKind memory,
            RunSite.@Nullable Unasked unasked) {}

    /**
     * @param position among its run's sites
     * @param text the digest of its file; empty, as is the procedure, where the recording has none
     */
    private record Seen(int position, RunSite site, Work work, String procedure, String text, int line) {
        boolean isNamed() {
            return !site.facts().isEmpty();
        }

        /** In one text another line is another statement, as is one that names other arrays. */
        boolean mayBe(Seen other) {
            return (!text.isEmpty() && text.equals(other.text))
                    ? line == other.line
                    : !isNamed()
                            || !other.isNamed()
                            || work.kind() == RunSite.Kind.LAUNCH
                            || site.codedLabel().equals(other.site.codedLabel());
        }
    }

    private final List<Seen> before;
    private final List<Seen> after;
    private final boolean timed;
    private final Map<Integer, Seen> partners = new HashMap<>();
    private final Set<Integer> taken = new HashSet<>();

    SiteMatching(RunFacts first, RunFacts second, boolean timed) {
        before = seenIn(first);
        after = seenIn(second);
        this.timed = timed;
        pair(seen -> seen.text().isEmpty() ? List.of() : List.of(seen.text(), seen.line()));
        pair(seen -> seen.isNamed() ? List.of(seen.procedure(), seen.site().codedLabel()) : List.of());
        pair(seen -> List.of(seen.procedure()));
        pair(seen -> List.of(
                seen.procedure(),
                seen.site().tally().times(),
                seen.site().tally().bytes()));
        pair(seen -> List.of(seen.procedure()));
        pair(seen -> seen.text().isEmpty() ? List.of(seen.procedure(), seen.line()) : List.of());
        pair(seen -> seen.work().kernel().isEmpty() ? List.of() : List.of(seen.work()));
    }

    /** A site that only the first run has follows the partner of the one above it. */
    List<SitePair> pairs() {
        List<SitePair> pairs = new ArrayList<>();
        addLostFrom(0, pairs);
        for (Seen seen : after) {
            Seen partner = partners.get(seen.position());
            if (partner == null) {
                pairs.add(new SitePair(null, seen.site(), List.of()));
            } else {
                pairs.add(SitePair.of(partner.site(), seen.site(), timed));
                addLostFrom(partner.position() + 1, pairs);
            }
        }
        return Stream.concat(
                        pairs.stream().filter(pair -> pair.site().unasked() == null),
                        pairs.stream().filter(pair -> pair.site().unasked() != null))
                .toList();
    }

    /** Whether a file that both runs have lines in had another text. */
    static boolean textsDiffer(Trace one, Trace other) {
        Map<String, Set<String>> others = textsByName(other);
        return textsByName(one).entrySet().stream()
                .anyMatch(file ->
                        Collections.disjoint(file.getValue(), others.getOrDefault(file.getKey(), file.getValue())));
    }

    private static Map<String, Set<String>> textsByName(Trace trace) {
        return trace.stacks().sources().stream()
                .collect(Collectors.groupingBy(
                        stamp -> Words.fileName(stamp.file()),
                        Collectors.mapping(SourceStamp::digest, Collectors.toSet())));
    }

    private void addLostFrom(int position, List<SitePair> pairs) {
        for (int next = position; next < before.size() && !taken.contains(next); next++) {
            pairs.add(new SitePair(before.get(next).site(), null, List.of()));
        }
    }

    /** Pairs in their order the free sites of one work and sign, if both runs have as many. An empty sign is none. */
    private void pair(Function<Seen, List<Object>> sign) {
        Map<List<Object>, List<Seen>> firsts = bySign(before, taken, sign);
        bySign(after, partners.keySet(), sign).forEach((key, seconds) -> {
            List<Seen> candidates = firsts.getOrDefault(key, List.of());
            if (candidates.size() == seconds.size()) {
                for (int i = 0; i < seconds.size(); i++) {
                    if (candidates.get(i).mayBe(seconds.get(i))) {
                        partners.put(seconds.get(i).position(), candidates.get(i));
                        taken.add(candidates.get(i).position());
                    }
                }
            }
        });
    }

    private static Map<List<Object>, List<Seen>> bySign(
            List<Seen> all, Set<Integer> paired, Function<Seen, List<Object>> sign) {
        return all.stream()
                .filter(seen ->
                        !paired.contains(seen.position()) && !sign.apply(seen).isEmpty())
                .collect(Collectors.groupingBy(seen -> List.of(seen.work(), sign.apply(seen))));
    }

    private static List<Seen> seenIn(RunFacts run) {
        Map<String, String> texts = new HashMap<>();
        run.trace().stacks().sources().forEach(stamp -> texts.put(stamp.file(), stamp.digest()));
        List<RunSite> sites =
                Stream.concat(run.sites().stream(), run.unasked().stream()).toList();
        return IntStream.range(0, sites.size())
                .mapToObj(position -> seen(position, sites.get(position), run.trace(), texts))
                .toList();
    }

    private static Seen seen(int position, RunSite site, Trace trace, Map<String, String> texts) {
        EventGroup group = trace.groupOf(site.firstEvent());
        // nvfortran names a loop kernel after its line.
        String kernel = group.key().kernel().replaceFirst("_\\d+_gpu", "_gpu");
        Work work = new Work(site.kind(), kernel, EventOrigins.directionOf(group), site.memory(), site.unasked());
        return placeOf(site.location(), group, trace)
                .map(place -> new Seen(
                        position, site, work, place.procedure(), texts.getOrDefault(place.file(), ""), place.line()))
                .orElseGet(() -> new Seen(position, site, work, "", "", 0));
    }

    /** The frame that the site's line came from. A line of C++ may have a generated one of its file inside it. */
    private static Optional<SourcePlace> placeOf(@Nullable Location location, EventGroup group, Trace trace) {
        if (location == null) {
            return Optional.empty();
        }
        List<SourcePlace> places = trace.stacks().placesOf(group.key().stack()).stream()
                .filter(place -> Words.fileName(place.file()).equals(Words.fileName(location.file())))
                .toList();
        return places.stream()
                .filter(place -> place.line() == location.line())
                .findFirst()
                .or(() -> places.stream().findFirst());
    }
}
