package dev.errand.transports.http;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;

/** Undoes one content coding. It reads nothing before it is read itself, and leaves an empty body empty. */
final class Decoder extends InputStream {
    private static final int BUFFER_BYTES = 16_384;

    private final PushbackInputStream source;
    private final String coding;
    private final Deadline deadline;
    private @Nullable InputStream decoded;
    private @Nullable Inflater inflater;

    Decoder(InputStream source, String coding, Deadline deadline) {
        this.source = new PushbackInputStream(source, 2);
        this.coding = coding;
        this.deadline = deadline;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        // A few bytes that have arrived in time can decode to gigabytes.
        if (deadline.hasPassed()) {
            throw deadline.failure("Request");
        }
        try {
            if (decoded == null) {
                decoded = open();
            }
            int count = decoded.read(into, offset, length);
            // The JDK takes this for the end of the data.
            if (inflater != null && inflater.needsDictionary()) {
                throw new IOException("it needs a preset dictionary");
            }
            return count;
        } catch (EOFException e) {
            throw new Failure("The response body is not valid " + coding + ": it ends too soon", e);
        } catch (IOException e) {
            throw Failure.of("The response body is not valid " + coding, e);
        }
    }

    @Override
    public void close() throws IOException {
        try (source) {
            if (decoded != null) {
                decoded.close();
            }
            if (inflater != null) {
                inflater.end();
            }
        }
    }

    private InputStream open() throws IOException {
        byte[] start = source.readNBytes(2);
        source.unread(start);
        if (start.length == 0) {
            return source;
        }
        return switch (coding) {
            case "br" -> Brotli.open(source);
            case "zstd" -> Zstd.open(source);
            case "deflate" -> {
                // The standard means zlib's format, but some servers send the bare stream.
                inflater = new Inflater(!isZlib(start));
                yield new InflaterInputStream(source, inflater, BUFFER_BYTES);
            }
            default -> {
                inflater = new Inflater(true);
                yield new GzipMembers(source, inflater, BUFFER_BYTES);
            }
        };
    }

    private static boolean isZlib(byte[] start) {
        return start.length == 2 && (start[0] & 0x0F) == 8 && ((start[0] & 0xFF) * 256 + (start[1] & 0xFF)) % 31 == 0;
    }

    /** A class of its own, so that the library loads only when it is needed. */
    private static final class Brotli {
        static InputStream open(InputStream source) throws IOException {
            return new BrotliInputStream(source);
        }
    }

    private static final class Zstd {
        static InputStream open(InputStream source) throws IOException {
            try {
                return new ZstdInputStreamNoFinalizer(source);
            } catch (LinkageError e) {
                throw new Failure(
                        "The zstd decoder can't be loaded on this system. Set an Accept-Encoding header without zstd.",
                        e);
            }
        }
    }
}
