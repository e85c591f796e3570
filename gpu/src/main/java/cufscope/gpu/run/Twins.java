package cufscope.gpu.run;

import cufscope.gpu.binary.EntryNames;
import cufscope.gpu.findings.SourceNames;
import cufscope.gpu.trace.GlobalState;
import cufscope.gpu.trace.RawBytes;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.SymbolFact;
import cufscope.model.runtime.DescriptorLayout;
import cufscope.model.runtime.EnvironmentLayout;
import cufscope.model.runtime.Field;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The variables that host and device both hold. */
final class Twins {
    private final List<GlobalState> states;
    private final SourceNames names;
    private final NavigableMap<Long, GlobalState> byAddress = new TreeMap<>();

    Twins(Trace trace, SourceNames names) {
        this.names = names;
        states = trace.globals();
        states.stream().filter(state -> state.address() != 0).forEach(state -> byAddress.put(state.address(), state));
    }

    String nameOf(GlobalState state) {
        return EntryNames.plain(state.symbol());
    }

    Optional<GlobalState> holding(long address) {
        return Optional.ofNullable(byAddress.floorEntry(address))
                .map(Map.Entry::getValue)
                .filter(state -> address - state.address() < state.size());
    }

    boolean isDescriptorAt(long address) {
        return Optional.ofNullable(byAddress.get(address)).flatMap(this::twin).isPresent();
    }

    /** The module variable that held this base address when a launch last looked. */
    Optional<String> ownerOf(long base, int event) {
        return at(event).stream()
                .filter(twin -> twin.host().base() == base)
                .map(Twin::name)
                .findFirst();
    }

    List<Twin> at(int event) {
        Map<String, GlobalState> latest = new LinkedHashMap<>();
        states.stream().takeWhile(state -> state.event() <= event).forEach(state -> latest.put(state.symbol(), state));
        return latest.values().stream().flatMap(state -> twin(state).stream()).toList();
    }

    List<Twin> notable() {
        Map<String, Twin> chosen = new LinkedHashMap<>();
        for (GlobalState state : states) {
            twin(state)
                    .ifPresent(twin -> chosen.merge(
                            state.symbol(), twin, (earlier, later) -> earlier.isStale() ? earlier : later));
        }
        return chosen.values().stream()
                .sorted(Comparator.comparing((Twin twin) -> !twin.isStale()).thenComparing(Twin::name))
                .toList();
    }

    Optional<GlobalState> environment() {
        return states.reversed().stream()
                .filter(state -> state.symbol().equals(EnvironmentLayout.SYMBOL))
                .findFirst();
    }

    private Optional<Twin> twin(GlobalState state) {
        SeenDescriptor.OfFlang host = flangs(state.host());
        if (host == null || state.device().size() != state.host().size()) {
            return Optional.empty();
        }
        byte[] onHost = state.host().copy();
        byte[] onDevice = state.device().copy();
        // While neither is allocated, the rest of a descriptor means nothing.
        boolean inUse = host.decoded().allocated() || state.device().buffer().getLong(0) != 0;
        List<String> stale = new DescriptorLayout(host.decoded(), 0)
                .entries().stream()
                        .filter(entry -> inUse && entry.group() != DescriptorLayout.Group.ADDENDUM)
                        .map(DescriptorLayout.Entry::field)
                        .filter(field -> field.read(onHost) != field.read(onDevice))
                        .map(Field::name)
                        .toList();
        SymbolFact symbol = names.variable(state.symbol());
        return Optional.of(new Twin(
                nameOf(state),
                symbol == null ? null : symbol.id(),
                state.event(),
                host,
                flangs(state.device()),
                state.device(),
                stale));
    }

    private static SeenDescriptor.@Nullable OfFlang flangs(RawBytes bytes) {
        return SeenDescriptor.of(bytes).orElse(null) instanceof SeenDescriptor.OfFlang flang ? flang : null;
    }
}
