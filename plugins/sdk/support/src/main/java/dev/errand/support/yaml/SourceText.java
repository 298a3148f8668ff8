package dev.errand.support.yaml;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * A file's text, and the way between offsets and places in it. Columns count code points, as the parser's do.
 *
 * @param file its name in messages
 */
public record SourceText(String file, String text) {
    /** The largest file that is read. */
    public static final int MAX_BYTES = 50 << 20;

    /** Reads a regular file that is not a link, or throws a {@link Failure}. */
    public static SourceText read(Path path, String shown) {
        try {
            BasicFileAttributes attributes =
                    Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (attributes.isSymbolicLink()) {
                throw new Failure(shown + " is a symbolic link, which is not followed");
            }
            if (!attributes.isRegularFile()) {
                throw new Failure("Could not read " + shown + ": not a regular file");
            }
            if (attributes.size() > MAX_BYTES) {
                throw new Failure(shown + " is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            String text = Files.readString(path);
            return new SourceText(shown, text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (CharacterCodingException e) {
            throw new Failure("Could not read " + shown + ": it is not UTF-8 text. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw Failure.of("Could not read " + shown, e);
        }
    }

    /** Where in the text a place is. */
    public int offset(Position position) {
        int offset = 0;
        for (int line = 1; line < position.line() && offset < text.length(); offset++) {
            if (endsLine(offset)) {
                line++;
            }
        }
        for (int column = 1; column < position.column() && offset < text.length(); column++) {
            offset += Character.charCount(text.codePointAt(offset));
        }
        return offset;
    }

    Position position(int offset) {
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < offset; i++) {
            if (endsLine(i)) {
                line++;
                lineStart = i + 1;
            }
        }
        return new Position(file, line, text.codePointCount(lineStart, offset) + 1);
    }

    private boolean endsLine(int offset) {
        char c = text.charAt(offset);
        return c == '\n' || (c == '\r' && !text.startsWith("\n", offset + 1));
    }
}
