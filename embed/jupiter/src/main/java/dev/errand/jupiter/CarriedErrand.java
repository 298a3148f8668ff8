package dev.errand.jupiter;

import static java.util.Objects.requireNonNull;

import dev.errand.jupiter.link.Runner;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Loads errand from the jars that this artifact carries. It sees the JDK, and nothing of the test's class path. */
final class CarriedErrand extends URLClassLoader {
    private static final String ISOLATED = "dev.errand.jupiter.isolated.";

    /** Classes hold nothing of a run, and loading the script engine's takes a second, so all runs share them. */
    private static @Nullable CarriedErrand shared;

    static {
        registerAsParallelCapable();
    }

    private final Path home;

    private CarriedErrand(Path home, List<URL> jars) {
        super("errand", jars.toArray(URL[]::new), getPlatformClassLoader());
        this.home = home;
    }

    static synchronized CarriedErrand get() {
        if (shared == null) {
            try {
                shared = unpack();
            } catch (IOException e) {
                throw new UncheckedIOException("errand can't be unpacked into java.io.tmpdir", e);
            }
        }
        return shared;
    }

    private static CarriedErrand unpack() throws IOException {
        Path home = Files.createTempDirectory("errand-");
        home.toFile().deleteOnExit();
        List<URL> jars = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(resource("errand.zip"), 1 << 16))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = home.resolve(entry.getName());
                file.toFile().deleteOnExit();
                if (entry.isDirectory()) {
                    Files.createDirectory(file);
                } else {
                    Files.copy(zip, file);
                    if (entry.getName().startsWith("lib/")) {
                        jars.add(file.toUri().toURL());
                    }
                }
            }
        }
        return new CarriedErrand(home, jars);
    }

    private static InputStream resource(String name) {
        return requireNonNull(CarriedErrand.class.getResourceAsStream(name), name);
    }

    Path home() {
        return home;
    }

    Runner newRunner() {
        try {
            return loadClass(ISOLATED + "LauncherRunner")
                    .asSubclass(Runner.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("errand-jupiter is damaged", e);
        }
    }

    /** Its own jars come first, as the platform loader also answers for the modules on the test's module path. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith(Runner.class.getPackageName() + ".")) {
            return Class.forName(name, false, Runner.class.getClassLoader());
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            try {
                return loaded != null ? loaded : name.startsWith(ISOLATED) ? defineIsolated(name) : findClass(name);
            } catch (ClassNotFoundException notCarried) {
                Class<?> found = getParent().loadClass(name);
                if (found.getClassLoader() != null && found.getClassLoader() != getParent()) {
                    throw notCarried;
                }
                return found;
            }
        }
    }

    private Class<?> defineIsolated(String name) {
        try (InputStream in = resource("/" + name.replace('.', '/') + ".class")) {
            byte[] code = in.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
