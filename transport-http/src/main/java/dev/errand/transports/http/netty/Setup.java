package dev.errand.transports.http.netty;

import dev.errand.http.Hop;
import dev.errand.report.Timings;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The making of one connection, whose steps share a time limit within that of the hop. */
final class Setup {
    static final Duration LIMIT = Duration.ofSeconds(15);

    private final Loop loop;
    private final Hop hop;
    private final Deadline own = Deadline.after(LIMIT);
    private long lap = System.nanoTime();
    private @Nullable Double dnsMs;
    private @Nullable Double connectMs;
    private @Nullable Double tlsMs;

    Setup(Loop loop, Hop hop) {
        this.loop = loop;
        this.hop = hop;
    }

    Loop loop() {
        return loop;
    }

    Hop hop() {
        return hop;
    }

    void resolved() {
        dnsMs = lapMs();
    }

    /** Through any proxy. */
    void connected() {
        connectMs = lapMs();
    }

    void secured() {
        tlsMs = lapMs();
    }

    Timings timings() {
        return new Timings(dnsMs, connectMs, tlsMs, null, null);
    }

    private double lapMs() {
        long before = lap;
        lap = System.nanoTime();
        return Math.round((lap - before) / 1000.0) / 1000.0;
    }

    Deadline deadline() {
        return hop.deadline().earlier(own);
    }

    void await(String step, BooleanSupplier condition) {
        if (!loop.await(condition, deadline(), hop.cancellation())) {
            throw timedOut(step);
        }
    }

    TimedOut timedOut(String step) {
        return hop.deadline().hasPassed() ? hop.deadline().failure("Request") : own.failure(step);
    }
}
