package dev.errand.reports.html;

import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Body;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Timings;
import org.jspecify.annotations.Nullable;

/** What explains a result, in the shape of {@code Evidence} in evidence.js. The page decodes it when it is opened. */
final class Evidence {
    private Evidence() {}

    /** Null when there is none. */
    static @Nullable String of(Result result) {
        if (result.causes().isEmpty() && result.exchanges().isEmpty() && result.command() == null) {
            return null;
        }
        return JsonText.of(json -> {
            json.objects("causes", result.causes(), Evidence::cause);
            json.objects("exchanges", result.exchanges(), Evidence::exchange);
            json.text("command", result.command());
        });
    }

    private static void cause(JsonText json, Cause cause) {
        json.whole("test", cause.test());
        json.text("title", cause.title());
        json.text("message", cause.message());
        json.text("place", cause.place().toString());
        json.whole("line", cause.place().line());
        json.texts("calls", cause.calls().stream().map(Position::toString).toList());
        json.text("source", cause.source());
        json.whole("caret", cause.caret());
        json.text("path", cause.path());
        values(json, cause.expected(), cause.actual());
        json.objects("differences", cause.differences(), (object, difference) -> {
            object.text("path", difference.path());
            values(object, difference.expected(), difference.actual());
        });
    }

    private static void values(JsonText json, @Nullable Node expected, @Nullable Node actual) {
        json.text("expected", shown(expected));
        json.text("actual", shown(actual));
    }

    private static @Nullable String shown(@Nullable Node value) {
        return value == null || value.type() == Node.Type.MISSING ? null : Difference.show(value);
    }

    private static void exchange(JsonText json, Exchange exchange) {
        json.text("method", exchange.method());
        json.text("url", exchange.url());
        json.unlessEmpty("role", exchange.role());
        json.whole("status", exchange.status());
        json.unlessEmpty("reason", exchange.reason());
        json.text("error", exchange.error());
        json.text("curl", exchange.curl());
        json.object("request", object -> message(object, exchange.requestHeaders(), exchange.requestBody()));
        json.object("response", object -> message(object, exchange.responseHeaders(), exchange.responseBody()));
        Timings timings = exchange.timings();
        json.millis("dns", timings.dnsMs());
        json.millis("connect", timings.connectMs());
        json.millis("tls", timings.tlsMs());
        json.millis("firstByte", timings.firstByteMs());
        json.millis("total", timings.totalMs());
    }

    private static void message(JsonText json, Headers headers, Body body) {
        json.objects("headers", headers.all(), (object, header) -> {
            object.text("name", header.name());
            object.text("value", header.value());
        });
        json.text("text", body.text());
        json.whole("size", body.size());
        json.flag("truncated", body.truncated());
        json.flag("binary", body.binary());
    }
}
