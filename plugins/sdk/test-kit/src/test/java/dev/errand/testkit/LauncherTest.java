package dev.errand.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.report.Result;
import dev.errand.transport.Response;
import dev.errand.transport.Transport;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** What the launcher promises, shown with transports that keep to nothing. */
class LauncherTest {
    private static Harness harness(Transport transport) {
        return new Harness(List.of(new Adapter() {
            @Override
            public String id() {
                return "own";
            }

            @Override
            public void register(Registry registry) {
                registry.provide(Transport.class, "own", host -> transport);
            }
        }));
    }

    private static Request request(String name) {
        return Request.builder(name, name).kind("own").build();
    }

    private static Response ok() {
        return Response.builder(200).build();
    }

    private static void sleep(long ms) {
        try {
            Thread.sleep(ms);
        } catch (InterruptedException e) {
            throw new Failure("interrupted");
        }
    }

    @Test
    void aTransportThatIgnoresItsTimeLimitIsStoppedAndTheRunGoesOn() {
        Semaphore never = new Semaphore(0);
        Outcome run = harness(send -> {
                    switch (send.request().name()) {
                        case "sleeps" -> sleep(600_000);
                        case "deaf" -> never.acquireUninterruptibly();
                        case "late" -> sleep(250);
                        default -> {}
                    }
                    return ok();
                })
                .option("--timeout", "200")
                .run(request("sleeps"), request("deaf"), request("late"), request("quick"));
        never.release();
        assertThat(run.results())
                .extracting(Result::error)
                .containsExactly(
                        "Request timed out after 200ms",
                        "Request timed out after 200ms, and its transport could not be stopped",
                        "Request timed out after 200ms",
                        null);
    }

    @Test
    void stagesAndWorkOffTheClockHaveTimeOfTheirOwn() {
        Outcome run = harness(send -> {
                    send.offTheClock(() -> {
                        sleep(700);
                        return "token";
                    });
                    assertThat(send.deadline().hasPassed()).isFalse();
                    send.startStage(Duration.ofMinutes(1));
                    sleep(700);
                    return ok();
                })
                .option("--timeout", "300")
                .run(request("slow"));
        assertThat(run.results()).extracting(Result::error).containsOnlyNulls();
    }

    @Test
    void twoLaunchersRunAtOnceAndShareNothing() throws Exception {
        Phaser both = new Phaser(2);
        Transport transport = send -> {
            both.arriveAndAwaitAdvance();
            send.host().warn(new Problem(Position.UNKNOWN, send.expand("{{who}}")));
            return Response.builder(Integer.parseInt(send.expand("{{status}}"))).build();
        };
        Background<Outcome> other = new Background<>(() -> harness(transport)
                .variable("who", "b")
                .variable("status", "500")
                .run(request("b")));
        Outcome own = harness(transport)
                .variable("who", "a")
                .variable("status", "200")
                .run(request("a"));
        assertThat(own.summary().passed()).isTrue();
        assertThat(own.warnings()).extracting(Problem::message).containsExactly("a");
        assertThat(other.result().summary().passed()).isFalse();
        assertThat(other.result().warnings()).extracting(Problem::message).containsExactly("b");
    }

    @Test
    void aRunLeavesNoThread() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        harness(send -> ok())
                .option("--parallel", "3")
                .option("--iterations", "9")
                .run(request("a"));
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().startsWith("errand-"))
                .isSubsetOf(before);
    }
}
