package dev.errand.transports.http.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.http.Hop;
import dev.errand.http.HttpResponse;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class NettyEngineTest extends EngineFixture {
    private static final String OK = "HTTP/1.1 200 OK\r\n";
    private static final String BROKE_OFF = "Server closed the connection before the response was complete";

    @Test
    void oneConnectionServesManyRequests() throws IOException {
        RawServer server = numbering("");
        assertThat(List.of(text("GET", server), text("POST", server), text("GET", server)))
                .containsOnly("1");
    }

    @Test
    void aConnectionIsNotReusedAfterTheServerAnnouncesItsEnd() throws IOException {
        for (String header : List.of("Connection: close\r\n", "Keep-Alive: timeout=1, max=9\r\n")) {
            RawServer server = numbering(header);
            assertThat(List.of(text("POST", server), text("POST", server))).containsExactly("1", "2");
        }
    }

    @Test
    void aConnectionClosedWhileIdleIsNoticedBeforeAPostIsSent() throws Exception {
        CountDownLatch idle = new CountDownLatch(1);
        RawServer server = serve(client -> {
            client.head();
            client.ok("" + client.number());
            idle.await();
        });
        text("GET", server);
        idle.countDown();
        server.closed.take();
        assertThat(text("POST", server)).isEqualTo("2");
    }

    @Test
    void onlyAnIdempotentRequestIsSentAgainWhenAReusedConnectionDies() throws IOException {
        RawServer server = serve(client -> {
            client.head();
            client.ok("" + client.number());
            client.head();
        });
        assertThat(List.of(text("GET", server), text("GET", server))).containsExactly("1", "2");
        assertThatThrownBy(() -> text("POST", server))
                .hasMessage("Server closed the connection without sending a response");
        assertThat(server.heads).filteredOn(head -> head.startsWith("POST")).hasSize(1);
    }

    @Test
    void bytesBeyondTheContentLengthNeverPassForTheNextResponse() throws IOException {
        RawServer server = serve(client -> {
            while (client.head() != null) {
                client.write(OK + "Content-Length: 1\r\n\r\n" + client.number() + OK + "Content-Length: 1\r\n\r\nX");
            }
        });
        assertThat(List.of(text("POST", server), text("POST", server))).containsExactly("1", "2");
    }

    @Test
    void theOldestIdleConnectionIsClosedOnceThePoolIsFull() throws Exception {
        RawServer server = numbering("");
        List<HttpResponse> open = new ArrayList<>();
        for (int i = 0; i <= Pool.MAX_IDLE; i++) {
            open.add(engine.send(hop("GET", server.url("/")).build()));
        }
        for (HttpResponse response : open) {
            assertThat(server.closed).isEmpty();
            response.body().readAllBytes();
        }
        assertThat(server.closed.take()).isEqualTo(1);
    }

    @Test
    void closingTheEngineClosesTheSocketsOfOtherThreads() throws Exception {
        RawServer server = numbering("");
        CompletableFuture.runAsync(() -> text("GET", server)).get();
        ((NettyEngine) engine).close();
        assertThat(server.closed.take()).isEqualTo(1);
    }

    @Test
    void everyWayToDelimitABodyIsRead() throws IOException {
        assertThat(answer("GET", OK + "Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n1;x\r\nb\r\n0\r\nT: 1\r\n\r\n"))
                .isEqualTo("ab");
        assertThat(answer("GET", "HTTP/1.0 200 OK\n\nto the end")).isEqualTo("to the end");
        assertThat(answer("GET", "HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n" + OK + "\r\nlate"))
                .isEqualTo("late");
        assertThat(answer("GET", "HTTP/1.1 999 Denied\r\n\r\nno")).isEqualTo("no");
        assertThat(answer("HEAD", OK + "Content-Length: 9\r\n\r\n")).isEmpty();
        assertThat(answer("GET", "HTTP/1.1 304 Not Modified\r\nContent-Length: 9\r\n\r\n"))
                .isEmpty();
    }

    @Test
    void aResponseThatBreaksOffOrIsNotHttpFails() {
        assertThatThrownBy(() -> answer("GET", OK + "Content-Length: 9\r\n\r\nshort"))
                .hasMessage(BROKE_OFF);
        assertThatThrownBy(() -> answer("GET", OK + "Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n"))
                .hasMessage(BROKE_OFF);
        assertThatThrownBy(() -> answer("GET", OK + "Content-")).hasMessage(BROKE_OFF);
        for (String answer : List.of(
                "SSH-2.0-OpenSSH\r\n",
                "HTTP/1.1 099 Low\r\n\r\n",
                "HTTP/1.1 1000 High\r\n\r\n",
                OK + "Transfer-Encoding: gzip, chunked\r\n\r\n1\r\na\r\n0\r\n\r\n",
                OK + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nab",
                OK + "Transfer-Encoding: chunked\r\n\r\nzz\r\n")) {
            assertThatThrownBy(() -> answer("GET", answer))
                    .hasMessageStartingWith("The server's answer is not valid HTTP: ");
        }
    }

    @Test
    void aResetDoesNotPassForTheEndOfABody() throws IOException {
        CountDownLatch headRead = new CountDownLatch(1);
        RawServer server = serve(client -> {
            client.head();
            client.write(OK + "\r\npart");
            headRead.await();
            client.socket().setSoLinger(true, 0);
        });
        InputStream body = engine.send(hop("GET", server.url("/")).build()).body();
        headRead.countDown();
        assertThatThrownBy(body::readAllBytes).hasMessageStartingWith(BROKE_OFF + " (");
    }

    @Test
    void headersMayReachTheLimitButNotPassIt() throws IOException {
        String longest = "X: " + "x".repeat(Connection.MAX_HEADER_BYTES - 3);
        assertThat(answer("GET", OK + longest + "\r\n\r\nfits")).isEqualTo("fits");
        assertThatThrownBy(() -> answer("GET", OK + longest + "x\r\n\r\n"))
                .hasMessage("The response headers are larger than 256 KB");
    }

    @Test
    void theDeadlineEndsServersThatStallDripOrFlood() throws Exception {
        for (String more : List.of("", "x", "x".repeat(65_536))) {
            RawServer server = serve(client -> {
                client.head();
                client.write(more.isEmpty() ? "" : OK + "\r\n");
                while (!more.isEmpty() || client.head() != null) {
                    client.write(more);
                    Thread.sleep(more.length() == 1 ? 10 : 0);
                }
            });
            Hop hop = hop("GET", server.url("/"))
                    .deadline(Deadline.after(Duration.ofMillis(250)))
                    .build();
            assertThatThrownBy(() -> engine.send(hop).body().transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(TimedOut.class)
                    .hasMessage("Request timed out after 250ms");
            assertThat(server.closed.take()).isEqualTo(1);
        }
    }

    @Test
    void anUnreadStreamHoldsLittleWhileTheThreadMakesOtherRequests() throws IOException {
        RawServer flood = serve(client -> {
            client.head();
            client.write(OK + "\r\n");
            for (int i = 0; i < 320; i++) {
                client.write("x".repeat(65_536));
            }
        });
        RawServer other = numbering("");
        InputStream stream = engine.send(hop("GET", flood.url("/")).build()).body();
        for (int i = 0; i < 300; i++) {
            assertThat(text("GET", other)).isEqualTo("1");
        }
        assertThat(stream.available()).isLessThan(1 << 20);
        assertThat(stream.transferTo(OutputStream.nullOutputStream())).isEqualTo(20 << 20);
    }

    @Test
    void theAnswerOfAServerThatRefusesAnUploadHalfWayIsRead() throws IOException {
        RawServer server = serve(client -> {
            client.head();
            client.write("HTTP/1.1 413 Too Large\r\nContent-Length: 0\r\n\r\n");
        });
        assertThat(engine.send(hop("POST", server.url("/"))
                                .body(new byte[20 << 20])
                                .build())
                        .status())
                .isEqualTo(413);
    }

    @Test
    void cancellingEndsAWaitAndClosesItsSocket() throws Exception {
        RawServer server = serve(client -> {
            client.head();
            cancellation.cancel();
            client.head();
        });
        assertThatThrownBy(() -> text("GET", server)).hasMessage("The request was cancelled");
        assertThat(server.closed.take()).isEqualTo(1);
    }

    @Test
    void aRefusedAddressGivesWayToTheNext() throws IOException {
        RawServer server = numbering("");
        Loop loop = new Loop();
        Dialer dialer = new Dialer(new Setup(loop, hop("GET", server.url("/")).build()), "");
        InetAddress second = InetAddress.getLoopbackAddress();
        Link link = dialer.race(
                List.of(InetAddress.getAllByName("::1")[0], second),
                server.url("/").port(),
                Link::connect);
        assertThat(link.remoteAddress().getAddress()).isEqualTo(second);
        loop.close();
    }

    @Test
    void aSilentAddressIsOvertakenByTheNextAndClosed() throws IOException {
        RawServer server = numbering("");
        Loop loop = new Loop();
        List<Link> tried = new ArrayList<>();
        InetAddress address = InetAddress.getLoopbackAddress();
        Link link = new Dialer(new Setup(loop, hop("GET", server.url("/")).build()), "")
                .race(List.of(address, address), server.url("/").port(), (attempt, to) -> {
                    tried.add(attempt);
                    return tried.size() == 1 ? attempt.newPromise() : attempt.connect(to);
                });
        assertThat(link).isSameAs(tried.get(1));
        assertThat(tried.get(0).isOpen()).isFalse();
        loop.close();
    }

    @Test
    void addressesAlternateBetweenFamilies() throws IOException {
        List<InetAddress> addresses = new ArrayList<>();
        for (String literal : List.of("::1", "::2", "::3", "127.0.0.1", "127.0.0.2")) {
            addresses.add(InetAddress.getByName(literal));
        }
        assertThat(Dialer.alternating(addresses.toArray(InetAddress[]::new)))
                .extracting(addresses::indexOf)
                .containsExactly(0, 3, 1, 4, 2);
    }

    @Test
    void aConnectionIdlesForASecondLessThanTheServerAllowsAndNoLongerThanTheLimit() {
        assertThat(List.of("max=5", "max=5, timeout=30", "timeout=31", "timeout=32", "timeout=" + "9".repeat(30)))
                .extracting(hint -> Exchange.idleLimit(Headers.NONE.plus("Keep-Alive", hint))
                        .toSeconds())
                .containsExactly(30L, 29L, 30L, 30L, 30L);
    }

    @Test
    void aStepOfConnectingIsNamedWhenTheConnectionsOwnLimitPassesFirst() throws IOException {
        Loop loop = new Loop();
        Setup setup = new Setup(loop, hop("GET", numbering("").url("/")).build());
        assertThat(setup.deadline().limit()).isEqualTo(Setup.LIMIT);
        assertThat(setup.timedOut("TLS handshake")).hasMessage("TLS handshake timed out after 15s");
        loop.close();
    }

    private RawServer numbering(String header) throws IOException {
        return serve(client -> {
            String body = "" + client.number();
            while (client.head() != null) {
                client.write(OK + header + "Content-Length: " + body.length() + "\r\n\r\n" + body);
            }
        });
    }

    private String answer(String method, String bytes) throws IOException {
        return text(method, serve(client -> {
            client.head();
            client.write(bytes);
        }));
    }

    private String text(String method, RawServer server) {
        try (InputStream body =
                engine.send(hop(method, server.url("/")).build()).body()) {
            return new String(body.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aFramingHeaderMayBeRepeated() throws IOException {
        String chunks = "\r\n\r\n2\r\nab\r\n0\r\n\r\n";
        for (String rest : List.of(
                "Content-Length: 2\r\nContent-Length: 2\r\n\r\nab",
                "Content-Length: 2, 2\r\n\r\nab",
                "Transfer-Encoding: chunked\r\nTransfer-Encoding: Chunked" + chunks,
                "Transfer-Encoding: chunked, chunked" + chunks)) {
            assertThat(answer("GET", OK + rest)).as(rest).isEqualTo("ab");
        }
    }
}
