package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HexFormat;

/** Percent-encoding with newman's sets of characters. In a URL, a {@code %} is never touched. */
final class Percent {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Percent() {}

    static String path(String text) {
        return encode(text, " \"<>`#?{}");
    }

    static String query(String text) {
        return encode(text, " \"#'<>");
    }

    /** Leaves only RFC 3986's unreserved characters. */
    static String strict(String text) {
        return encode(text, " !\"#$%&'()*+,/:;<=>?@[\\]^`{|}");
    }

    /** Encodes the given characters, controls and all that is not ASCII. */
    private static String encode(String text, String special) {
        StringBuilder out = new StringBuilder(text.length());
        for (byte unit : text.getBytes(UTF_8)) {
            if (unit < ' ' || unit == 0x7F || special.indexOf(unit) >= 0) {
                HEX.toHexDigits(out.append('%'), unit);
            } else {
                out.append((char) unit);
            }
        }
        return out.toString();
    }

    /** Encodes just the given characters, and not inside a variable's name. */
    static String escapeAroundVariables(String text, String special) {
        StringBuilder out = new StringBuilder(text.length());
        int reference = Substitution.next(text, 0);
        int i = 0;
        while (i < text.length()) {
            if (i == reference) {
                i = text.indexOf('}', reference) + 2;
                out.append(text, reference, i);
                reference = Substitution.next(text, i);
            } else if (special.indexOf(text.charAt(i)) >= 0) {
                HEX.toHexDigits(out.append('%'), (byte) text.charAt(i++));
            } else {
                out.append(text.charAt(i++));
            }
        }
        return out.toString();
    }

    /** A {@code %} that starts no escape stays. */
    static String decode(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
