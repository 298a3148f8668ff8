package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Cookie;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** Puts a request's headers in wire order, and refuses text that would break out of its line. */
final class RequestHead {
    private static final List<String> EXPECT_A_BODY = List.of("POST", "PUT", "PATCH");

    private RequestHead() {}

    static Headers of(HttpRequest request, List<Cookie> cookies, Send send) {
        checkRequestLine(request);
        Headers own = withLogin(request, send);
        List<Header> lines = new ArrayList<>();
        lines.add(new Header(
                "Host", requireNonNullElse(own.first("Host"), request.url().authority())));
        for (Header header : own.all()) {
            if (!isWrittenHere(header.name())) {
                lines.add(header);
            }
        }
        for (Header header :
                requireNonNullElse(request.automaticHeaders(), Headers.NONE).all()) {
            if (!own.has(header.name()) && !isWrittenHere(header.name())) {
                lines.add(header);
            }
        }
        if (request.body().length > 0
                || requireNonNullElse(request.automaticHeaders(), Headers.NONE).has("Content-Length")
                || EXPECT_A_BODY.contains(request.method().toUpperCase(Locale.ROOT))) {
            lines.add(new Header("Content-Length", Integer.toString(request.body().length)));
        }
        if (!cookies.isEmpty() || own.has("Cookie")) {
            lines.add(new Header("Cookie", cookieLine(own.values("Cookie"), cookies)));
        }
        for (Header header : lines) {
            check(header);
        }
        return new Headers(lines);
    }

    /** The request's own headers, and its URL's {@code user:password} as Basic auth unless they have other auth. */
    static Headers withLogin(HttpRequest request, Send send) {
        String userInfo = request.userInfo();
        if (userInfo == null || request.headers().has("Authorization")) {
            return request.headers();
        }
        String encoded = Base64.getEncoder().encodeToString(userInfo.getBytes(UTF_8));
        send.conceal(encoded);
        return request.headers().plus("Authorization", "Basic " + encoded);
    }

    private static boolean isWrittenHere(String name) {
        return name.equalsIgnoreCase("Host")
                || name.equalsIgnoreCase("Cookie")
                || name.equalsIgnoreCase("Content-Length")
                || name.equalsIgnoreCase("Transfer-Encoding");
    }

    private static String cookieLine(List<String> typed, List<Cookie> cookies) {
        StringJoiner line = new StringJoiner("; ");
        Set<String> names = new HashSet<>();
        for (String value : typed) {
            if (!value.isBlank()) {
                line.add(value);
            }
            for (String pair : value.split(";", -1)) {
                names.add(Header.readable(
                        pair.substring(0, Urls.indexOfAny(pair, "=", 0)).strip()));
            }
        }
        for (Cookie cookie : cookies) {
            if (!names.contains(cookie.name())) {
                line.add(cookie.pair());
            }
        }
        return line.toString();
    }

    private static void checkRequestLine(HttpRequest request) {
        if (!isToken(request.method())) {
            throw new Failure(
                    request.method().isEmpty()
                            ? "HTTP method is empty"
                            : "Invalid HTTP method '" + request.method() + "'");
        }
        String url = request.url().toString();
        if (hasControl(url) || url.contains(" ") || url.contains("\t")) {
            throw new Failure("Invalid URL: it has a space or a control character that is not percent-encoded");
        }
    }

    private static void check(Header header) {
        if (!isToken(header.name())) {
            throw new Failure("Invalid header name '" + header.name() + "'");
        }
        String value = header.value();
        if (hasControl(value)) {
            String what = value.contains("\n") || value.contains("\r") ? "line breaks" : "control characters";
            throw new Failure("Invalid value for header '" + header.name() + "' (" + what + " are not allowed)");
        }
    }

    /** Tabs do not count. */
    static boolean hasControl(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < ' ' && c != '\t') || c == 0x7F) {
                return true;
            }
        }
        return false;
    }

    private static boolean isToken(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c >= 0x7F || "\"(),/:;<=>?@[\\]{}".indexOf(c) >= 0) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
