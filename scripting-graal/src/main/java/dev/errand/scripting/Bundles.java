package dev.errand.scripting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.graalvm.polyglot.Source;

/** The JavaScript that the build made. While a source is held, the engine keeps its parsed form for every context. */
final class Bundles {
    static final Map<String, Source> SOURCES = new ConcurrentHashMap<>();

    private Bundles() {}

    static Source source(String name) {
        return SOURCES.computeIfAbsent(name, Bundles::read);
    }

    private static Source read(String name) {
        return Source.newBuilder("js", text(name + ".js"), name).buildLiteral();
    }

    static String text(String file) {
        try (InputStream in = Bundles.class.getModule().getResourceAsStream("dev/errand/scripting/js/" + file)) {
            if (in == null) {
                throw new IllegalStateException("The script bundle '" + file + "' is missing from this build");
            }
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
