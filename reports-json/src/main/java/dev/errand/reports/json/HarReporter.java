package dev.errand.reports.json;

import static dev.errand.reports.json.ExplanationWriter.pairs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.report.Body;
import dev.errand.report.Exchange;
import dev.errand.report.ReportContext;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.Timings;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;

/** Writes the kept HTTP exchanges as an HTTP Archive 1.2, each as it comes. */
final class HarReporter implements Reporter {
    /** HAR's number for what did not happen or is not known. */
    private static final long UNKNOWN = -1;

    private static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    private final JsonGenerator json;

    HarReporter(ReportContext context, String version) {
        json = Layout.generator(context.out());
        json.writeStartObject().writeObjectPropertyStart("log").writeStringProperty("version", "1.2");
        json.writeObjectPropertyStart("creator")
                .writeStringProperty("name", "errand")
                .writeStringProperty("version", version)
                .writeEndObject();
        json.writeArrayPropertyStart("entries");
    }

    @Override
    public void result(Result result) throws IOException {
        try {
            result.exchanges().stream().filter(Exchange::http).forEach(exchange -> entry(result, exchange));
        } catch (JacksonIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        try {
            json.writeEndArray();
            if (summary.omitted() > 0) {
                json.writeStringProperty("comment", "Results left out, with their exchanges: " + summary.omitted());
            }
            json.writeEndObject().writeEndObject().writeRaw('\n').flush();
        } catch (JacksonIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private void entry(Result result, Exchange exchange) {
        json.writeStartObject();
        json.writeStringProperty("startedDateTime", TIME.format(Instant.ofEpochMilli((long) exchange.startedAt())));
        request(exchange);
        response(exchange);
        json.writeObjectPropertyStart("cache").writeEndObject();
        timings(exchange.timings());
        String role = exchange.role().isEmpty() ? "" : ", " + exchange.role();
        json.writeStringProperty("comment", result.masked().path() + ", iteration " + (result.iteration() + 1) + role);
        json.writeEndObject();
    }

    private void request(Exchange exchange) {
        String url = exchange.url().split("#", 2)[0];
        Headers headers = exchange.requestHeaders();
        Body body = exchange.requestBody();
        json.writeObjectPropertyStart("request");
        json.writeStringProperty("method", exchange.method());
        // A masked secret, such as {{key}}, would make it no URL.
        json.writeStringProperty("url", url.replace("{", "%7B").replace("}", "%7D"));
        head(headers, split(String.join(";", headers.values("Cookie")), ";"), body);
        pairs(
                json,
                "queryString",
                split(url.contains("?") ? url.substring(url.indexOf('?') + 1) : "", "&").stream()
                        .map(field -> new Header(decoded(field.name()), decoded(field.value())))
                        .toList());
        if (body.size() > 0) {
            json.writeObjectPropertyStart("postData");
            content(headers, body);
        }
        json.writeEndObject();
    }

    private void response(Exchange exchange) {
        Headers headers = exchange.responseHeaders();
        Body body = exchange.responseBody();
        json.writeObjectPropertyStart("response");
        json.writeNumberProperty("status", requireNonNullElse(exchange.status(), 0));
        json.writeStringProperty("statusText", exchange.reason());
        head(
                headers,
                headers.values("Set-Cookie").stream()
                        .flatMap(cookie -> split(cookie, ";").stream().limit(1))
                        .toList(),
                body);
        json.writeStringProperty("redirectURL", requireNonNullElse(headers.first("Location"), ""));
        json.writeObjectPropertyStart("content").writeNumberProperty("size", body.size());
        content(headers, body);
        if (exchange.error() != null) {
            json.writeStringProperty("_error", exchange.error());
        }
        json.writeEndObject();
    }

    /** An exchange tells neither its version of HTTP nor the size of a body before it was decoded. */
    private void head(Headers headers, List<Header> cookies, Body body) {
        json.writeStringProperty("httpVersion", "unknown");
        pairs(json, "cookies", cookies);
        pairs(json, "headers", headers.all());
        json.writeNumberProperty("headersSize", UNKNOWN);
        json.writeNumberProperty("bodySize", headers.has("Content-Encoding") ? UNKNOWN : body.size());
    }

    /** Ends the object that holds a body. */
    private void content(Headers headers, Body body) {
        json.writeStringProperty("mimeType", requireNonNullElse(headers.first("Content-Type"), "x-unknown"));
        json.writeStringProperty("text", body.text());
        if (body.binary() || body.truncated()) {
            json.writeStringProperty(
                    "comment",
                    (body.binary() ? "not text, and left out; " : "truncated; ") + body.size() + " bytes in all");
        }
        json.writeEndObject();
    }

    /** HAR counts TLS in {@code connect} as well, and {@code time} is the sum of the other parts. */
    private void timings(Timings timings) {
        long dns = micros(timings.dnsMs());
        long tls = micros(timings.tlsMs());
        long connect = micros(timings.connectMs()) + tls;
        long total = micros(timings.totalMs());
        long wait =
                Math.max(0, (timings.firstByteMs() == null ? total : micros(timings.firstByteMs())) - dns - connect);
        long receive = Math.max(0, total - dns - connect - wait);
        millis("time", dns + connect + wait + receive);
        json.writeObjectPropertyStart("timings");
        millis("blocked", UNKNOWN);
        millis("dns", timings.dnsMs() == null ? UNKNOWN : dns);
        millis("connect", timings.connectMs() == null && timings.tlsMs() == null ? UNKNOWN : connect);
        millis("ssl", timings.tlsMs() == null ? UNKNOWN : tls);
        millis("send", 0);
        millis("wait", wait);
        millis("receive", receive);
        json.writeEndObject();
    }

    private static long micros(@Nullable Double millis) {
        return millis == null ? 0 : Math.max(0, Math.round(millis * 1000));
    }

    private void millis(String key, long micros) {
        json.writeName(key)
                .writeNumber(
                        BigDecimal.valueOf(micros, micros == UNKNOWN ? 0 : 3).toPlainString());
    }

    private static List<Header> split(String fields, String separator) {
        return Arrays.stream(fields.split(separator, -1))
                .filter(field -> !field.isBlank())
                .map(field -> field.strip().split("=", 2))
                .map(parts -> new Header(parts[0], parts.length == 2 ? parts[1] : ""))
                .toList();
    }

    private static String decoded(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException notAnEscape) {
            return text;
        }
    }
}
