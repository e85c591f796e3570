package cufscope.gpu.run;

import cufscope.gpu.trace.ArrayScans;
import cufscope.gpu.trace.CallDetail;
import cufscope.gpu.trace.MemoryKind;
import cufscope.gpu.trace.RawBytes;
import cufscope.gpu.trace.ScanType;
import cufscope.model.facts.Argument;
import cufscope.model.facts.Bounds;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Indirection;
import cufscope.model.facts.Passing;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.TypeCategory;
import cufscope.model.index.Index;
import cufscope.model.runtime.TypeCode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decodes the parameters of one launch. */
final class ArgumentReader {
    private final Index index;
    private final Addresses addresses;
    private final int event;
    private final List<CallDetail.Parameter> parameters;
    private final List<ArrayScans.Scan> scans;

    /** What is known of an array before its type and its values. */
    private record Located(
            Aim data,
            List<Bounds> bounds,
            @Nullable Long needed,
            @Nullable SeenDescriptor descriptor,
            MemoryKind descriptorMemory) {}

    ArgumentReader(
            Index index,
            Addresses addresses,
            int event,
            List<CallDetail.Parameter> parameters,
            List<ArrayScans.Scan> scans) {
        this.index = index;
        this.addresses = addresses;
        this.event = event;
        this.parameters = parameters;
        this.scans = scans;
    }

    /** For a kernel with no source. */
    List<SeenArgument> unnamed(String entry) {
        List<CppParameter> types = CppParameter.allOf(entry);
        boolean typed = types.stream()
                .map(CppParameter::size)
                .toList()
                .equals(parameters.stream().map(each -> each.bytes().size()).toList());
        return IntStream.range(0, parameters.size())
                .mapToObj(at -> new SeenArgument(
                        "parameter " + (at + 1), null, null, at, typed ? ofType(at, types.get(at)) : untyped(at)))
                .toList();
    }

    List<SeenArgument> named(List<Carriers> all, @Nullable CallSite call) {
        Map<String, Long> integers = new HashMap<>();
        for (Carriers carriers : all) {
            if (carriers.dummy().passing() == Passing.VALUE
                    && scalar(carriers) instanceof SeenArgument.Whole(long value)) {
                integers.put(carriers.dummy().name(), value);
            }
        }
        return all.stream()
                .map(carriers -> {
                    Argument dummy = carriers.dummy();
                    int first = carriers.parameters().getFirst();
                    CallSite.Side actual = actualOf(dummy, call);
                    boolean byValue = dummy.passing() == Passing.VALUE
                            || parameters.get(first).bytes().size() != 8;
                    return new SeenArgument(
                            dummy.name(),
                            dummy.symbol(),
                            actual,
                            first,
                            byValue ? scalar(carriers) : array(carriers, actual, integers));
                })
                .toList();
    }

    private static CallSite.@Nullable Side actualOf(Argument dummy, @Nullable CallSite call) {
        return Stream.ofNullable(call)
                .flatMap(each -> each.arguments().stream())
                .filter(pair -> pair.dummy() != null && pair.dummy().text().equalsIgnoreCase(dummy.name()))
                .flatMap(pair -> Stream.ofNullable(pair.actual()))
                .findFirst()
                .orElse(null);
    }

    private SeenArgument.Content ofType(int at, CppParameter type) {
        return type.pointer()
                ? reference(at, locate(at, at), ScanType.of(type.category(), type.bytes()), null)
                : ScalarBytes.read(type.category(), List.of(parameters.get(at).bytes()));
    }

    /** A parameter of no known type is an address only if it points at something. */
    private SeenArgument.Content untyped(int at) {
        RawBytes bytes = parameters.get(at).bytes();
        Located array = bytes.size() == 8 ? locate(at, at) : null;
        return array != null
                        && (array.descriptor() != null
                                || !Set.of(Aim.State.NULL, Aim.State.UNKNOWN)
                                        .contains(array.data().state()))
                ? reference(at, array, null, null)
                : new SeenArgument.Opaque(bytes);
    }

    private SeenArgument.Content scalar(Carriers carriers) {
        return ScalarBytes.read(
                index.symbol(carriers.dummy().symbol())
                        .map(symbol -> symbol.type().category())
                        .orElse(TypeCategory.UNKNOWN),
                carriers.parameters().stream()
                        .map(at -> parameters.get(at).bytes())
                        .toList());
    }

