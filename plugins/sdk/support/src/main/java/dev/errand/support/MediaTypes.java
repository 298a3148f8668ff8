package dev.errand.support;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Properties;

/** Media types by file extension, from the table of the npm package {@code mime-types}. It is read on first use. */
public final class MediaTypes {
    /** The type of what has no known one. */
    public static final String BINARY = "application/octet-stream";

    private static final Properties TABLE = load();

    private MediaTypes() {}

    /** The type for what follows the last dot of the name. */
    public static String of(String name, String unknown) {
        return TABLE.getProperty(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT), unknown);
    }

    private static Properties load() {
        try (InputStream in = requireNonNull(MediaTypes.class.getResourceAsStream("media-types.properties"))) {
            Properties table = new Properties();
            table.load(in);
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
