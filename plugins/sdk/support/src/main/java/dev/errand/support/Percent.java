package dev.errand.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Header;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HexFormat;

/** Percent-encoding of UTF-8 text. */
public final class Percent {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final String NOT_UNRESERVED = "!\"#$%&'()*+,/:;<=>?@[\\]^`{|}";

    private Percent() {}

    /** Encodes controls, spaces, all that is not ASCII, and the given characters. */
    public static String encode(String text, String also) {
        return encode(Header.encode(text), also);
    }

    /** Leaves only RFC 3986's unreserved characters. */
    public static String strict(String text) {
        return encode(text, NOT_UNRESERVED);
    }

    /** As {@link #strict(String)}, for bytes that need not be UTF-8. */
    public static String strict(byte[] bytes) {
        return encode(bytes, NOT_UNRESERVED);
    }

    /** As HTML forms encode: letters, digits and {@code *-._} stay, and a space is a plus. */
    public static String form(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** As {@link #form}, but a space is {@code %20}. */
    public static String component(String text) {
        return form(text).replace("+", "%20");
    }

    /** A plus stays, and so does a percent sign that starts no escape. */
    public static String decode(String text) {
        return text.indexOf('%') < 0 ? text : new String(decodeBytes(text), UTF_8);
    }

    /** As {@link #decode}, for escapes that need not be UTF-8. */
    public static byte[] decodeBytes(String text) {
        String bytes = new String(text.getBytes(UTF_8), ISO_8859_1);
        return URLDecoder.decode(bytes.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), ISO_8859_1)
                .getBytes(ISO_8859_1);
    }

    private static String encode(byte[] bytes, String also) {
        StringBuilder encoded = new StringBuilder(bytes.length);
        for (byte unit : bytes) {
            if (unit > ' ' && unit < 0x7F && also.indexOf(unit) < 0) {
                encoded.append((char) unit);
            } else {
                HEX.toHexDigits(encoded.append('%'), unit);
            }
        }
        return encoded.toString();
    }
}
