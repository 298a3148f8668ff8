package dev.errand.transports.http;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.support.Percent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses http and https URLs as the WHATWG URL standard does. */
final class Urls {
    /** A URL, and the decoded {@code user:password} that it held. */
    record Parsed(HttpUrl url, @Nullable String userInfo) {}

    /** Says what is wrong with a URL, without quoting it. */
    @SuppressWarnings("serial")
    static final class Malformed extends Exception {
        Malformed(String reason) {
            super(reason, null, false, false);
        }
    }

    private static final String NO_HOST = "it has no host";
    private static final String ENCODED_IN_PATH = "\"<>^`{}";
    private static final String ENCODED_IN_QUERY = "\"<>'";

    private Urls() {}

    /** A URL as a user types it, perhaps without a scheme. */
    static Parsed typed(String typed) {
        String url = clean(typed.strip());
        if (url.isEmpty()) {
            throw new Failure("URL is empty");
        }
        String whole = hasScheme(url) ? url : "http://" + url;
        String scheme = scheme(whole);
        try {
            return switch (scheme) {
                case "http", "ws" -> absolute("http", whole.substring(scheme.length() + 1));
                case "https", "wss" -> absolute("https", whole.substring(scheme.length() + 1));
                case "" -> throw new Malformed("it must start with http:// or https://");
                default -> throw unsupported(scheme);
            };
        } catch (Malformed e) {
            String quoted = "URL '" + withoutPassword(typed) + "'";
            throw new Failure(
                    NO_HOST.equals(e.getMessage())
                            ? quoted + " has no host"
                            : "Invalid " + quoted + ": " + e.getMessage());
        }
    }

    /** Where a redirect's {@code Location} leads. */
    static Parsed location(HttpUrl base, String location) {
        String url = clean(location);
        String scheme = scheme(url);
        if (!scheme.isEmpty() && !scheme.equals("http") && !scheme.equals("https")) {
            throw new Failure("Redirect to unsupported URL '" + withoutPassword(Header.readable(location)) + "'");
        }
        String rest = scheme.isEmpty() ? url : url.substring(scheme.length() + 1);
        try {
            if (!scheme.isEmpty() && !scheme.equals(base.scheme())) {
                return absolute(scheme, rest);
            }
            return isSlash(rest, 0) && isSlash(rest, 1)
                    ? absolute(base.scheme(), rest)
                    : new Parsed(relative(base, rest), null);
        } catch (Malformed e) {
            throw new Failure(Header.readable(
                    "Invalid redirect location '" + withoutPassword(location) + "': " + e.getMessage()));
        }
    }

    static Failure unsupported(String scheme) {
        return new Failure("Unsupported URL scheme '" + scheme + "' (use http or https)");
    }

    /** Where the path, query or fragment of a typed URL starts. */
    static int authorityEnd(String url) {
        int end = indexOfAny(url, "/?#", 0);
        return url.startsWith("://", end - 1) ? indexOfAny(url, "/?#", end + 2) : end;
    }

    /** The length of the text when it has none of them. */
    static int indexOfAny(String text, String characters, int from) {
        int index = from;
        while (index < text.length() && characters.indexOf(text.charAt(index)) < 0) {
            index++;
        }
        return index;
    }

    /** A slash, question mark or hash in a password ends the host early, and its start is then read as a port. */
    private static String withoutPassword(String url) {
        int end = authorityEnd(url);
        int at = url.lastIndexOf('@', end);
        int colon = url.indexOf(':', url.substring(0, end).indexOf("//") + 1);
        if (at < 0 && colon >= 0 && colon < end && Hosts.number(url.substring(colon + 1, end), 10) < 0) {
            at = url.lastIndexOf('@');
        }
        return colon < 0 || colon > at ? url : url.substring(0, colon) + ":***" + url.substring(at);
    }

    private static String clean(String url) {
        return url.trim().replace("\t", "").replace("\n", "").replace("\r", "");
    }

