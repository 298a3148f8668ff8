package dev.errand.scripting;

import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;

/** Makes JavaScript contexts that have no files, network, processes, threads or Java classes. */
final class Contexts {
    private static final AtomicBoolean IS_FIRST = new AtomicBoolean(true);

    /** Holds parsed code and nothing of a run, so one serves the whole process. */
    private static final class Shared {
        static final Engine ENGINE = newEngine(true);
    }

    private Contexts() {}

    private static synchronized Engine newEngine(boolean sharesCode) {
        // Truffle would unpack a native library into the home folder at each start, and warn where it cannot. Only its
        // compiler and virtual threads need that, so it is pointed at a file that does not exist.
        // The JVM may be somebody else's, so the properties last only as long as it takes to read them.
        Map<String, String> lent = new HashMap<>(Map.of(
                "truffle.attach.library",
                System.getProperty("java.home") + File.separator + "none",
                "polyglotimpl.AttachLibraryFailureAction",
                "ignore"));
        lent.keySet().removeIf(System.getProperties()::containsKey);
        System.getProperties().putAll(lent);
        try {
            return configuredEngine(sharesCode);
        } finally {
            lent.keySet().forEach(System::clearProperty);
        }
    }

    private static Engine configuredEngine(boolean sharesCode) {
        return Engine.newBuilder("js")
                .useSystemProperties(false)
                .allowExperimentalOptions(true)
                .in(InputStream.nullInputStream())
                .out(OutputStream.nullOutputStream())
                .err(OutputStream.nullOutputStream())
                .option("engine.WarnInterpreterOnly", "false")
                .option("engine.DisableCodeSharing", String.valueOf(!sharesCode))
                .option("js.console", "false")
                .option("js.load", "false")
                .option("js.print", "false")
                .option("js.java-package-globals", "false")
                .option("js.unhandled-rejections", "handler")
                .option("js.stack-trace-limit", "50")
                .option("js.global-arguments", "false")
                // These four are as in Node.js.
                .option("js.function-arguments-limit", "125000")
                .option("js.stack-trace-api", "true")
                .option("js.use-utc-for-legacy-dates", "false")
                .option("js.allow-narrow-spaces-in-date-format", "false")
                .option("js.bind-member-functions", "false")
                .option("js.lazy-translation", "true")
                .build();
    }

    /** Most processes need only one context, and code that serves no other is an eighth quicker. */
    static Context create() {
        return Context.newBuilder("js")
                .engine(IS_FIRST.getAndSet(false) ? newEngine(false) : Shared.ENGINE)
                .allowHostAccess(HostAccess.NONE)
                .build();
    }
}
