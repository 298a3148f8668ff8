package dev.errand.postman;

import static java.util.Objects.requireNonNull;

import dev.errand.http.HttpRequest;
import dev.errand.http.RedirectRule;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import java.util.List;

/**
 * How newman follows a redirect: any method but HEAD becomes GET unless the status is 307 or 308, a {@code Referer} is
 * added, and credentials follow to any port of the same host.
 *
 * @param saved the headers before auth added its own
 */
record Redirects(Behavior behavior, Headers saved, SavedCookies cookies) implements RedirectRule {
    @Override
    public HttpRequest next(HttpRequest from, int status, HttpRequest usual) {
        boolean unchanged = status == 307 || status == 308 || behavior.is("followOriginalHttpMethod");
        Headers headers = unchanged ? from.headers() : from.headers().without(Bodies.CONTENT_TYPE);
        boolean sameHost = from.url().host().equals(usual.url().host());
        boolean downgrade = from.url().isSecure() && !usual.url().isSecure();
        if (!sameHost) {
            headers = headers.without("Host");
        }
        boolean trusted = (sameHost && !downgrade) || behavior.is("followAuthorizationHeader");
        if (!trusted) {
            headers = withoutCredentials(headers);
        }
        if (!behavior.is("removeRefererHeaderOnRedirect")) {
            headers = headers.without("Referer").plus("Referer", from.url().toString());
        }
        return usual.toBuilder()
                .method(unchanged || from.method().equals("HEAD") ? from.method() : "GET")
                .userInfo(trusted && usual.userInfo() == null ? from.userInfo() : usual.userInfo())
                .automaticHeaders(
                        unchanged
                                ? from.automaticHeaders()
                                : requireNonNull(from.automaticHeaders()).without("Content-Length"))
                .body(unchanged ? from.body() : new byte[0])
                .headers(cookies.merge(headers, usual.url()))
                .build();
    }

    private Headers withoutCredentials(Headers headers) {
        List<Header> kept = headers.all().stream()
                .filter(header -> saved.all().contains(header) || header.name().equals("Referer"))
                .toList();
        return new Headers(kept).without(Auth.HEADER).without("Cookie");
    }
}
