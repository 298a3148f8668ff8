package dev.errand.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import java.util.Locale;

/** Where a call goes, and the headers that go with it after inheritance and auth. */
record Target(String shownUrl, HttpUrl url, Headers headers, boolean verifyTls) {
    static Target describe(Http http, Send send) {
        String typed = send.fields().text("url").strip();
        if (typed.isEmpty()) {
            throw new Failure("URL is empty");
        }
        String shown = typed.contains("://") ? typed : "grpc://" + typed;
        int colon = shown.indexOf("://");
        String scheme = switch (shown.substring(0, colon).toLowerCase(Locale.ROOT)) {
            case "grpc", "http" -> "http";
            case "grpcs", "https" -> "https";
            default ->
                throw new Failure("Unsupported URL scheme '" + shown.substring(0, colon) + "' (use grpc or grpcs)");
        };
        HttpRequest described = http.describe(send, scheme + shown.substring(colon));
        HttpRequest request = http.authorize(
                described.toBuilder()
                        .method("POST")
                        .headers(authorityAsHost(described.headers()))
                        .build(),
                send);
        if (request.url().query() != null) {
            throw new Failure("A gRPC call has no query: remove it from the URL, and put an API key in a header");
        }
        return new Target(shown, request.url(), request.headers(), request.verifyTls());
    }

    /** The two mean the same, and auth that signs a request knows only {@code Host}. */
    private static Headers authorityAsHost(Headers headers) {
        String authority = headers.first(":authority");
        Headers others = headers.without(":authority");
        return authority == null || authority.isBlank()
                ? others
                : others.without("Host").plus("Host", authority.strip());
    }

    String authority() {
        return requireNonNullElse(headers.first("Host"), url.authority());
    }

    /** The call's path without its first slash. The URL's own path comes first, for gateways that route by it. */
    String path(String method) {
        return (url.path() + (url.path().endsWith("/") ? "" : "/") + method).substring(1);
    }

    SentRequest sent(MethodName method, String body) {
        return SentRequest.builder(method.toString(), shownUrl)
                .headers(headers)
                .body(body.getBytes(UTF_8))
                .build();
    }
}
