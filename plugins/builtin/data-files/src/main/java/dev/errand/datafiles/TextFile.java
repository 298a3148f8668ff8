package dev.errand.datafiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** Reads a file of limited size as UTF-8. A {@link Failure}'s message leaves the file's name to the caller. */
final class TextFile {
    static final int MAX_BYTES = 50 << 20;

    private TextFile() {}

    /**
     * The text without a byte order mark.
     *
     * @param notUtf8 the message for a line that is not UTF-8
     */
    static String read(Path path, IntFunction<String> notUtf8) {
        ByteBuffer bytes = ByteBuffer.wrap(bytes(path));
        try {
            String text = UTF_8.newDecoder().decode(bytes).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            String before = new String(bytes.array(), 0, bytes.position(), UTF_8);
            throw new Failure(notUtf8.apply(lineAt(before, before.length())), e);
        }
    }

    private static byte[] bytes(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure("larger than " + (MAX_BYTES >> 20) + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw new Failure(Failure.of("", e).getMessage().substring(": ".length()), e);
        }
    }

    /** The line, from 1, of an offset. Lines end at LF, CRLF or CR. */
    static int lineAt(String text, int offset) {
        int line = 1;
        for (int i = 0; i < offset; i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                line++;
            }
        }
        return line;
    }
}
