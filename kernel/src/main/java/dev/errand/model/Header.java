package dev.errand.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * One header line. On the wire a value is bytes, which need not be UTF-8: an HTTP engine uses {@link #decode} and
 * {@link #encode}, so that a cookie, a redirect or a challenge goes back as it came. People get {@link #readable} text.
 *
 * @param name as typed or received
 * @param value as typed or received
 */
public record Header(String name, String value) {
    /** Half of a surrogate pair, alone, is in no text, so it can stand for a byte. */
    private static final int ESCAPE = 0xDC00;

    /** The bytes as UTF-8. If they are not that, U+DC80 to U+DCFF stand for those above ASCII. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (text.indexOf(0xFFFD) < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)) {
            return text;
        }
        StringBuilder escaped = new StringBuilder(bytes.length);
        for (byte b : bytes) {
            escaped.append((char) (b < 0 ? ESCAPE + (b & 0xFF) : b));
        }
        return escaped.toString();
    }

    /** The text in UTF-8, and what {@link #decode} escaped as the bytes that it was. */
    public static byte[] encode(String text) {
        if (!mayHaveEscapes(text)) {
            return text.getBytes(UTF_8);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        text.codePoints().forEach(c -> {
            if (isEscape(c)) {
                bytes.write(c - ESCAPE);
            } else {
                bytes.writeBytes(Character.toString(c).getBytes(UTF_8));
            }
        });
        return bytes.toByteArray();
    }

    /** The text with what {@link #decode} escaped read as Latin-1, as browsers read it. */
    public static String readable(String text) {
        if (!mayHaveEscapes(text)) {
            return text;
        }
        int[] points = text.codePoints().map(c -> isEscape(c) ? c - ESCAPE : c).toArray();
        return new String(points, 0, points.length);
    }

    static boolean mayHaveEscapes(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isEscape(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isEscape(int c) {
        return c >= ESCAPE + 0x80 && c <= ESCAPE + 0xFF;
    }
}
