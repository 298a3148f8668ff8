package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Registry;
import dev.errand.report.Body;
import dev.errand.report.Exchange;
import dev.errand.report.ReportFormat;
import dev.errand.report.Reporter;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.testkit.Harness;
import dev.errand.testkit.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HtmlExtraTest {
    private static final Body BODY = new Body("text", 4, false, false);

    /** Stands in for the HTML report, and writes what it is given. */
    private static final class Listing implements Adapter {
        @Override
        public String id() {
            return "listing";
        }

        @Override
        public void register(Registry registry) {
            registry.provide(
                    ReportFormat.class,
                    "html",
                    host -> context -> new Reporter() {
                        @Override
                        public void result(Result result) throws IOException {
                            Exchange one = result.exchanges().get(0);
                            List<String> names = one.requestHeaders().all().stream()
                                    .map(Header::name)
                                    .toList();
                            context.out()
                                    .write((result.name() + names
                                                    + one.requestBody().text() + "/"
                                                    + one.responseBody().text() + " ")
                                            .getBytes(UTF_8));
                        }

                        @Override
                        public void finish(Summary summary) throws IOException {
                            context.out().write(summary.name().getBytes(UTF_8));
                        }
                    });
        }
    }

    private static String report(String... options) throws IOException {
        Harness harness = new Harness(List.of(new PostmanAdapter(), new Listing()));
        Outcome run = harness.run(
                Harness.request("a", Map.of()).build(),
                Harness.request("b", Map.of()).build());
        Exchange exchange = Exchange.builder("GET", "/")
                .requestHeaders(Headers.NONE.plus("A", "").plus("B", ""))
                .requestBody(BODY)
                .responseBody(BODY)
                .build();
        List<Result> results = run.results().stream()
                .map(result -> result.toBuilder()
                        .passed(result.name().equals("a"))
                        .exchanges(List.of(exchange))
                        .build())
                .toList();
        Stream.of(options)
                .forEach(option -> harness.option(NewmanOutput.OF_REPORTERS, "--reporter-htmlextra-" + option));
        return harness.report(HtmlExtra.NAME, new Outcome(results, run.summary(), List.of(), List.of()));
    }

    @Test
    void theTitleAndTheOptionsThatOmitAreHonoured() throws IOException {
        assertThat(report("title=Shop", "skipHeaders=a c", "hideResponseBody=b"))
                .isEqualTo("a[B]text/text b[B]text/ Shop");
        assertThat(report("title=T", "omit-headers", "omitRequestBodies", "skipRequests=b"))
                .isEqualTo("a[]/text T");
        assertThat(report("title=T", "skipSensitiveData", "showOnlyFails")).isEqualTo("b[]/ T");
    }
}
