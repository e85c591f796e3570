package cufscope.lsp;

import cufscope.model.options.MacroSetting;
import cufscope.model.options.Options;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A server in this process, behind two pipes. Of the analysis options it knows only {@code -D}. */
record PipedServer(InputStream from, OutputStream to, CompletableFuture<Integer> exitCode) {
    static PipedServer start() throws IOException {
        return launching(null);
    }

    static PipedServer launching(@Nullable Path launcher, String... arguments) throws IOException {
        return start(new ServerSetup("test", List.of(arguments), PipedServer::macros, launcher));
    }

    static PipedServer start(ServerSetup setup) throws IOException {
        Pipe requests = Pipe.open();
        Pipe answers = Pipe.open();

        CompletableFuture<Integer> exitCode = CompletableFuture.supplyAsync(
                () -> {
                    try (OutputStream out = new Uninterruptible(Channels.newOutputStream(answers.sink()))) {
                        return CufscopeServer.serve(setup, Channels.newInputStream(requests.source()), out);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                Thread::startVirtualThread);
        return new PipedServer(
                Channels.newInputStream(answers.source()), Channels.newOutputStream(requests.sink()), exitCode);
    }

    /** Like standard output. A channel would close when the thread of a cancelled analysis writes to it. */
    private static final class Uninterruptible extends FilterOutputStream {
        Uninterruptible(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            var failure = CompletableFuture.supplyAsync(
                            () -> {
                                try {
                                    out.write(bytes, offset, length);
                                    return Optional.<IOException>empty();
                                } catch (IOException closed) {
                                    return Optional.of(closed);
                                }
                            },
                            Thread::startVirtualThread)
                    .join();
            if (failure.isPresent()) {
                throw failure.get();
            }
        }
    }

    ScriptedEditor connect() {
        return new ScriptedEditor(from, to);
    }

    private static Options macros(List<String> words) {
        if (!words.stream().allMatch(word -> word.startsWith("-D"))) {
            throw new IllegalArgumentException("Unknown option among " + words);
        }
        return Options.NONE.withMacros(words.stream()
                .map(word -> MacroSetting.define(word.substring(2)))
                .toList());
    }
}
