package dev.errand.scripting;

import dev.errand.report.ConsoleLine;
import dev.errand.transport.Event;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** A function from the name of a part to that part of one response, so that only what a script reads is copied. */
final class ResponseView implements ProxyExecutable {
    static final int MAX_BODY_BYTES = 16 << 20;

    /** In a send's lifetime once its console has the warning. */
    private static final class Warned {}

    private final Response response;
    private final ScriptCookies cookies;
    private final RepeatedJson json;
    private final @Nullable String url;
    private final @Nullable Send toWarn;

    /**
     * @param url where the response came from; null for the script's own request
     * @param toWarn the send that is told when the body is cut, if any
     */
    ResponseView(
            Response response, ScriptCookies cookies, RepeatedJson json, @Nullable String url, @Nullable Send toWarn) {
        this.response = response;
        this.cookies = cookies;
        this.json = json;
        this.url = url;
        this.toWarn = toWarn;
    }

    @Override
    public @Nullable Object execute(Value... arguments) {
        String part = arguments[0].asString();
        return switch (part) {
            case "code" -> response.status();
            case "reason" -> response.reason();
            case "time" -> milliseconds(response.duration());
            case "size" -> response.body().length;
            case "text" -> text();
            case "json" -> json.wants(response.body().length) ? json.parse(text()) : null;
            case "headers" -> Json.of(CallFacts.rows(response.headers()));
            case "cookies" -> cookies.parse(url, response.headers().values("Set-Cookie"));
            case "events" -> events(response.events());
            case "bytes" -> {
                Trees.fill(arguments[1], response.body());
                yield visibleLength();
            }
            default -> throw new IllegalArgumentException("A response has no part named " + part);
        };
    }

    private String text() {
        return new String(response.body(), 0, visibleLength(), response.charset());
    }

    private static double milliseconds(@Nullable Duration duration) {
        return duration == null ? 0 : duration.toNanos() / 1e6;
    }

    private int visibleLength() {
        Send send = toWarn;
        if (response.body().length > MAX_BODY_BYTES && send != null) {
            send.lifetime().get(Warned.class, () -> {
                send.log(ConsoleLine.warn("The response body is larger than 16 MB; scripts see only its start."));
                return new Warned();
            });
        }
        return Math.min(response.body().length, MAX_BODY_BYTES);
    }

    private static String events(@Nullable List<Event> events) {
        if (events == null) {
            return "null";
        }
        List<Object> objects = new ArrayList<>();
        for (Event event : events) {
            objects.add(Json.object("event", event.name(), "data", event.data(), "id", event.id()));
        }
        return Json.of(objects);
    }
}
