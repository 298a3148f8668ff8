package dev.errand.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.errand.http.Hop;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.launch.Session;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Canceller;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What every {@link HttpEngine} must do, checked over HTTP/1.1 against servers that the contract starts on loopback. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class HttpEngineContract {
    private static final String OK = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok";
    private static final String UNFINISHED = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nfirst\r\n";
    private static final Duration SHORT = Duration.ofMillis(500);
    private static final Pattern LENGTH = Pattern.compile("(?im)^content-length: *(\\d+)");

    private final Canceller cancellation = new Canceller();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    @AutoClose
    private Session session;

    private HttpEngine engine;

    protected HttpEngineContract() {}

    /** Your adapter and those that it needs, such as {@link Adapters#onClassPath()}. The engine in use is tested. */
    protected abstract List<Adapter> adapters();

    @BeforeEach
    void startEngine() {
        session = new Harness(adapters()).open();
        engine = session.host().get(HttpEngine.class);
    }

    @Test
    void theHopGoesOutAsItIsGiven() throws IOException {
        try (RawServer server = answering(OK)) {
            Hop post = post(server);
            HttpUrl url = new HttpUrl("http", RawServer.HOST, server.port(), "/a%2Fb", "q=a+b%20c");
            Headers headers = post.headers().plus("X-Tag", "one").plus("X-Tag", "two");
            assertEquals(
                    "ok",
                    body(engine.send(post.toBuilder().url(url).headers(headers).build())));
            String request = requests.get(0);
            assertTrue(request.startsWith("POST /a%2Fb?q=a+b%20c HTTP/1.1\r\n"), request);
            assertTrue(request.matches("(?si).*x-tag: one.*two.*"), request);
            assertTrue(request.endsWith("\r\n\r\n\0\u00ff"), request);
        }
    }

    @Test
    void redirectsCookiesAndDecodingAreLeftToTheCaller() throws IOException {
        try (RawServer server = answering("HTTP/1.1 302 Found\r\nLocation: /next\r\nSet-Cookie: a=1\r\n"
                + "Set-Cookie: b=2\r\nContent-Encoding: gzip\r\nContent-Length: 3\r\n\r\nraw")) {
            HttpResponse response = engine.send(get(server).build());
            assertEquals(302, response.status());
            assertEquals(List.of("a=1", "b=2"), response.headers().values("Set-Cookie"));
            assertEquals("raw", body(response));
            body(engine.send(get(server).build()));
            assertEquals(2, requests.size());
            assertFalse(requests.get(1).toLowerCase(Locale.ROOT).contains("cookie"), requests.get(1));
        }
    }

    @Test
    void theAnswerToHeadHasNoBody() throws IOException {
        try (RawServer server = answering("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n")) {
            assertEquals("", body(engine.send(get(server).method("HEAD").build())));
        }
    }

    @Test
    void aBodyIsGivenAsItArrivesWhileTheThreadSendsAgain() throws Exception {
        try (RawServer stream = answering(UNFINISHED);
                RawServer other = answering(OK)) {
            try (InputStream body = engine.send(get(stream).build()).body()) {
                assertEquals("ok", body(engine.send(get(other).build())));
                assertEquals("first", new String(body.readNBytes(5), ISO_8859_1));
            }
            assertTrue(stream.ended.await(Background.PATIENCE.toSeconds(), SECONDS), "the connection was left open");
        }
    }

    @Test
    void theDeadlineCoversTheHead() throws IOException {
        try (RawServer server = new RawServer(RawServer.SILENCE)) {
            Hop hop = get(server).deadline(Deadline.after(SHORT)).build();
            assertThrows(TimedOut.class, () -> engine.send(hop));
        }
    }

    @Test
    void theDeadlineCoversTheBody() throws IOException {
        try (RawServer server = answering(UNFINISHED)) {
            Hop hop = get(server).deadline(Deadline.after(SHORT)).build();
            assertThrows(TimedOut.class, () -> body(engine.send(hop)));
        }
    }

    @Test
    void aBodyThatBreaksOffIsAFailure() throws IOException {
        try (RawServer server =
                new RawServer(socket -> answer(socket, "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nshort"))) {
            assertThrows(Failure.class, () -> body(engine.send(get(server).build())));
        }
    }

    @Test
    void aRefusedConnectionIsAFailure() throws IOException {
        Hop hop = hop("http", RawServer.closedPort()).build();
        assertThrows(Failure.class, () -> engine.send(hop));
    }

    @Test
    void aPostIsNotSentAgainWhenAReusedConnectionDies() throws IOException {
        try (RawServer server = new RawServer(socket -> {
            while (read(socket).startsWith("GET")) {
                socket.getOutputStream().write(OK.getBytes(ISO_8859_1));
            }
        })) {
            body(engine.send(get(server).build()));
            assertThrows(Failure.class, () -> engine.send(post(server)));
            assertEquals(
                    1, requests.stream().filter(sent -> sent.startsWith("POST")).count());
        }
    }

    @Test
    void cancellingEndsAHopThatIsWaiting() throws Exception {
        try (RawServer server = new RawServer(RawServer.SILENCE)) {
            Background<Failure> send = new Background<>(() ->
                    assertThrows(Failure.class, () -> engine.send(get(server).build())));
            server.accepted.await();
            cancellation.cancel();
            send.interrupt();
            send.result();
        }
    }

    @Test
    void severalThreadsAreServedAtOnce() throws Exception {
        int threads = 4;
        CountDownLatch allArrived = new CountDownLatch(threads);
        try (RawServer server = new RawServer(socket -> {
            allArrived.countDown();
            allArrived.await();
            answer(socket, OK);
        })) {
            List<Background<String>> sends = new ArrayList<>();
            for (int i = 0; i < threads; i++) {
                sends.add(new Background<>(() -> body(engine.send(get(server).build()))));
            }
            for (Background<String> send : sends) {
                assertEquals("ok", send.result());
            }
        }
    }

    @Test
    void anUntrustedCertificateIsAcceptedOnlyByAHopThatDoesNotVerify(@TempDir Path folder) throws Exception {
        try (RawServer server = new RawServer(SelfSigned.sockets(folder), socket -> keepAnswering(socket, OK))) {
            assertEquals(
                    "ok",
                    body(engine.send(
                            hop("https", server.port()).verifyTls(false).build())));
            assertThrows(
                    Failure.class, () -> engine.send(hop("https", server.port()).build()));
            assertEquals(1, requests.size());
        }
    }

    private Hop.Builder hop(String scheme, int port) {
        HttpUrl url = new HttpUrl(scheme, RawServer.HOST, port, "/", null);
        return Hop.builder("GET", url, cancellation).headers(Headers.NONE.plus("Host", url.authority()));
    }

    private Hop.Builder get(RawServer server) {
        return hop("http", server.port());
    }

    private Hop post(RawServer server) {
        Hop get = get(server).build();
        return get.toBuilder()
                .method("POST")
                .headers(get.headers().plus("Content-Length", "2"))
                .body(new byte[] {0, -1})
                .build();
    }

    private static String body(HttpResponse response) throws IOException {
        try (InputStream body = response.body()) {
            return new String(body.readAllBytes(), ISO_8859_1);
        }
    }

    private RawServer answering(String response) throws IOException {
        return new RawServer(socket -> keepAnswering(socket, response));
    }

    private void keepAnswering(Socket socket, String response) throws IOException {
        while (!socket.isClosed()) {
            answer(socket, response);
        }
    }

    private void answer(Socket socket, String response) throws IOException {
        read(socket);
        socket.getOutputStream().write(response.getBytes(ISO_8859_1));
    }

    private String read(Socket socket) throws IOException {
        InputStream in = socket.getInputStream();
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            head.append((char) next);
        }
        Matcher length = LENGTH.matcher(head);
        byte[] body = in.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
        String request = head + new String(body, ISO_8859_1);
        requests.add(request);
        return request;
    }
}
