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
import dev.errand.report.Timings;
import java.util.ArrayList;
import java.util.List;

/** Reads the keys that {@link ExplanationWriter} writes. */
final class ExplanationValues {
    private ExplanationValues() {}

    static Result.Builder add(Members json, Result.Builder result) {
        List<Cause> causes =
                new ArrayList<>(json.objects("causes", own -> cause(own, "").build()));
        List<Members> tests = json.objects("tests", test -> test);
        for (int i = 0; i < tests.size(); i++) {
            if (tests.get(i).has("diff")) {
                causes.add(
                        cause(tests.get(i), tests.get(i).text("name")).test(i).build());
            }
        }
        return result.place(place(json, json.has("requestAt") ? "requestAt" : "at"))
                .folders(json.texts("folders"))
                .causes(causes)
                .command(json.optional("command", json::text))
                .exchanges(json.objects("exchanges", ExplanationValues::exchange));
    }

    private static Cause.Builder cause(Members json, String name) {
        String source = text(json, "source", "");
        Node expected = json.compared("expected");
        Node actual = json.compared("actual");
        boolean compared = expected.type() != Node.Type.MISSING || actual.type() != Node.Type.MISSING;
        return Cause.builder()
                .title(text(json, "title", name))
                .message(text(json, "message", "failed"))
                .place(place(json, "at"))
                .source(source)
                .caret(json.has("caret") ? Math.min(source.length(), json.index("caret")) : 0)
                .calls(json.objects("calls", ExplanationValues::place))
                .path(text(json, "valuePath", "$"))
                .expected(compared ? expected : null)
                .actual(compared ? actual : null)
                .differences(json.objects(
                        "diff",
                        one -> new Difference(one.text("path"), one.compared("expected"), one.compared("actual"))));
    }

    private static Position place(Members json, String key) {
        return json.has(key) ? place(json.object(key)) : Position.UNKNOWN;
    }

    private static Position place(Members json) {
        return new Position(json.text("file"), json.index("line"), json.index("column"));
    }

    private static Exchange exchange(Members json) {
        Members request = json.object("request");
        Members times = json.object("timings");
        Exchange.Builder exchange = Exchange.builder(request.text("method"), request.text("url"))
                .role(text(json, "role", ""))
                .http(!json.has("http") || json.flag("http"))
                .startedAt(json.has("startedAt") ? json.millis("startedAt") : 0)
                .requestHeaders(headers(request))
                .requestBody(body(request))
                .error(json.optional("error", json::text))
                .timings(new Timings(
                        times.optional("dnsMs", times::millis),
                        times.optional("connectMs", times::millis),
                        times.optional("tlsMs", times::millis),
                        times.optional("firstByteMs", times::millis),
                        times.optional("totalMs", times::millis)));
        if (json.has("response")) {
            Members response = json.object("response");
            exchange.status(response.index("status"))
                    .reason(text(response, "reason", ""))
                    .responseHeaders(headers(response))
                    .responseBody(body(response));
        }
        return exchange.build();
    }

    private static Headers headers(Members json) {
        return new Headers(json.objects("headers", line -> new Header(line.text("name"), line.text("value"))));
    }

    private static Body body(Members json) {
        return new Body(
                text(json, "body", ""),
                json.count("size"),
                json.flag("truncated"),
                json.has("binary") && json.flag("binary"));
    }

    private static String text(Members json, String key, String absent) {
        return json.has(key) ? json.text(key) : absent;
    }
}
