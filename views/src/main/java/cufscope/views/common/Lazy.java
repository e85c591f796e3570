package cufscope.views.common;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that is made at first use, so that the window starts without it. */
public final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T value;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }

    public Optional<T> made() {
        return Optional.ofNullable(value);
    }
}
