package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Header;
import java.net.URLDecoder;
import java.net.URLEncoder;

/** Percent-encoding of UTF-8 text. */
final class Percent {
    private static final String HEX = "0123456789ABCDEF";

    private Percent() {}

    /** Encodes everything but letters, digits and {@code *-._}. */
    static String component(String text) {
        return form(text).replace("+", "%20");
    }

    static String form(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** Encodes controls, spaces, all that is not ASCII, and the given characters. */
    static String encode(String text, String also) {
        StringBuilder encoded = new StringBuilder(text.length());
        for (byte b : Header.encode(text)) {
            if (b > ' ' && b < 0x7F && also.indexOf(b) < 0) {
                encoded.append((char) b);
            } else {
                encoded.append('%').append(HEX.charAt((b >> 4) & 15)).append(HEX.charAt(b & 15));
            }
        }
        return encoded.toString();
    }

    /** A percent sign without two hex digits after it stands for itself. */
    static String decode(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        return URLDecoder.decode(text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }
}
