package cufscope.model.runtime;

import cufscope.model.facts.Indirection;
import cufscope.model.facts.Subscript;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.runtime.Descriptor.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The elements that subscripts select from an array, and the descriptor that describes them.
 *
 * @param ranges one for each dimension of the whole array
 */
public record Section(Descriptor whole, List<Range> ranges, Descriptor descriptor) {
    /** The subscripts taken along one dimension. */
    public record Range(long first, long count, long step) {
        /** The place of a subscript in this range, from 0; -1 if it is not taken. */
        public long placeOf(long subscript) {
            long distance = subscript - first;
            long place = distance / step;
            return distance % step == 0 && place >= 0 && place < count ? place : -1;
        }
    }

    /** Its contiguity, with the dimension at fault numbered as the subscripts are, not as the descriptor has it. */
    public String verdict() {
        Contiguity contiguity = descriptor.contiguity();
        // A dimension with several elements is in both, and only such a one breaks contiguity.
        long before = descriptor.dimensions().stream()
                .limit(Math.max(0, contiguity.breakingDimension() - 1))
                .filter(dimension -> dimension.extent() != 1)
                .count();
        return contiguity.sentence(IntStream.rangeClosed(1, ranges.size())
                .filter(number -> ranges.get(number - 1).count() != 1)
                .skip(before)
                .findFirst()
                .orElse(0));
    }

    /** The object under its own descriptor. */
    public static Section whole(Descriptor whole) {
        List<Range> ranges = whole.dimensions().stream()
                .map(dimension -> new Range(dimension.lower(), Math.max(0, dimension.extent()), 1))
                .toList();
        return new Section(whole, ranges, whole);
    }

    /**
     * What an assumed-shape dummy receives for these subscripts; for none, what it receives for the array's name.
     *
     * @throws UnreadableInputException if Fortran does not allow the section
     */
    public static Section passed(Descriptor whole, List<Subscript> subscripts) throws UnreadableInputException {
        if (!whole.allocated()) {
            throw new UnreadableInputException("The array is not allocated, so it has no sections. Give its bounds.");
        }
        if (subscripts.isEmpty()) {
            return new Section(whole, whole(whole).ranges(), byName(whole));
        }
        if (subscripts.size() != whole.rank()) {
            throw new UnreadableInputException("The array has rank %d, but the section is for rank %d."
                    .formatted(whole.rank(), subscripts.size()));
        }
        try {
            Section section = select(whole, subscripts);
            // An assumed size puts no bound on a subscript, so only this finds one that is too large.
            section.arrayBytes();
            return section;
        } catch (ArithmeticException overflow) {
            throw new UnreadableInputException("A subscript is too large: an offset does not fit in 64 bits.");
        }
    }

    private static Descriptor byName(Descriptor whole) {
        if (whole.indirection() == Indirection.NONE) {
            return whole;
        }
        List<Dimension> fromOne = whole.dimensions().stream()
                .map(dimension -> new Dimension(1, dimension.extent(), dimension.stride()))
                .toList();
        return derived(whole, whole.allocator(), fromOne, 0);
    }

    private static Section select(Descriptor whole, List<Subscript> subscripts) throws UnreadableInputException {
        List<Range> ranges = new ArrayList<>();
        List<Dimension> dimensions = new ArrayList<>();
        long offset = 0;
        for (int i = 0; i < subscripts.size(); i++) {
            Dimension of = whole.dimensions().get(i);
            Range range = range(subscripts.get(i), of, i + 1);
            ranges.add(range);
            offset = Math.addExact(
                    offset, Math.multiplyExact(Math.subtractExact(range.first(), of.lower()), of.stride()));
            if (subscripts.get(i) instanceof Subscript.Triplet) {
                dimensions.add(new Dimension(1, range.count(), Math.multiplyExact(of.stride(), range.step())));
            }
        }
        if (ranges.stream().allMatch(range -> range.count() > 0)) {
            checkBounds(whole, ranges);
        } else if (isPackedWhenEmpty(whole, subscripts)) {
            dimensions = Descriptors.packed(whole.elementLength(), dimensions);
        }
        // A pointer's section starts as a copy of its descriptor; any other starts from the bare address.
        int allocator = whole.indirection() == Indirection.POINTER ? whole.allocator() : 0;
        return new Section(whole, List.copyOf(ranges), derived(whole, allocator, dimensions, offset));
    }

