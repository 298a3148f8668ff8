package dev.errand.auth;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Percent-encoding. Signatures work on bytes, since an escape in a URL need not be UTF-8. */
final class Percent {
    /** A name and a value, both as {@link #encode} writes them. */
    record Pair(String name, String value) {
        static Pair of(String name, String value) {
            return new Pair(encode(name), encode(value));
        }
    }

    private Percent() {}

    /** As HTML forms encode. */
    static String form(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** Escapes all but RFC 3986's unreserved characters. */
    static String encode(String text) {
        return encode(text.getBytes(UTF_8));
    }

    static String encode(byte[] bytes) {
        return URLEncoder.encode(new String(bytes, ISO_8859_1), ISO_8859_1)
                .replace("+", "%20")
                .replace("*", "%2A")
                .replace("%7E", "~");
    }

    /** A percent sign that starts no escape stands for itself. */
    static byte[] decode(String text) {
        String bytes = new String(text.getBytes(UTF_8), ISO_8859_1);
        return URLDecoder.decode(bytes.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), ISO_8859_1)
                .getBytes(ISO_8859_1);
    }

    /** The pairs of a query or a form. */
    static List<Pair> pairs(@Nullable String query) {
        List<Pair> pairs = new ArrayList<>();
        for (String pair : requireNonNullElse(query, "").replace('+', ' ').split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                pairs.add(new Pair(encode(decode(parts[0])), parts.length == 1 ? "" : encode(decode(parts[1]))));
            }
        }
        return pairs;
    }

    /** The pairs as a query, in the order that both OAuth 1.0 and AWS sign. */
    static String sorted(List<Pair> pairs) {
        return pairs.stream()
                .sorted(Comparator.comparing(Pair::name).thenComparing(Pair::value))
                .map(pair -> pair.name() + "=" + pair.value())
                .collect(Collectors.joining("&"));
    }
}
