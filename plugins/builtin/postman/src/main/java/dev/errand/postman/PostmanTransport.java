package dev.errand.postman;

import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.plugin.Host;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts a collection's request on the wire as newman would. */
final class PostmanTransport implements Transport {
    private static final int USUAL_MAX_REDIRECTS = 10;

    /** Node.js states the length of an empty body for every other method. */
    private static final List<String> WITHOUT_LENGTH = List.of("GET", "HEAD", "DELETE", "OPTIONS", "TRACE", "CONNECT");

    private final Host host;
    private final Http http;
    private final OwnConnections connections = new OwnConnections();

    PostmanTransport(Host host) {
        this.host = host;
        http = host.get(Http.class);
    }

    @Override
    public void prepare() {
        http.prepare();
    }

    @Override
    public Response send(Send send) {
        Draft draft = new Draft(send);
        try {
            new Bodies(draft).encode(http);
        } catch (Failure failure) {
            throw failure.at(send.request().fields().get("body").position());
        }
        HttpRequest request = build(draft, new Auth(draft).translate());
        // Only tests fail a request, whatever its status.
        return http.exchange(request, send).toBuilder().failed(false).build();
    }

    private HttpRequest build(Draft draft, @Nullable Fields auth) {
        Behavior behavior = draft.behavior;
        HttpUrl url = draft.url(http);
        SavedCookies cookies = new SavedCookies(draft.headers.values("Cookie"), draft, http);
        Node maxRedirects = behavior.get("maxRedirects");
        return HttpRequest.builder(draft.method, url)
                .shownUrl(draft.address.toString())
                .headers(cookies.merge(draft.headers, url))
                .automaticHeaders(automaticHeaders(draft.method, behavior))
                .body(draft.body)
                .auth(auth)
                .userInfo(
                        auth == null || auth.literal("type", "").equals("apiKey") ? draft.address.credentials() : null)
                .cookies(!behavior.is("disableCookies"))
                .followRedirects(behavior.is("followRedirects", !host.options().has(NewmanOptions.IGNORE_REDIRECTS)))
                .maxRedirects(maxRedirects.isPresent() ? (long) Js.number(maxRedirects) : USUAL_MAX_REDIRECTS)
                .redirectRule(new Redirects(behavior, draft.headers, cookies))
                .verifyTls(behavior.is("strictSSL", !host.options().has("--insecure")))
                .version(
                        behavior.get(Behavior.VERSION).isPresent()
                                ? behavior.get(Behavior.VERSION).text()
                                : "http1")
                .proxy(connections.proxy(draft))
                .keyManager(url.isSecure() ? connections.certificate(draft) : null)
                .hostNamesServer(true)
                .deadline(draft.send.deadline())
                .build();
    }

    private Headers automaticHeaders(String method, Behavior behavior) {
        List<Header> headers = new ArrayList<>(List.of(
                new Header("User-Agent", "errand/" + host.version()),
                new Header("Accept", "*/*"),
                new Header("Cache-Control", "no-cache"),
                new Header("Postman-Token", Ids.random()),
                new Header("Accept-Encoding", "gzip, deflate, br"),
                new Header("Connection", "keep-alive")));
        if (!WITHOUT_LENGTH.contains(method)) {
            headers.add(new Header("Content-Length", "0"));
        }
        if (behavior.get(Behavior.DISABLED_HEADERS).isPresent()) {
            headers.removeIf(header -> behavior.omits(header.name().toLowerCase(Locale.ROOT)));
        }
        return new Headers(headers);
    }
}
