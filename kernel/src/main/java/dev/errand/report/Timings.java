package dev.errand.report;

import org.jspecify.annotations.Nullable;

/**
 * The times of one exchange, in milliseconds. Each is null where it did not happen or is not known, as the first
 * three on a connection that was reused. Experimental.
 *
 * @param firstByteMs from the start of the exchange, as is the total
 */
public record Timings(
        @Nullable Double dnsMs,
        @Nullable Double connectMs,
        @Nullable Double tlsMs,
        @Nullable Double firstByteMs,
        @Nullable Double totalMs) {
    public static final Timings UNKNOWN = new Timings(null, null, null, null, null);
}
