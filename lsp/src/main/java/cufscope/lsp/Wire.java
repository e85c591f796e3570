package cufscope.lsp;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.logging.Logger;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueHandler;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** LSP4J's connection to the editor, with a reader that finds the next message after a malformed one. */
final class Wire extends Launcher.Builder<LanguageClient> {
    private static final Logger ENDPOINT_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

    static {
        // Most cancellations come after their answer, which LSP4J would log as a fault each time.
        ENDPOINT_LOG.setFilter(entry -> !"handleCancellation".equals(entry.getSourceMethodName()));
    }

    private final LanguageClient client;
    private final Runnable listening;

    Wire(LanguageServer server, InputStream in, OutputStream out) {
        setLocalService(server).setRemoteInterface(LanguageClient.class).setOutput(out);
        MessageJsonHandler json = createJsonHandler();
        RemoteEndpoint endpoint = createRemoteEndpoint(json);
        client = createProxy(endpoint);
        MessageConsumer validated = new ReflectiveMessageValidator(endpoint);
        listening = () -> new WholeMessages(in, json, endpoint).listen(validated);
    }

    LanguageClient client() {
        return client;
    }

    /** Returns when the input ends. */
    void listen() {
        listening.run();
    }

    private static final class WholeMessages extends StreamMessageProducer {
        WholeMessages(InputStream in, MessageJsonHandler json, MessageIssueHandler issues) {
            super(new BufferedInputStream(in), json, issues);
        }

        /** LSP4J stops reading a message at its first fault, and would take the rest for the next one's header. */
        @Override
        protected boolean handleMessage(InputStream input, Headers headers) {
            try {
                return super.handleMessage(new ByteArrayInputStream(input.readNBytes(headers.contentLength)), headers);
            } catch (IOException hungUp) {
                return false;
            }
        }

        /** A message with no length, or too short a one, leaves its tail before the next header. */
        @Override
        protected void parseHeader(String line, Headers headers) {
            super.parseHeader(line.substring(Math.max(0, line.lastIndexOf(CONTENT_LENGTH_HEADER))), headers);
        }
    }
}
