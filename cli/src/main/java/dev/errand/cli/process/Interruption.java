package dev.errand.cli.process;

import static java.util.Objects.requireNonNullElse;

import dev.errand.plugin.Canceller;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** SIGINT or SIGTERM, and whether the process should wait for anything before it ends. */
public final class Interruption {
    private final Canceller canceller = new Canceller();
    private final Canceller again = new Canceller();
    private volatile @Nullable Duration grace;

    public Canceller canceller() {
        return canceller;
    }

    /** A second signal. */
    public Canceller again() {
        return again;
    }

    /** From now on there are reports to finish or files to clean up, after tear-downs that may take so long. */
    public void beginWorkToSave(Duration tearDowns) {
        grace = tearDowns;
    }

    public boolean hasWorkToSave() {
        return grace != null;
    }

    public Duration grace() {
        return requireNonNullElse(grace, Duration.ZERO);
    }

    /**
     * Makes a further signal cancel {@link #again}. Java has no supported way to hear it during shutdown, and naming the
     * unsupported one is a compiler warning that cannot be switched off.
     */
    public void listenAgain() {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            Object listener = Proxy.newProxyInstance(
                    handler.getClassLoader(), new Class<?>[] {handler}, (proxy, method, args) -> {
                        again.cancel();
                        return null;
                    });
            for (String name : List.of("TERM", "INT")) {
                signal.getMethod("handle", signal, handler)
                        .invoke(null, signal.getConstructor(String.class).newInstance(name), listener);
            }
        } catch (ReflectiveOperationException unsupported) {
            // The tear-downs then get all of their time.
        }
    }
}
