package dev.errand.mcp;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a program's output line by line, holding no more of a line than its limit and one byte. */
final class Lines {
    private final byte[] buffer = new byte[8192];
    private final InputStream in;
    private final int limit;
    private int at;
    private int end;

    Lines(InputStream in, int limit) {
        this.in = in;
        this.limit = limit;
    }

    /** Null at the end. A line over the limit comes as soon as it is over, and its rest as further lines. */
    byte @Nullable [] next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (line.size() <= limit) {
            if (at == end) {
                at = 0;
                end = Math.max(0, in.read(buffer));
                if (end == 0) {
                    return line.size() == 0 ? null : line.toByteArray();
                }
            }
            int from = at;
            int stop = Math.min(end, from + limit + 1 - line.size());
            while (at < stop && buffer[at] != '\n') {
                at++;
            }
            line.write(buffer, from, at - from);
            if (at < stop) {
                at++;
                break;
            }
        }
        return line.toByteArray();
    }
}
