package cufscope.model.facts;

import cufscope.model.options.Spelled;

/** A CUDA data attribute, with the index of the runtime allocator that serves it. */
public enum CudaAttribute implements Spelled {
    NONE(0),
    DEVICE(2),
    MANAGED(3),
    PINNED(1),
    CONSTANT(0),
    SHARED(0),
    UNIFIED(4),
    TEXTURE(0);

    private final int allocator;

    CudaAttribute(int allocator) {
        this.allocator = allocator;
    }

    public int allocator() {
        return allocator;
    }

    /** The allocator's word; its index means nothing to a reader. */
    public String allocatorName() {
        return allocator == 0 ? "default" : spelling();
    }

    /** Whether host code cannot touch such data in place. */
    public boolean isDeviceOnly() {
        return this == DEVICE || this == CONSTANT || this == SHARED;
    }

    public boolean isManagedOrUnified() {
        return this == MANAGED || this == UNIFIED;
    }
}
