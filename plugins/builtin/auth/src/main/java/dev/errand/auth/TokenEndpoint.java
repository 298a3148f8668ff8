package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.AuthScheme;
import dev.errand.http.Http;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import dev.errand.transport.Response;
import java.time.Clock;
import java.time.Instant;

/** Asks for a token on behalf of one request, whose settings are about its own server and answer. */
final class TokenEndpoint {
    private final AuthScheme.Context context;
    private final Grant grant;
    private final Clock clock;
    private final Redaction redaction = new Redaction();

    TokenEndpoint(AuthScheme.Context context, Grant grant, Clock clock) {
        this.context = context;
        this.grant = grant;
        this.clock = clock;
        redaction.hide(grant.clientSecret());
        redaction.hide(grant.password());
        redaction.hide(Credentials.conceal(context, grant.basicToken()));
    }

    Token grant() {
        return ask(grant.form());
    }

    Token refresh(String refreshToken) {
        redaction.hide(Credentials.conceal(context, refreshToken));
        Token token = ask(grant.refreshForm(refreshToken));
        // RFC 6749 section 6: the old refresh token holds until the server issues another.
        return token.refresh().isEmpty() ? new Token(token.access(), refreshToken, token.expires()) : token;
    }

    private Token ask(String form) {
        Instant asked = clock.instant();
        Response response;
        try {
            Http http = context.send().host().get(Http.class);
            response = http.exchange(request(http.parse(grant.tokenUrl()), form), context.send());
        } catch (Failure failure) {
            throw new Failure("Token request failed: " + redaction.apply(failure.getMessage()), failure);
        }
        return TokenReply.read(response, asked, redaction);
    }

    /** A 307 or 308 would send the form again, with the secret, password or refresh token in it. */
    private static HttpRequest keepFormAtOrigin(HttpRequest from, int status, HttpRequest next) {
        String origin = next.url().origin();
        if (next.body().length > 0 && !origin.equals(from.url().origin())) {
            throw new Failure("the endpoint redirects (" + status + ") to another origin, which would get the"
                    + " credentials. If you trust " + origin + ", put it in tokenUrl.");
        }
        return next;
    }

    private HttpRequest request(HttpUrl url, String form) {
        HttpRequest original = context.request();
        Headers headers = Headers.NONE
                .plus("Content-Type", "application/x-www-form-urlencoded")
                .plus("Accept", "application/json");
        String client = grant.basicToken();
        HttpRequest.Builder request = HttpRequest.builder("POST", url).role("token");
        if (url.origin().equals(original.url().origin())) {
            // The same server, which may speak nothing else.
            request.version(original.version());
        }
        return request.headers(client.isEmpty() ? headers : headers.plus("Authorization", "Basic " + client))
                .body(form.getBytes(UTF_8))
                .deadline(Deadline.after(context.send().timeout()))
                .cookies(false)
                .redirectRule(TokenEndpoint::keepFormAtOrigin)
                .verifyTls(original.verifyTls())
                .build();
    }
}
