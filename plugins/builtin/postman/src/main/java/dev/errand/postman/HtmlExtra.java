package dev.errand.postman;

import dev.errand.model.Headers;
import dev.errand.plugin.Host;
import dev.errand.report.Cause;
import dev.errand.report.Exchange;
import dev.errand.report.ReportContext;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** errand's HTML report, with the title of newman's {@code htmlextra} and without what its options omit. */
final class HtmlExtra implements ReportFormat {
    static final String NAME = "htmlextra";

    private static final String PREFIX = "--reporter-htmlextra-";
    private static final List<String> HONOURED = List.of(
            "title",
            "browserTitle",
            "omitHeaders",
            "skipHeaders",
            "omitRequestBodies",
            "omitResponseBodies",
            "hideRequestBody",
            "hideResponseBody",
            "skipSensitiveData",
            "showOnlyFails",
            "skipFolders",
            "skipRequests",
            // The report lists no variables at all.
            "skipEnvironmentVars",
            "skipGlobalVars");

    private final ReportFormat html;
    private final Map<String, String> options = new HashMap<>();

    HtmlExtra(Host host) {
        html = host.get(ReportFormat.class, "html");
        for (String typed : host.options().values(NewmanOutput.OF_REPORTERS)) {
            String[] halves = typed.split("=", 2);
            if (honours(halves[0])) {
                options.put(key(halves[0]), halves.length == 1 ? "true" : halves[1]);
            }
        }
    }

    /** newman takes a key in camel case or with hyphens. */
    private static String key(String option) {
        String plain = option.substring(PREFIX.length()).replace("-", "");
        return HONOURED.stream().filter(plain::equalsIgnoreCase).findFirst().orElse("");
    }

    static boolean honours(String option) {
        return option.startsWith(PREFIX) && !key(option).isEmpty();
    }

    @Override
    public boolean masksAll() {
        return true;
    }

    @Override
    public Reporter open(ReportContext context) throws IOException {
        String title = options.getOrDefault("title", options.getOrDefault("browserTitle", context.runName()));
        Reporter inner = html.open(new InnerReport(context, context.out(), title));
        return new Reporter() {
            @Override
            public void result(Result result) throws IOException {
                if (isLeftOut(result)) {
                    omitted(result);
                } else {
                    inner.result(reduced(result));
                }
            }

            @Override
            public void omitted(Result result) throws IOException {
                inner.omitted(reduced(result));
            }

            @Override
            public void finish(Summary summary) throws IOException {
                inner.finish(summary.toBuilder().name(title).build());
            }

            @Override
            public void close() throws IOException {
                inner.close();
            }
        };
    }

    private boolean isOn(String key) {
        return !options.getOrDefault(key, "false").equals("false");
    }

    private boolean lists(String key, String name) {
        return Stream.of(options.getOrDefault(key, "").split(",", -1))
                .anyMatch(one -> !name.isEmpty() && one.strip().equals(name));
    }

    private boolean isLeftOut(Result result) {
        return (result.passed() && isOn("showOnlyFails"))
                || lists("skipRequests", result.name())
                || result.folders().stream().anyMatch(folder -> lists("skipFolders", folder));
    }

    private Result reduced(Result result) {
        boolean sensitive = isOn("skipSensitiveData");
        boolean noRequestBody = sensitive || isOn("omitRequestBodies") || lists("hideRequestBody", result.name());
        boolean noResponseBody = sensitive || isOn("omitResponseBodies") || lists("hideResponseBody", result.name());
        List<Exchange> exchanges = new ArrayList<>();
        for (Exchange one : result.exchanges()) {
            exchanges.add(one.toBuilder()
                    .requestHeaders(reduced(one.requestHeaders()))
                    .responseHeaders(reduced(one.responseHeaders()))
                    .requestBody(noRequestBody ? one.requestBody().withoutText() : one.requestBody())
                    .responseBody(noResponseBody ? one.responseBody().withoutText() : one.responseBody())
                    .build());
        }
        // A compared value is often the whole body.
        List<Cause> causes = result.causes().stream()
                .map(cause -> noResponseBody
                        ? cause.toBuilder()
                                .expected(null)
                                .actual(null)
                                .differences(List.of())
                                .build()
                        : cause)
                .toList();
        return result.toBuilder().exchanges(exchanges).causes(causes).head(null).build();
    }

    private Headers reduced(Headers headers) {
        Headers kept = isOn("skipSensitiveData") || isOn("omitHeaders") ? Headers.NONE : headers;
        for (String name : options.getOrDefault("skipHeaders", "").split("[\\s,]+", -1)) {
            kept = kept.without(name);
        }
        return kept;
    }
}
