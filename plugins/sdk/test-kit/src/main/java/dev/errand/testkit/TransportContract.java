package dev.errand.testkit;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.errand.model.Request;
import dev.errand.model.StreamSettings;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Canceller;
import dev.errand.report.Result;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** What every transport that talks to a server over TCP must do. Extend it, and start your own server in the subclass. */
public abstract class TransportContract {
    private static final long TIME_LIMIT_MS = 300;

    protected TransportContract() {}

    /** Your adapter and those that it needs, such as {@link Adapters#onClassPath()}. */
    protected abstract List<Adapter> adapters();

    /** The {@code host:port} of a running server that answers {@link #request} with success, any number of times. */
    protected abstract String serverAddress();

    /** A request to a {@code host:port}, which is given as a variable. {@link Harness#request} starts one. */
    protected abstract Request request(String address);

    /** What the dripping server sends before its endless letters. Override it where they would be a protocol error. */
    protected byte[] startOfAnAnswer() {
        return new byte[0];
    }

    @Test
    void anAnsweredRequestPassesAndLeavesNoThread() throws Exception {
        Background<Outcome> run = start(harness(serverAddress()), request());
        Outcome outcome = run.result();
        assertPassed(outcome, 1);
        assertNotNull(outcome.results().get(0).status());
        assertEquals(List.of(), outcome.warnings());
        assertEquals(List.of(), run.survivors(), "threads that outlive the run");
    }

    @Test
    void severalLanesSendAtOnce() throws Exception {
        Harness harness = harness(serverAddress()).option("--iterations", "12").option("--parallel", "4");
        assertPassed(start(harness, request()).result(), 12);
    }

    @Test
    void aRefusedConnectionFailsEachTryAndShowsTheResolvedUrl() throws Exception {
        String address = RawServer.HOST + ":" + RawServer.closedPort();
        Outcome outcome =
                start(harness(address).option("--iterations", "2"), request()).result();
        assertEquals(2, outcome.results().size());
        for (Result result : outcome.results()) {
            assertFailure(result);
            assertTrue(result.url().contains(address), "call Send.attempting before connecting; got " + result.url());
        }
    }

    @Test
    void aServerThatHangsUpFailsTheRequest() throws Exception {
        try (RawServer server = new RawServer(socket -> {})) {
            assertFailure(start(harness(server), request()).result().results().get(0));
        }
    }

    @Test
    void aSilentServerFailsTheRequestAtItsTimeLimit() throws Exception {
        assertEndsAtItsTimeLimit(RawServer.SILENCE);
    }

    @Test
    void aDrippingServerFailsTheRequestAtItsTimeLimit() throws Exception {
        assertEndsAtItsTimeLimit(RawServer.dripping(startOfAnAnswer()));
    }

    private void assertEndsAtItsTimeLimit(RawServer.Behaviour behaviour) throws Exception {
        try (RawServer server = new RawServer(behaviour)) {
            Outcome outcome = start(harness(server), limited(TIME_LIMIT_MS)).result();
            assertFailure(outcome.results().get(0));
            // On a cold JVM the limit may pass before there is a connection.
            if (server.accepted.getCount() == 0) {
                assertReached(server.ended, "the connection was left open");
            }
        }
    }

    @Test
    void aStoppedRunEndsTheSendAndItsConnection() throws Exception {
        try (RawServer server = new RawServer(RawServer.SILENCE)) {
            Canceller stop = new Canceller();
            Harness harness = harness(server);
            Request patient = limited(10 * Background.PATIENCE.toMillis());
            Background<Outcome> run = new Background<>(() -> harness.run(stop, patient));
            assertReached(server.accepted, "no connection was made");
            stop.cancel();
            assertTrue(run.result().summary().stopped());
            assertReached(server.ended, "the connection was left open");
            assertEquals(List.of(), run.survivors(), "threads that outlive the run");
        }
    }

    private Request request() {
        return request("{{address}}");
    }

    private Request limited(long ms) {
        Request request = request();
        StreamSettings stream = request.stream();
        return request.toBuilder().timeout(Duration.ofMillis(ms)).stream(
                        new StreamSettings(stream.event(), stream.maxEvents(), ms))
                .build();
    }

    private Harness harness(RawServer server) {
        return harness(RawServer.HOST + ":" + server.port());
    }

    private Harness harness(String address) {
        return new Harness(adapters()).variable("address", address);
    }

    private static Background<Outcome> start(Harness harness, Request request) {
        return new Background<>(() -> harness.run(request));
    }

    private static void assertPassed(Outcome outcome, int count) {
        assertEquals(count, outcome.results().size());
        for (Result result : outcome.results()) {
            assertFalse(result.skipped(), result.skipReason());
            assertTrue(
                    result.passed(), () -> "status " + result.status() + ", " + result.error() + ", " + result.tests());
        }
    }

    private static void assertFailure(Result result) {
        assertFalse(result.passed(), "the request passed");
        String error = String.valueOf(result.error());
        assertNotNull(result.error(), "without a response, throw a Failure");
        assertFalse(
                error.matches("(?s).*[a-z](Exception|Error)\\b.*"),
                "throw a Failure in the user's words; got: " + error);
    }

    private static void assertReached(CountDownLatch moment, String otherwise) throws InterruptedException {
        assertTrue(moment.await(Background.PATIENCE.toSeconds(), SECONDS), otherwise);
    }
}
