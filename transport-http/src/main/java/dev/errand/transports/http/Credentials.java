package dev.errand.transports.http;

import static java.util.Objects.requireNonNull;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.transport.Send;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The auth of one request. It remembers the headers that the scheme added, so that they can be taken away again. */
final class Credentials {
    static final int MAX_ANSWERS = 3;
    private static final int SHORTEST_TOKEN = 8;

    private record Context(Fields fields, HttpRequest request, Send send) implements AuthScheme.Context {}

    private final HttpRequest original;
    private final Send send;
    private final Set<String> added = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable AuthScheme applied;
    private int answers;
    private boolean leftOrigin;

    Credentials(HttpRequest original, Send send) {
        this.original = original;
        this.send = send;
    }

    HttpRequest authorize() {
        Fields auth = original.auth();
        if (auth == null) {
            return original;
        }
        AuthScheme scheme = Ports.named(send.host(), AuthScheme.class, "auth", auth);
        HttpRequest bare = original.toBuilder().auth(null).build();
        if (scheme.yieldsToHeader() && bare.headers().has("Authorization")) {
            return bare;
        }
        applied = scheme;
        long start = System.nanoTime();
        try {
            return noted(bare, scheme.authorize(new Context(auth, bare, send)), start);
        } catch (Failure failure) {
            throw failure.at(auth.node().get("type").position());
        }
    }

    /** The request to send after a 401, or null. Only the original origin is answered. */
    @Nullable
    HttpRequest answer(HttpRequest refused, Headers challenge) {
        AuthScheme scheme = applied;
        if (scheme == null || !isAtHome(refused) || answers == MAX_ANSWERS) {
            return null;
        }
        Context context = context(refused);
        long start = System.nanoTime();
        HttpRequest answer =
                answers++ == 0 ? scheme.answer(context, challenge) : scheme.answerAgain(context, challenge);
        return answer == null ? null : noted(context.request(), answer, start);
    }

    /** The request that a redirect leads to, signed anew unless another origin has had a say in where it goes. */
    HttpRequest redirected(HttpRequest next) {
        answers = 0;
        AuthScheme scheme = applied;
        leftOrigin |= scheme != null && !isAtHome(next);
        if (scheme == null || leftOrigin) {
            return next;
        }
        Context context = context(next);
        long start = System.nanoTime();
        HttpRequest signed = scheme.redirected(context);
        return signed == null ? next : noted(context.request(), signed, start);
    }

    private boolean isAtHome(HttpRequest request) {
        return request.url().origin().equals(original.url().origin());
    }

    private Context context(HttpRequest request) {
        return new Context(requireNonNull(original.auth()), removeFrom(request), send);
    }

    HttpRequest removeFrom(HttpRequest request) {
        Headers headers = request.headers();
        for (String name : added) {
            headers = headers.without(name);
        }
        // A scheme may sign by adding fields to a form.
        byte[] body = request.body().length == 0 ? request.body() : original.body();
        return request.toBuilder().headers(headers).body(body).build();
    }

    private HttpRequest noted(HttpRequest before, HttpRequest after, long start) {
        for (Header header : after.headers().all()) {
            String value = header.value();
            if (!before.headers().values(header.name()).contains(value)) {
                added.add(header.name());
                conceal(value, value.substring(value.indexOf(' ') + 1));
            }
        }
        List<String> pairs = pairs(before);
        for (String pair : pairs(after)) {
            if (!pairs.contains(pair)) {
                conceal(pair, pair.substring(pair.indexOf('=') + 1));
            }
        }
        return after.toBuilder()
                .auth(null)
                .deadline(before.deadline().postponed(System.nanoTime() - start))
                .build();
    }

    /** Hiding a short value by itself, such as a version number, would blank out unrelated text. */
    private void conceal(String labelled, String token) {
        send.conceal(token.length() < SHORTEST_TOKEN ? labelled : token);
    }

    private static List<String> pairs(HttpRequest request) {
        String query = request.url().query();
        return query == null ? List.of() : Arrays.asList(query.split("&", -1));
    }
}
