package dev.errand.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.plugin.Adapter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds adapters as errand does, through {@code META-INF/extensions.idx}. */
public final class Adapters {
    private static final String INDEX = "META-INF/extensions.idx";

    private Adapters() {}

    /** Every adapter on the test's class path: your own, and those of the built-in modules that you depend on. */
    public static List<Adapter> onClassPath() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        try {
            List<Adapter> adapters = new ArrayList<>();
            for (URL index : Collections.list(loader.getResources(INDEX))) {
                adapters.addAll(listedIn(index, loader));
            }
            return adapters;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The adapters of a packaged plugin. They see the JDK, errand's kernel and the jar's {@code Class-Path}, so a library
     * that was not bundled is missed here too. The jar stays open until they are garbage.
     */
    public static List<Adapter> inJar(Path jar) {
        try {
            URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, new KernelOnly());
            URL index = loader.findResource(INDEX);
            if (index == null) {
                throw new IllegalArgumentException(jar + " is missing, or has no " + INDEX);
            }
            return listedIn(index, loader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Adapter> listedIn(URL index, ClassLoader loader) throws IOException {
        try (InputStream in = index.openStream()) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.replaceFirst("#.*", "").strip())
                    .filter(name -> !name.isEmpty())
                    .map(name -> create(name, loader))
                    .toList();
        }
    }

    private static Adapter create(String name, ClassLoader loader) {
        try {
            return loader.loadClass(name)
                    .asSubclass(Adapter.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new IllegalArgumentException(
                    INDEX + " names " + name + ", which is not a public Adapter with a public constructor", e);
        }
    }

    private static final class KernelOnly extends ClassLoader {
        KernelOnly() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.matches("dev\\.errand\\.(http|launch|load|model|plan|plugin|report|script|transport)\\.[^.]+")) {
                throw new ClassNotFoundException(name);
            }
            return Adapter.class.getClassLoader().loadClass(name);
        }
    }
}
