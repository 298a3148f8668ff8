package dev.errand.transports.http.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The opening handshake of RFC 6455. */
final class WebSocketHandshake {
    private static final String GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final List<String> OWN_HEADERS = List.of(
            "Connection",
            "Upgrade",
            "Sec-WebSocket-Key",
            "Sec-WebSocket-Version",
            "Sec-WebSocket-Extensions",
            "Content-Length");

    private WebSocketHandshake() {}

    static HttpResponse perform(Hop hop, Http1Connection connection) {
        byte[] nonce = new byte[16];
        ThreadLocalRandom.current().nextBytes(nonce);
        String key = Base64.getEncoder().encodeToString(nonce);
        WebSocket socket = new WebSocket(connection.link(), hop);
        connection.handOverTo(socket::takeOver);
        Headers sent = headers(hop, key);
        Exchange exchange = new Exchange(
                hop.toBuilder().method("GET").headers(sent).body(new byte[0]).build(), connection, null);
        exchange.send();
        HttpResponse response =
                exchange.response().toBuilder().sentHeaders(sent).build();
        if (response.status() != 101) {
            return response;
        }
        String fault = fault(hop.headers(), response.headers(), key);
        if (fault != null) {
            connection.close();
            throw new Failure("The server's WebSocket handshake is not valid: " + fault);
        }
        return response.toBuilder()
                .body(InputStream.nullInputStream())
                .channel(socket)
                .build();
    }

    private static Headers headers(Hop hop, String key) {
        Headers headers = hop.headers();
        for (String name : OWN_HEADERS) {
            headers = headers.without(name);
        }
        return headers.plus("Connection", "Upgrade")
                .plus("Upgrade", "websocket")
                .plus("Sec-WebSocket-Version", "13")
                .plus("Sec-WebSocket-Key", key);
    }

    private static @Nullable String fault(Headers asked, Headers answer, String key) {
        if (tokens(answer, "Upgrade").stream().noneMatch("websocket"::equalsIgnoreCase)
                || tokens(answer, "Connection").stream().noneMatch("upgrade"::equalsIgnoreCase)) {
            return "it does not upgrade the connection to websocket";
        }
        if (!accept(key).equals(answer.first("Sec-WebSocket-Accept"))) {
            return "Sec-WebSocket-Accept does not answer the key";
        }
        String protocol = requireNonNullElse(answer.first("Sec-WebSocket-Protocol"), "");
        if (!protocol.isEmpty() && !tokens(asked, "Sec-WebSocket-Protocol").contains(protocol)) {
            return "it chose the subprotocol '" + Header.readable(protocol) + "', which was not offered";
        }
        return requireNonNullElse(answer.first("Sec-WebSocket-Extensions"), "").isEmpty()
                ? null
                : "it chose an extension, though none was offered";
    }

    private static List<String> tokens(Headers headers, String name) {
        return Arrays.stream(String.join(",", headers.values(name)).split(",", -1))
                .map(String::strip)
                .toList();
    }

    private static String accept(String key) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-1").digest((key + GUID).getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-1", e);
        }
    }
}
