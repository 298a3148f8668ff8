package dev.errand.kernel.explaining;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Headers;
import dev.errand.report.Body;
import dev.errand.report.Exchange;
import dev.errand.report.Timings;
import dev.errand.transport.Event;
import dev.errand.transport.Response;
import dev.errand.transport.SentRequest;
import dev.errand.transport.Traffic;
import java.nio.charset.Charset;
import java.time.Clock;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** One hop as its transport told of it. It holds no more of a body than a report could show. */
public final class Recording implements Traffic {
    static final int MAX_BODY = 256 * 1024;

    /** Masking looks further than what is shown, so that the cut leaves no start of a secret. */
    private static final int HELD = MAX_BODY + 16 * 1024;

    private static final int SNIFFED = 1024;

    /** {@code beyond} of its characters lie past the limit. */
    private record Held(String text, long size, boolean cut, boolean binary, int beyond) {
        Held(String text, long size, boolean cut, boolean binary) {
            this(text, size, cut, binary, 0);
        }

        static final Held NONE = new Held("", 0, false, false);
    }

    private final Disclosure disclosure;
    private final String method;
    private final String url;
    private Headers requestHeaders;
    private final Held requestBody;
    private final boolean http;
    private final long startNanos;
    private String role = "";
    private @Nullable Integer status;
    private String reason = "";
    private Headers responseHeaders = Headers.NONE;
    private Held responseBody = Held.NONE;
    private Timings timings = Timings.UNKNOWN;
    private @Nullable String error;
    private long endNanos;

    public Recording(SentRequest request, boolean http, long startNanos, Disclosure disclosure) {
        this.disclosure = disclosure;
        this.method = request.method();
        this.url = request.url();
        this.requestHeaders = request.headers();
        this.requestBody = hold(request.body(), UTF_8);
        this.http = http && url.regionMatches(true, 0, "http", 0, "http".length());
        this.startNanos = startNanos;
        this.endNanos = startNanos;
        disclosure.learn(url);
        disclosure.learn(requestHeaders);
    }

    @Override
    public void role(String why) {
        role = why;
    }

    public String role() {
        return role;
    }

    /** Puts it under a further role, such as that of a script's own request. */
    public void within(String outer) {
        role = role.isEmpty() ? outer : outer + ", " + role;
    }

    @Override
    public void answered(Response response) {
        status = response.status();
        reason = response.reason();
        responseHeaders = response.headers();
        disclosure.learn(responseHeaders);
        takeBody(response);
    }

    @Override
    public void answered(Response response, long size) {
        answered(response);
        if (size > responseBody.size()) {
            responseBody = new Held(responseBody.text(), size, true, responseBody.binary(), responseBody.beyond());
        }
    }

    @Override
    public void sent(Headers headers) {
        requestHeaders = headers;
    }

    /** The transport has returned this, and this hop is the request's own last. */
    public void completed(Response response) {
        if (status == null) {
            answered(response);
        } else if (responseBody.size() == 0) {
            takeBody(response);
        }
    }

    @Override
    public void failed(String why) {
        error = why;
        endNanos = System.nanoTime();
    }

    @Override
    public void timed(Timings known) {
        timings = known;
    }

    private void takeBody(Response response) {
        endNanos = System.nanoTime();
        List<Event> events = response.events();
        if (events == null || events.isEmpty()) {
            responseBody = response.body().length == 0 ? Held.NONE : hold(response.body(), response.charset());
            return;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < events.size() && text.length() < HELD; i++) {
            text.append("event: ")
                    .append(events.get(i).name())
                    .append("\ndata: ")
                    .append(events.get(i).data().replace("\n", "\ndata: "))
                    .append("\n\n");
        }
        responseBody = new Held(
                text.toString(), Math.max(text.length(), response.body().length), response.incomplete() != null, false);
        disclosure.learn(responseBody.text());
    }

    private Held hold(byte[] body, Charset charset) {
        if (body.length == 0) {
            return Held.NONE;
        }
        String start = new String(body, 0, Math.min(body.length, SNIFFED), charset);
        if (isBinary(start)) {
            // A form with a file in it still has fields.
            disclosure.learn(start);
            return new Held("", body.length, false, true);
        }
        String text = body.length <= SNIFFED ? start : new String(body, 0, Math.min(body.length, HELD), charset);
        disclosure.learn(text);
        int beyond = body.length > MAX_BODY
                ? new String(body, MAX_BODY, Math.min(body.length, HELD) - MAX_BODY, charset).length()
                : 0;
        return new Held(text, body.length, body.length > MAX_BODY, false, beyond);
    }

    private static boolean isBinary(String start) {
        return start.indexOf('\0') >= 0
                || (start.indexOf('\uFFFD') >= 0
                        && start.chars().filter(c -> c == '\uFFFD').count() > Math.max(1, start.length() / 5));
    }

    /** {@code room} says whether so many characters of bodies may still be kept. */
    public Exchange describe(Mask mask, LongPredicate room, Clock clock) {
        double sinceMs = (System.nanoTime() - startNanos) / 1e6;
        double totalMs = requireNonNullElse(timings.totalMs(), Math.round((endNanos - startNanos) / 1000.0) / 1000.0);
        return Exchange.builder(mask.text(method), mask.text(url))
                .role(role)
                .http(http)
                .responseBody(body(responseBody, mask, room))
                .requestHeaders(mask.headers(requestHeaders))
                .requestBody(body(requestBody, mask, room))
                .status(status)
                .reason(mask.text(reason))
                .responseHeaders(mask.headers(responseHeaders))
                .error(error == null ? null : mask.text(error))
                .startedAt(Math.rint(clock.millis() - sinceMs))
                .timings(new Timings(
                        timings.dnsMs(), timings.connectMs(), timings.tlsMs(), timings.firstByteMs(), totalMs))
                .build();
    }

    private static Body body(Held held, Mask mask, LongPredicate room) {
        if (held.text().isEmpty() || !room.test(Math.min(held.text().length(), MAX_BODY))) {
            return new Body("", held.size(), held.cut() || !held.text().isEmpty(), held.binary());
        }
        String masked = mask.text(held.text());
        // What was held beyond the limit goes, though masking has made the text shorter.
        int end = Math.max(0, masked.length() - held.beyond());
        return new Body(masked.substring(0, Math.min(end, MAX_BODY)), held.size(), held.cut() || end > MAX_BODY, false);
    }
}
