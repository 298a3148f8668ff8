package dev.errand.kernel.sending;

/** Time since a moment, to the microsecond. */
public record Stopwatch(long startNanos) {
    public static Stopwatch start() {
        return new Stopwatch(System.nanoTime());
    }

    static double milliseconds(long nanos) {
        return Math.round(nanos / 1000.0) / 1000.0;
    }

    public double elapsedMs() {
        return milliseconds(System.nanoTime() - startNanos);
    }

    /** How long after this one another was started. */
    double untilMs(Stopwatch later) {
        return milliseconds(later.startNanos - startNanos);
    }
}