    private SeenArgument.Reference array(
            Carriers carriers, CallSite.@Nullable Side actual, Map<String, Long> integers) {
        int at = carriers.parameters().getFirst();
        Located array = locate(at, Objects.requireNonNullElse(carriers.descriptor(), at));
        SymbolFact dummy = index.symbol(carriers.dummy().symbol()).orElse(null);
        if (dummy == null) {
            return reference(at, array, null, actual);
        }
        if (array.descriptor() == null) {
            // The address of a descriptor that the agent did not read says nothing of the data.
            boolean unread = carriers.descriptor() == null
                    && dummy.descriptorBytes() != null
                    && parameters.get(at).pointee() == null
                    && array.data().state() != Aim.State.NULL;
            List<Bounds> bounds = FilledText.bounds(dummy, integers);
            Aim data = unread ? Aim.at(array.data().address(), Aim.State.UNKNOWN, MemoryKind.UNKNOWN) : array.data();
            array = new Located(data, bounds, bytesOf(dummy, bounds), null, MemoryKind.UNKNOWN);
        }
        return reference(
                at, array, ScanType.of(dummy.type().category(), dummy.type().kind()), actual);
    }

    /** @param describedAt the parameter that may point at its descriptor */
    private Located locate(int at, int describedAt) {
        CallDetail.Pointee holder = parameters.get(describedAt).pointee();
        SeenDescriptor descriptor =
                holder == null ? null : SeenDescriptor.of(holder.descriptor()).orElse(null);
        if (holder != null && descriptor instanceof SeenDescriptor.OfFlang flang) {
            Long needed = flang.decoded().allocated() ? flang.span() : null;
            return new Located(
                    addresses.of(flang.base(), holder.baseMemory(), event),
                    flang.bounds(),
                    needed,
                    flang,
                    holder.memory());
        }
        CallDetail.Pointee pointee = parameters.get(at).pointee();
        Aim data = addresses.of(
                parameters.get(at).bytes().buffer().getLong(0),
                pointee == null ? MemoryKind.UNKNOWN : pointee.memory(),
                event);
        return holder == null || descriptor == null
                ? new Located(data, List.of(), null, null, MemoryKind.UNKNOWN)
                : new Located(data, descriptor.bounds(), null, descriptor, holder.memory());
    }

    private SeenArgument.Reference reference(
            int at, Located array, @Nullable ScanType declared, CallSite.@Nullable Side actual) {
        ScanType type = array.descriptor() instanceof SeenDescriptor.OfFlang flang
                ? TypeCode.of(flang.decoded().typeCode())
                        .map(code -> ScanType.of(code.category(), code.kind()))
                        .orElse(null)
                : declared;
        Aim aim = array.data();
        Aim data = aim.object() == null && aim.bytes() != null
                ? ownerOf(actual).map(aim::named).orElse(aim)
                : aim;
        SeenArgument.ArrayValues values = type == null
                ? null
                : scans.stream()
                        .filter(scan -> scan.parameter() == at && isOfOneType(scan, data, array.needed()))
                        .findFirst()
                        .map(scan -> new SeenArgument.ArrayValues(scan.before(type), scan.after(type), scan.bytes()))
                        .orElse(null);
        return new SeenArgument.Reference(
                data, array.bounds(), array.needed(), array.descriptor(), array.descriptorMemory(), type, values);
    }

    /** A variable that is no dummy and no pointer holds its own data. */
    private Optional<String> ownerOf(CallSite.@Nullable Side actual) {
        return Optional.ofNullable(actual)
                .flatMap(side -> index.symbol(side.symbol()))
                .filter(symbol ->
                        symbol.role() == SymbolFact.Role.VARIABLE && symbol.indirection() != Indirection.POINTER)
                .map(SymbolFact::name);
    }

    /** A block that the array is not known to fill may be a pool, whose other bytes are of other types. */
    private boolean isOfOneType(ArrayScans.Scan scan, Aim data, @Nullable Long needed) {
        boolean alone = data.offset() == 0
                && scans.stream()
                                .filter(other -> other.address() == scan.address())
                                .count()
                        == 1;
        return Objects.equals(scan.bytes(), needed)
                || (Objects.equals(scan.bytes(), data.bytes()) && (data.object() != null || (alone && needed == null)));
    }

    private static @Nullable Long bytesOf(SymbolFact dummy, List<Bounds> bounds) {
        Long bytes = dummy.shape() == ShapeKind.EXPLICIT || dummy.shape() == ShapeKind.SCALAR
                ? dummy.type().bytes()
                : null;
        for (Bounds each : bounds) {
            bytes = Figure.product(bytes, each.extent());
        }
        return bytes;
    }
}