    /** An empty section is contiguous, and flang describes it as packed if it knows the whole shape beforehand. */
    private static boolean isPackedWhenEmpty(Descriptor whole, List<Subscript> subscripts) {
        return switch (whole.indirection()) {
            case NONE -> true;
            case POINTER -> false;
            case ALLOCATABLE ->
                subscripts.stream()
                        .noneMatch(subscript -> subscript instanceof Subscript.Triplet triplet
                                && (triplet.first() == null || triplet.last() == null));
        };
    }

    private static Range range(Subscript subscript, Dimension of, int number) throws UnreadableInputException {
        return switch (subscript) {
            case Subscript.Index(long value) -> new Range(value, 1, 1);
            case Subscript.Triplet triplet -> {
                if (triplet.step() == 0) {
                    throw new UnreadableInputException("The step in dimension " + number + " must not be 0.");
                }
                if (triplet.last() == null && of.extent() == Descriptor.ASSUMED_SIZE) {
                    throw new UnreadableInputException(
                            "The last dimension of an assumed-size array needs an upper subscript.");
                }
                long first = triplet.first() == null ? of.lower() : triplet.first();
                long last = triplet.last() == null ? of.upper() : triplet.last();
                long count = Math.addExact(Math.subtractExact(last, first), triplet.step()) / triplet.step();
                yield new Range(first, Math.max(0, count), triplet.step());
            }
        };
    }

    private static void checkBounds(Descriptor whole, List<Range> ranges) throws UnreadableInputException {
        for (int i = 0; i < ranges.size(); i++) {
            Range range = ranges.get(i);
            Dimension of = whole.dimensions().get(i);
            boolean open = of.extent() == Descriptor.ASSUMED_SIZE;
            for (long subscript : new long[] {range.first(), range.first() + (range.count() - 1) * range.step()}) {
                if (subscript < of.lower() || (!open && subscript > of.upper())) {
                    throw new UnreadableInputException("Subscript %d is outside dimension %d, whose bounds are %d:%s."
                            .formatted(subscript, i + 1, of.lower(), open ? "*" : of.upper()));
                }
            }
        }
    }

    private static Descriptor derived(Descriptor whole, int allocator, List<Dimension> dimensions, long offset) {
        return new Descriptor(
                whole.elementLength(),
                whole.typeCode(),
                Indirection.NONE,
                allocator,
                whole.addendum(),
                List.copyOf(dimensions),
                true,
                offset);
    }

    /** The bytes of the whole array; for one of assumed size, up to the end of the last selected element. */
    public long arrayBytes() {
        if (!whole.isAssumedSize() || descriptor.elements() == 0) {
            return whole.elements() * whole.elementLength();
        }
        long end = descriptor.baseOffset() + descriptor.elementLength();
        for (Dimension dimension : descriptor.dimensions()) {
            end = Math.addExact(end, Math.max(0, Math.multiplyExact(dimension.extent() - 1, dimension.stride())));
        }
        return end;
    }

    /** The whole array's subscripts of the element at this place in the section, such as {@code (3,5)}. */
    public String subscriptsOf(long place) {
        List<String> subscripts = new ArrayList<>();
        long rest = place;
        for (Range range : ranges) {
            subscripts.add(Long.toString(range.first() + rest % range.count() * range.step()));
            rest /= range.count();
        }
        return subscripts.isEmpty() ? "" : "(" + String.join(",", subscripts) + ")";
    }
}
