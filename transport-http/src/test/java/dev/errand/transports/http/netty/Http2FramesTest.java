package dev.errand.transports.http.netty;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.http.Hop;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Answers that no ordinary HTTP/2 server library will write, frame by frame as in RFC 9113. */
class Http2FramesTest extends EngineFixture {
    /** Netty leaves stream 1 to an upgrade. */
    private static final int STREAM = 3;

    private static final int END_STREAM = 1;
    private static final int END_HEADERS = 4;
    private static final String SETTINGS = frame(4, 0, 0, "");

    /** Entries 8 and 28 of HPACK's static table. */
    private static final String STATUS_200 = "\u0088";

    private static final String LENGTH_9 = "\u000f\r\u00019";

    private static String frame(int type, int flags, int stream, String payload) {
        return new String(new char[] {0, 0, (char) payload.length(), (char) type, (char) flags, 0, 0, 0, (char) stream})
                + payload;
    }

    private static String headers(int flags, String block) {
        return frame(1, END_HEADERS | flags, STREAM, block);
    }

    private static String data(int flags, String text) {
        return frame(0, flags, STREAM, text);
    }

    /** Says that the request was taken. */
    private static String goAway(int code) {
        return frame(7, 0, 0, new String(new char[] {0, 0, 0, STREAM, 0, 0, 0, (char) code}));
    }

    private static void awaitRequest(InputStream in) throws IOException {
        in.skipNBytes("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n".length());
        byte[] head;
        do {
            head = in.readNBytes(9);
            in.skipNBytes(head[2]);
        } while (head[3] != 1);
    }

    private String bodyOf(String answer) throws IOException {
        RawServer server = serve(client -> {
            awaitRequest(client.socket().getInputStream());
            client.write(answer);
            client.socket().shutdownOutput();
            client.socket().getInputStream().transferTo(OutputStream.nullOutputStream());
        });
        try (InputStream body = engine.send(
                        hop("GET", server.url("/")).version("http2").build())
                .body()) {
            return new String(body.readAllBytes(), ISO_8859_1);
        }
    }

    @Test
    void emptyDataFramesAreAllowed() throws IOException {
        assertThat(bodyOf(SETTINGS + headers(0, STATUS_200) + data(0, "").repeat(10) + data(END_STREAM, "whole")))
                .isEqualTo("whole");
    }

    @Test
    void aLengthWithoutAnyDataIsNoticed() {
        assertThatThrownBy(() -> bodyOf(SETTINGS + headers(END_STREAM, STATUS_200 + LENGTH_9)))
                .hasMessageContaining("The response body has 0 bytes, but its Content-Length says 9");
    }

    @Test
    void aConnectionThatEndsWithAnErrorNamesIt() {
        assertThatThrownBy(() -> bodyOf(SETTINGS + headers(0, STATUS_200) + goAway(11)))
                .hasMessageContaining("The server closed the HTTP/2 connection (ENHANCE_YOUR_CALM)");
    }

    @Test
    void anAnswerThatComesWholeAfterSuchAnErrorCounts() throws IOException {
        assertThat(bodyOf(SETTINGS + headers(0, STATUS_200) + goAway(11) + data(END_STREAM, "whole")))
                .isEqualTo("whole");
    }

    @Test
    void aServerThatAnswersInHttp1IsToldApart() {
        assertThatThrownBy(() -> bodyOf("HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n"))
                .hasMessage("The server does not speak HTTP/2; set httpVersion to auto or http1");
    }

    @Test
    void aLengthMayBeRepeated() throws IOException {
        assertThat(bodyOf(SETTINGS + headers(0, STATUS_200 + LENGTH_9 + LENGTH_9) + data(END_STREAM, "123456789")))
                .isEqualTo("123456789");
    }

    @Test
    void aPostThatWasNotProcessedIsSentAgainButNotForEver() throws IOException {
        for (String refusal : List.of(frame(3, 0, STREAM, "\0\0\0\7"), frame(7, 0, 0, "\0".repeat(8)))) {
            Hop last = post(refusing(NettyEngine.MAX_TRIES - 1, refusal));
            assertThat(engine.send(last).status()).isEqualTo(200);
            Hop tooLate = post(refusing(NettyEngine.MAX_TRIES, refusal));
            assertThatThrownBy(() -> engine.send(tooLate)).hasMessageMatching(".*(REFUSED_STREAM|without taking).*");
        }
    }

    @Test
    void aRequestThatInsistsOnHttp2DoesNotFallBack() throws IOException {
        Hop hop = post(refusing(1, frame(3, 0, STREAM, "\0\0\0\r")));
        assertThatThrownBy(() -> engine.send(hop))
                .hasMessageEndingWith("(HTTP_1_1_REQUIRED); set httpVersion to http1");
    }

    private Hop post(RawServer server) {
        return hop("POST", server.url("/")).version("http2").build();
    }

    private RawServer refusing(int times, String refusal) throws IOException {
        return serve(client -> {
            awaitRequest(client.socket().getInputStream());
            client.write(SETTINGS + (client.number() <= times ? refusal : headers(END_STREAM, STATUS_200)));
            client.socket().getInputStream().transferTo(OutputStream.nullOutputStream());
        });
    }
}
