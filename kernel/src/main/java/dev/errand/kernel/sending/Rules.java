package dev.errand.kernel.sending;

import dev.errand.load.Dialect;
import dev.errand.model.Request;
import dev.errand.plan.Settings;
import dev.errand.plugin.Options;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What the settings say about how one suite's requests are run. */
public record Rules(
        long delayMs,
        Duration timeout,
        Duration scriptTimeout,
        boolean allowHttpErrors,
        boolean bail,
        long retries,
        long retryDelayMs,
        @Nullable Long seed,
        boolean maskAll) {

    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(1);

    static Rules of(Options options, Dialect dialect) {
        return new Rules(
                options.get(Settings.DELAY, Duration.ZERO).toMillis(),
                options.get(Settings.TIMEOUT, DEFAULT_TIMEOUT),
                options.get(Settings.SCRIPT_TIMEOUT, dialect.scriptTimeout()),
                options.has(Settings.ALLOW_HTTP_ERRORS),
                options.has(Settings.BAIL),
                options.get(Settings.RETRIES, 0L),
                options.get(Settings.RETRY_DELAY, Duration.ZERO).toMillis(),
                options.get(Settings.SEED),
                options.get(Settings.MASK) == Settings.Mask.ALL);
    }

    public long retriesOf(Request request) {
        Integer own = request.retries();
        return own == null ? retries : own;
    }
}
