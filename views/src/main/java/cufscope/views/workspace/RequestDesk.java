package cufscope.views.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hands each {@link Request} to those that take its kind, on the UI thread. */
public final class RequestDesk {
    private final List<Consumer<Request>> handlers = new ArrayList<>();

    public <R extends Request> void on(Class<R> kind, Consumer<R> handler) {
        handlers.add(request -> {
            if (kind.isInstance(request)) {
                handler.accept(kind.cast(request));
            }
        });
    }

    public void send(Request request) {
        List.copyOf(handlers).forEach(handler -> handler.accept(request));
    }
}
