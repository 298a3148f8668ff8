package dev.errand.scripting;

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
    private final Response response;
    private final ScriptCookies cookies;
    private final @Nullable String url;
    private final Send send;

    /** @param url where the response came from; null for the script's own request */
    ResponseView(Response response, ScriptCookies cookies, @Nullable String url, Send send) {
        this.response = response;
        this.cookies = cookies;
        this.url = url;
        this.send = send;
    }

    @Override
    public @Nullable Object execute(Value... arguments) {
        String part = arguments[0].asString();
        return switch (part) {
            case "code" -> response.status();
            case "reason" -> response.reason();
            case "time" -> milliseconds(response.duration());
            case "size" -> response.body().length;
            case "downloaded" -> response.downloadedBytes();
            case "text" -> read().text();
            case "headers" -> Json.of(CallFacts.rows(response.headers()));
            case "cookies" -> cookies.parse(url, response.headers().values("Set-Cookie"));
            case "events" -> events(read().events());
            case "bytes" -> {
                Trees.fill(arguments[1], read().body());
                yield null;
            }
            default -> throw new IllegalArgumentException("A response has no part named " + part);
        };
    }

    /** The response, for a script that reads its body or events. */
    private Response read() {
        send.reading(response);
        return response;
    }

    private static double milliseconds(@Nullable Duration duration) {
        return duration == null ? 0 : duration.toNanos() / 1e6;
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
