package dev.errand.reports.json;

import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Body;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.TestResult;
import dev.errand.report.Timings;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** The keys that {@code --exchanges} adds. {@link ExplanationValues} reads them. */
final class ExplanationWriter {
    private final JsonGenerator json;

    ExplanationWriter(JsonGenerator json) {
        this.json = json;
    }

    void ofResult(Result result) {
        List<Cause> own =
                result.causes().stream().filter(cause -> cause.test() == null).toList();
        Position at = own.isEmpty() ? result.place() : own.get(0).place();
        place("at", at);
        if (!at.equals(result.place())) {
            place("requestAt", result.place());
        }
        if (!result.folders().isEmpty()) {
            json.writeArrayPropertyStart("folders");
            result.folders().forEach(json::writeString);
            json.writeEndArray();
        }
        if (!own.isEmpty()) {
            json.writeArrayPropertyStart("causes");
            for (Cause cause : own) {
                json.writeStartObject();
                cause(cause, "");
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        textUnless("command", result.command(), "");
        json.writeArrayPropertyStart("exchanges");
        result.exchanges().forEach(this::exchange);
        json.writeEndArray();
    }

    void ofTest(int index, TestResult test, List<Cause> causes) {
        causes.stream()
                .filter(cause -> Integer.valueOf(index).equals(cause.test()))
                .findFirst()
                .ifPresent(cause -> cause(cause, test.name()));
    }

    private void cause(Cause cause, String name) {
        textUnless("title", cause.title(), name);
        json.writeStringProperty("message", cause.message());
        place("at", cause.place());
        if (!cause.source().isEmpty()) {
            json.writeStringProperty("source", cause.source());
            json.writeNumberProperty("caret", cause.caret());
        }
        if (!cause.calls().isEmpty()) {
            json.writeArrayPropertyStart("calls");
            cause.calls().forEach(this::place);
            json.writeEndArray();
        }
        textUnless("valuePath", cause.path(), "$");
        compared(cause.expected(), cause.actual());
        json.writeArrayPropertyStart("diff");
        for (Difference difference : cause.differences()) {
            json.writeStartObject().writeStringProperty("path", difference.path());
            compared(difference.expected(), difference.actual());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** A side on which there is nothing has no key, since null is a value. */
    private void compared(@Nullable Node expected, @Nullable Node actual) {
        if (expected != null && expected.type() != Node.Type.MISSING) {
            json.writeName("expected");
            Trees.write(json, expected);
        }
        if (actual != null && actual.type() != Node.Type.MISSING) {
            json.writeName("actual");
            Trees.write(json, actual);
        }
    }

    private void place(String key, Position place) {
        if (!place.file().isEmpty()) {
            json.writeName(key);
            place(place);
        }
    }

    private void place(Position place) {
        json.writeStartObject()
                .writeStringProperty("file", place.file())
                .writeNumberProperty("line", place.line())
                .writeNumberProperty("column", place.column())
                .writeEndObject();
    }

    private void exchange(Exchange exchange) {
        json.writeStartObject();
        textUnless("role", exchange.role(), "");
        if (!exchange.http()) {
            json.writeBooleanProperty("http", false);
        }
        millis("startedAt", exchange.startedAt());
        json.writeObjectPropertyStart("request");
        json.writeStringProperty("method", exchange.method());
        json.writeStringProperty("url", exchange.url());
        message(exchange.requestHeaders(), exchange.requestBody());
        Integer status = exchange.status();
        if (status == null) {
            json.writeNullProperty("response");
        } else {
            json.writeObjectPropertyStart("response");
            json.writeNumberProperty("status", status);
            json.writeStringProperty("reason", exchange.reason());
            message(exchange.responseHeaders(), exchange.responseBody());
        }
        textUnless("error", exchange.error(), "");
        Timings timings = exchange.timings();
        json.writeObjectPropertyStart("timings");
        millis("dnsMs", timings.dnsMs());
        millis("connectMs", timings.connectMs());
        millis("tlsMs", timings.tlsMs());
        millis("firstByteMs", timings.firstByteMs());
        millis("totalMs", timings.totalMs());
        json.writeEndObject();
        json.writeEndObject();
    }

    /** Ends the request or the response. */
    private void message(Headers headers, Body body) {
        pairs(json, "headers", headers.all());
        json.writeStringProperty("body", body.text());
        json.writeNumberProperty("size", body.size());
        json.writeBooleanProperty("truncated", body.truncated());
        if (body.binary()) {
            json.writeBooleanProperty("binary", true);
        }
        json.writeEndObject();
    }

    static void pairs(JsonGenerator json, String key, List<Header> pairs) {
        json.writeArrayPropertyStart(key);
        for (Header pair : pairs) {
            json.writeStartObject()
                    .writeStringProperty("name", pair.name())
                    .writeStringProperty("value", pair.value())
                    .writeEndObject();
        }
        json.writeEndArray();
    }

    private void millis(String key, @Nullable Double millis) {
        json.writeName(key);
        if (millis == null) {
            json.writeNull();
        } else {
            json.writeNumber(BigDecimal.valueOf(Math.max(0, millis)).toPlainString());
        }
    }

    private void textUnless(String key, @Nullable String text, String usual) {
        if (text != null && !text.equals(usual)) {
            json.writeStringProperty(key, text);
        }
    }
}
