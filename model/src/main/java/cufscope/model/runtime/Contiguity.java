package cufscope.model.runtime;

/** The runtime's verdict on whether a descriptor's elements lie next to one another, in order. */
public sealed interface Contiguity {
    record Packed() implements Contiguity {}

    record Empty() implements Contiguity {}

    /** The first dimension, counted from 1, whose stride is not the packed one. */
    record Broken(int dimension, long stride, long packedStride) implements Contiguity {}

    default boolean holds() {
        return breakingDimension() == 0;
    }

    /** Counted from 1; 0 if none breaks it. */
    default int breakingDimension() {
        return this instanceof Broken broken ? broken.dimension() : 0;
    }

    /** @param inArray the number that the breaking dimension has in the array, of which a section may have dropped some */
    default String sentence(int inArray) {
        return switch (this) {
            case Packed() -> "Contiguous: the elements follow one another with no gap.";
            case Empty() -> "Contiguous: it holds no bytes, and the runtime counts that as contiguous.";
            case Broken(int dimension, long stride, long packed) ->
                "Not contiguous: dimension %d%s steps %d bytes, where packed elements would step %d."
                        .formatted(
                                inArray,
                                inArray == dimension ? "" : ", the section's dimension " + dimension + ",",
                                stride,
                                packed);
        };
    }
}
