package cufscope.lsp;

import static cufscope.lsp.ScriptedEditor.answer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The protocol as bytes, which a client library would not let go wrong. */
class WireTest {
    private static final String INITIALIZE =
            "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{\"capabilities\":{}}}";

    private static final Logger LSP4J_LOG = Logger.getLogger("org.eclipse.lsp4j");

    private PipedServer server;

    @BeforeEach
    void start() throws IOException {
        LSP4J_LOG.setLevel(Level.OFF);
        server = PipedServer.start();
    }

    @AfterEach
    void hangUp() throws IOException {
        LSP4J_LOG.setLevel(null);
        server.to().close();
    }

    @Test
    void answersTheNextRequestAfterAnyMalformedMessage() throws IOException {
        send(framed(INITIALIZE));
        List<String> malformed = List.of(
                framed("{not json" + " ".repeat(20_000) + "}"),
                framed(""),
                framed("[1, 2]"),
                framed("{\"method\":\"x\",\"params\":" + "[".repeat(20_000) + "}"),
                framed("{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/didOpen\",\"params\":{}}"),
                framed("{\"jsonrpc\":\"2.0\",\"id\":99,\"result\":null}"),
                "Content-Length: many\r\n\r\n{}",
                "Content-Length: 3\r\n\r\n{\"jsonrpc\":\"2.0\"}",
                "Content-Length: 2\r\nContent-Type: a; charset=none\r\n\r\n{}",
                "stray words\n");
        int id = 100;
        for (String message : malformed) {
            send(message);
            assertThat(request(++id, "workspace/symbol", "{\"query\":\"\"}").has("result"))
                    .isTrue();
        }
    }

    @Test
    void refusesWrongRequestsWithTheProtocolsCodes() throws IOException {
        String query = "{\"query\":\"\"}";
        assertThat(codeOf(request(2, "workspace/symbol", query)))
                .isEqualTo(ResponseErrorCode.ServerNotInitialized.getValue());
        send(framed(INITIALIZE));

        assertThat(codeOf(request(3, "no/such", "{}"))).isEqualTo(ResponseErrorCode.MethodNotFound.getValue());
        assertThat(codeOf(request(4, "textDocument/hover", "{}"))).isNegative();
        assertThat(codeOf(request(5, "workspace/executeCommand", "{\"command\":\"cufscope.show\",\"arguments\":[1]}")))
                .isEqualTo(ResponseErrorCode.InvalidParams.getValue());

        request(6, "shutdown", "null");
        assertThat(codeOf(request(7, "workspace/symbol", query)))
                .isEqualTo(ResponseErrorCode.InvalidRequest.getValue());
        send(framed("{\"jsonrpc\":\"2.0\",\"method\":\"exit\"}"));
        assertThat(answer(server.exitCode())).isZero();
    }

    @Test
    void endsWhenTheEditorHangsUpInTheMiddleOfAMessage() throws IOException {
        send(framed(INITIALIZE) + "Content-Length: 2000000000\r\n\r\n{");
        server.to().close();

        assertThat(answer(server.exitCode())).isOne();
    }

    private JsonObject request(int id, String method, String params) throws IOException {
        send(framed("{\"jsonrpc\":\"2.0\",\"id\":%d,\"method\":\"%s\",\"params\":%s}".formatted(id, method, params)));
        while (true) {
            StringBuilder header = new StringBuilder();
            while (!header.toString().endsWith("\r\n\r\n")) {
                header.append((char) server.from().readNBytes(1)[0]);
            }
            byte[] body =
                    server.from().readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", "")));
            JsonObject message = JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject();
            if (new JsonPrimitive(id).equals(message.get("id"))) {
                return message;
            }
        }
    }

    private void send(String bytes) throws IOException {
        server.to().write(bytes.getBytes(UTF_8));
    }

    private static int codeOf(JsonObject response) {
        return response.getAsJsonObject("error").get("code").getAsInt();
    }

    private static String framed(String body) {
        return "Content-Length: " + body.length() + "\r\n\r\n" + body;
    }
}
