package dev.errand.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The pages of the start-up cache that hold GraalJS. Java reads a class there and then writes to it, and Linux stops the
 * other cores to copy a page that has been read. A write that comes first stops none. See {@link EarlyPages}.
 */
public final class CachePages {
    private static final int PAGE = 4096;

    private CachePages() {}

    public static void copy() {
        try (BufferedReader mappings = Files.newBufferedReader(Path.of("/proc/self/maps"), ISO_8859_1)) {
            for (String mapping = mappings.readLine(); mapping != null; mapping = mappings.readLine()) {
                if (mapping.endsWith("/lib/start.jsa") && mapping.startsWith(" rw-p ", mapping.indexOf(' '))) {
                    int dash = mapping.indexOf('-');
                    writeWithoutChange(
                            Long.parseUnsignedLong(mapping, 0, dash, 16),
                            Long.parseUnsignedLong(mapping, dash + 1, mapping.indexOf(' '), 16));
                    return;
                }
            }
        } catch (IOException | ReflectiveOperationException notLinux) {
            // The system copies each page when Java needs it.
        }
    }

    private static void writeWithoutChange(long start, long end) throws ReflectiveOperationException {
        Field instance = Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Unsafe unsafe = (Unsafe) instance.get(null);
        for (long page = start; page < end; page += PAGE) {
            // Atomic, since other threads load classes meanwhile.
            unsafe.compareAndSwapInt(null, page, 0, 0);
        }
    }
}
