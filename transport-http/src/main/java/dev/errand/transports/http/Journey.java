package dev.errand.transports.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Cookie;
import dev.errand.http.CookieJar;
import dev.errand.http.Hop;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.http.Network;
import dev.errand.http.RedirectRule;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.report.ConsoleLine;
import dev.errand.transport.Deadline;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One request from its first hop to the response that counts: auth, cookies and redirects. */
final class Journey {
    private static final List<String> BOUND_TO_ORIGIN = List.of("Authorization", "Cookie", "Host");
    private static final String FOR_PROXY = "Proxy-Authorization";

    private final Send send;
    private final CookieJar jar;
    private final Function<Hop, HttpResponse> engine;
    private final Credentials credentials;
    private boolean webSocket;
    private HttpRequest request;
    private long redirects;
    private long start;
    private @Nullable HopRecord last;

    Journey(HttpRequest request, Send send, CookieJar jar, Function<Hop, HttpResponse> engine) {
        this.request = request;
        this.send = send;
        this.jar = jar;
        this.engine = engine;
        credentials = new Credentials(request, send);
    }

    /** Lets redirects lead to {@code ws} and {@code wss} URLs too. */
    Journey toWebSocket() {
        webSocket = true;
        return this;
    }

    HttpResponse travel() {
        request = credentials.authorize();
        Hop hop = hop();
        String shown = request.shownUrl();
        if (shown != null) {
            send.attempting(SentRequest.builder(hop.method(), shown)
                    .headers(hop.headers().readable())
                    .body(hop.body())
                    .build());
        }
        start = System.nanoTime();
        while (true) {
            HopRecord record = new HopRecord(send, hop, shown == null ? request.role() : "");
            last = record;
            HttpResponse response = record.make(engine);
            HttpRequest next = request;
            try {
                next = after(response);
                if (next != null) {
                    record.passedOver(response.status() == 401 ? "challenge" : "redirect");
                }
            } finally {
                if (next != null) {
                    record.glance(response);
                    discard(response, next);
                }
            }
            if (next == null) {
                return response.toBuilder()
                        .reason(Reasons.of(response))
                        .headers(response.headers().readable())
                        .build();
            }
            request = next;
            hop = hop();
        }
    }

    /** The record of the hop that {@link #travel} ended with. */
    HopRecord record() {
        return requireNonNull(last);
    }

    /** The time since the first hop began. */
    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    Deadline deadline() {
        return request.deadline();
    }

    private Hop hop() {
        List<Cookie> cookies = request.cookies() ? jar.matching(request.url()) : List.of();
        return Hop.builder(
                        request.method(),
                        request.url(),
                        requireNonNullElse(request.cancellation(), send.cancellation()))
                .headers(withoutStrayProxyLogin(RequestHead.of(request, cookies, send)))
                .body(request.body())
                .deadline(request.deadline())
                .verifyTls(request.verifyTls())
                .version(request.version())
                .serverName(serverName())
                .proxy(request.proxy())
                .keyManager(request.keyManager())
                .build();
    }

    private Headers withoutStrayProxyLogin(Headers headers) {
        if (!headers.has(FOR_PROXY)) {
            return headers;
        }
        URI proxy = request.proxy() != null
                ? request.proxy()
                : send.host().get(Network.class).proxyFor(request.url());
        if (proxy != null && proxy.getScheme().equals("http")) {
            return headers;
        }
        send.log(ConsoleLine.warn(FOR_PROXY + " was not sent: no HTTP proxy is in use for "
                + request.url().origin()));
        return headers.without(FOR_PROXY);
    }

    /** As in Node, an address in the header names no server. */
    private @Nullable String serverName() {
        String header = request.hostNamesServer() && request.url().isSecure()
                ? request.headers().first("Host")
                : null;
        if (header == null) {
            return null;
        }
        try {
            String name = Hosts.parse(
                    header.substring(0, Urls.indexOfAny(header, ":", 0)).strip());
            return name.isEmpty() || Hosts.isAddress(name) ? null : name;
        } catch (Urls.Malformed notAName) {
            return null;
        }
    }

    private @Nullable HttpRequest after(HttpResponse response) {
        if (request.cookies()) {
            for (String cookie : response.headers().values("Set-Cookie")) {
                jar.store(request.url(), cookie);
            }
        }
        return switch (response.status()) {
            case 401 -> credentials.answer(request, response.headers());
            case 301, 302, 303, 307, 308 ->
                redirect(response.status(), response.headers().first("Location"));
            default -> null;
        };
    }

    private @Nullable HttpRequest redirect(int status, @Nullable String location) {
        if (location == null || !request.followRedirects()) {
            return null;
        }
        Urls.Parsed target = Urls.location(request.url(), webSocket ? asHttp(location) : location);
        if (redirects++ >= request.maxRedirects()) {
            throw new Failure("Stopped after " + request.maxRedirects() + " redirects (last: " + target.url() + ")");
        }
        HttpRequest next = target.url().origin().equals(request.url().origin()) ? request : withoutCredentials();
        HttpRequest.Builder usual = next.toBuilder().url(target.url());
        if (target.userInfo() != null) {
            usual.userInfo(target.userInfo());
        }
        if (status == 303
                ? !request.method().equals("HEAD")
                : status <= 302 && request.method().equals("POST")) {
            usual.method("GET")
                    .body(new byte[0])
                    .headers(next.headers().without("Content-Type").without("Content-Encoding"));
        }
        RedirectRule rule = request.redirectRule();
        return credentials.redirected(rule == null ? usual.build() : rule.next(request, status, usual.build()));
    }

    private static String asHttp(String location) {
        return location.replaceFirst("(?i)^ws(s?):", "http$1:");
    }

    private HttpRequest withoutCredentials() {
        HttpRequest bare = credentials.removeFrom(request);
        Headers headers = bare.headers();
        for (String name : BOUND_TO_ORIGIN) {
            headers = headers.without(name);
        }
        return bare.toBuilder().headers(headers).userInfo(null).keyManager(null).build();
    }

    /** NTLM's answer must go over the connection of its challenge, which is free once the body is read. */
    private static void discard(HttpResponse response, HttpRequest next) {
        try (InputStream body = response.body()) {
            if (requireNonNullElse(next.headers().first("Authorization"), "").startsWith("NTLM ")) {
                body.transferTo(OutputStream.nullOutputStream());
            }
        } catch (IOException | Failure ignored) {
            // Nothing more was wanted of it.
        }
    }
}