    /** {@code localhost:8080} and {@code example.com:x} have none; {@code mailto:x} has one. */
    private static boolean hasScheme(String url) {
        String word = scheme(url);
        boolean port = url.length() > word.length() + 1 && Hosts.isDigit(url.charAt(word.length() + 1));
        return url.contains("://") || (!word.isEmpty() && !word.contains(".") && !port);
    }

    private static String scheme(String url) {
        for (int i = 0; i < url.length(); i++) {
            char c = url.charAt(i);
            if (c == ':') {
                return url.substring(0, i).toLowerCase(Locale.ROOT);
            }
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
            if (!letter && (i == 0 || !(Hosts.isDigit(c) || c == '+' || c == '-' || c == '.'))) {
                break;
            }
        }
        return "";
    }

    private static boolean isSlash(String text, int index) {
        return text.startsWith("/", index) || text.startsWith("\\", index);
    }

    private static Parsed absolute(String scheme, String rest) throws Malformed {
        int start = 0;
        while (isSlash(rest, start)) {
            start++;
        }
        int end = indexOfAny(rest, "/\\?#", start);
        String authority = rest.substring(start, end);
        int at = authority.lastIndexOf('@');
        String address = authority.substring(at + 1);
        int colon = indexOfAny(address, ":", address.startsWith("[") ? indexOfAny(address, "]", 0) : 0);
        if (colon == 0) {
            throw new Malformed(NO_HOST);
        }
        String host = Hosts.parse(address.substring(0, colon));
        String digits = address.substring(Math.min(colon + 1, address.length()));
        if (Hosts.number(digits, 10) < 0 && rest.indexOf('@', end) >= 0) {
            throw new Malformed("percent-encode each of / ? # and \\ in the password");
        }
        int port = port(digits, scheme);
        HttpUrl url = relative(new HttpUrl(scheme, host, port, "/", null), rest.substring(end));
        return new Parsed(url, userInfo(authority.substring(0, Math.max(at, 0))));
    }

    private static @Nullable String userInfo(String text) {
        if (text.isEmpty() || text.equals(":")) {
            return null;
        }
        return Percent.decode(text.contains(":") ? text : text + ":");
    }

    private static int port(String digits, String scheme) throws Malformed {
        if (digits.isEmpty()) {
            return scheme.equals("https") ? 443 : 80;
        }
        long port = Hosts.number(digits, 10);
        if (port < 0 || port > 65_535) {
            throw new Malformed("the port must be a number up to 65535");
        }
        return (int) port;
    }

    private static HttpUrl relative(HttpUrl base, String reference) {
        int end = indexOfAny(reference, "#", 0);
        int mark = indexOfAny(reference, "?#", 0);
        String query = mark < end ? Percent.encode(reference.substring(mark + 1, end), ENCODED_IN_QUERY) : null;
        String path = base.path();
        if (mark > 0) {
            String typed = Percent.encode(reference.substring(0, mark).replace('\\', '/'), ENCODED_IN_PATH);
            path = withoutDotSegments(
                    typed.startsWith("/") ? typed : path.substring(0, path.lastIndexOf('/') + 1) + typed);
        } else if (query == null) {
            query = base.query();
        }
        return new HttpUrl(base.scheme(), base.host(), base.port(), path, query);
    }

    private static String withoutDotSegments(String path) {
        if (!path.contains("/.") && !path.contains("/%2")) {
            return path;
        }
        Deque<String> kept = new ArrayDeque<>();
        boolean endsInDots = false;
        for (String segment : path.substring(1).split("/", -1)) {
            String dots = segment.replace("%2e", ".").replace("%2E", ".");
            endsInDots = dots.equals(".") || dots.equals("..");
            if (dots.equals("..")) {
                kept.pollLast();
            } else if (!endsInDots) {
                kept.add(segment);
            }
        }
        if (endsInDots) {
            kept.add("");
        }
        return "/" + String.join("/", kept);
    }
}
