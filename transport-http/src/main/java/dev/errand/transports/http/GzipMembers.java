package dev.errand.transports.http;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;

/**
 * The members of gzip data, by RFC 1952. The JDK's reader takes a later member with a broken header for the end of the
 * data, and on Java 17 recurses for each empty one.
 */
final class GzipMembers extends InputStream {
    private static final int FIRST_BYTE = 0x1F;
    private static final int SECOND_BYTE = 0x8B;
    private static final int DEFLATE = 8;
    private static final int HAS_CHECKSUM = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    private final InputStream source;
    private final byte[] buffer;
    private final Inflater inflater;
    private final CRC32 checksum = new CRC32();
    private int position;
    private int end;
    private boolean ended;

    /** The inflater must be one for bare deflate data, and stays the caller's to end. */
    GzipMembers(InputStream source, Inflater inflater, int bufferBytes) throws IOException {
        this.source = source;
        this.inflater = inflater;
        buffer = new byte[bufferBytes];
        readHeader();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        while (!ended) {
            int count = inflate(into, offset, length);
            if (count > 0 || length == 0) {
                return count;
            }
            if (inflater.finished()) {
                endMember();
            } else if (!fill()) {
                throw new EOFException();
            }
        }
        return -1;
    }

    private int inflate(byte[] into, int offset, int length) throws ZipException {
        try {
            inflater.setInput(buffer, position, end - position);
            int count = inflater.inflate(into, offset, length);
            position = end - inflater.getRemaining();
            checksum.update(into, offset, count);
            return count;
        } catch (DataFormatException e) {
            throw new ZipException(e.getMessage());
        }
    }

    private void endMember() throws IOException {
        if (number(4) != (int) checksum.getValue() || number(4) != (int) inflater.getBytesWritten()) {
            throw new ZipException("its checksum or length is wrong");
        }
        // Padding or a stray line break after the last member is passed over, as browsers do.
        ended = !fill() || buffer[position] != FIRST_BYTE;
        if (!ended) {
            inflater.reset();
            checksum.reset();
            readHeader();
        }
    }

    private void readHeader() throws IOException {
        if (next() != FIRST_BYTE || next() != SECOND_BYTE || next() != DEFLATE) {
            throw new ZipException("Not in GZIP format");
        }
        int flags = next();
        discard(6);
        discard((flags & HAS_EXTRA) == 0 ? 0 : number(2));
        for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; ) {
            texts -= next() == 0 ? 1 : 0;
        }
        discard((flags & HAS_CHECKSUM) == 0 ? 0 : 2);
    }

    private void discard(int bytes) throws IOException {
        for (int i = 0; i < bytes; i++) {
            next();
        }
    }

    /** Least significant byte first. */
    private int number(int bytes) throws IOException {
        int number = 0;
        for (int i = 0; i < bytes; i++) {
            number |= next() << (8 * i);
        }
        return number;
    }

    private int next() throws IOException {
        if (!fill()) {
            throw new EOFException();
        }
        return buffer[position++] & 0xFF;
    }

    /** Whether the buffer has an unread byte, once the source has been asked if need be. */
    private boolean fill() throws IOException {
        if (position == end) {
            int count = source.read(buffer);
            position = 0;
            end = Math.max(0, count);
        }
        return position < end;
    }
}
