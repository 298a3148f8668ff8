package dev.errand.reports.html;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Body;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Section;
import dev.errand.report.Summary;
import dev.errand.report.Timings;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reports of results that are quicker to build than to run. */
final class Samples {
    private Samples() {}

    /** As a merge gives them, with no folders and no start times. */
    static String large() throws IOException {
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < 50_000; i++) {
            boolean passed = i != 777 * 50;
            Result.Builder result = Result.builder(i / 50, "Item " + i % 50 + ".yaml", "Item " + i % 50)
                    .method("GET")
                    .url("/items/" + i)
                    .status(passed ? 200 : 500)
                    .durationMs(2.0)
                    .passed(passed);
            if (i < 3) {
                result.exchanges(answered(whole("body " + i + " " + "x".repeat(Blocks.FULL))));
            }
            results.add(result.build());
        }
        return page(Summary.builder("Large").iterations(1000).requests(50_000).failed(1), results);
    }

    static String bodies() throws IOException {
        String list = "{\"items\": [" + "{\"n\": 0},".repeat(500) + "{\"n\": 7}, {\"n\": \"unfini";
        Body order = whole("{\"total\": 60, \"paid\": 60, \"tax\": 5, \"tip\": 5, \"pin\": ***}");
        Body logged = whole("{\"log\": [" + "0,".repeat(99) + "0], \"zip\": 7}");
        Section coverage = Section.builder("coverage", Node.MISSING)
                .title("API coverage")
                .addLine("Operations: 50% (1 of 2)")
                .addList("Never called", List.of("GET " + "/customers/{customer}".repeat(5)))
                .build();
        return page(
                Summary.builder("Bodies").failed(10).sections(List.of(coverage)),
                List.of(
                        failing("Long", logged, "", differs("$.log", 1, List.of(0)), differs("$.zip", 5, 7)),
                        failing("Cut", new Body(list, 1 << 20, true, false), "", differs("$.items[500].n", 0, 7)),
                        failing("Named", order, "pm.expect(order.total).to.equal(24)", differs("$", 24, 60)),
                        failing("Unsure", order, "pm.expect(sum).to.equal(4)", differs("$", 4, 5)).toBuilder()
                                .scriptErrors(Collections.nCopies(30, "again"))
                                .build(),
                        failing("Lacking", whole("{\"a\": {\"b\": 1}}"), "", differs("$.a.c", 2, Node.MISSING)),
                        failing("Lines", whole("one\ntwo\nthree"), "", differs("$ line 2", "2", "two")),
                        failing("Invalid", whole("{\"a\": 1,}"), ""),
                        failing("Deep", whole("[".repeat(101) + "]".repeat(101)), ""),
                        failing("Binary", new Body("", 2048, false, true), ""),
                        failing("No room", whole("12345").withoutText(), "")));
    }

    private static Difference differs(String path, Object expected, Object actual) {
        return new Difference(path, Node.of(expected), Node.of(actual));
    }

    private static Body whole(String text) {
        return new Body(text, text.length(), false, false);
    }

    private static Result failing(String name, Body body, String source, Difference... differences) {
        Cause cause = Cause.builder()
                .message("wrong")
                .place(new Position("a.yaml", 8, 5))
                .calls(List.of(new Position("b.js", 2, 1)))
                .source(source)
                .differences(List.of(differences))
                .build();
        return Result.builder(0, name, name)
                .error("wrong")
                .causes(List.of(cause))
                .exchanges(answered(body))
                .build();
    }

    private static List<Exchange> answered(Body body) {
        return List.of(Exchange.builder("GET", "http://shop.test/")
                .status(200)
                .responseBody(body)
                .timings(new Timings(1.0, 2.0, 3.0, 40.0, 50.0))
                .build());
    }

    private static String page(Summary.Builder summary, List<Result> results) throws IOException {
        return new SampleContext(summary.build()).write(context -> new HtmlReporter(context, "1.0.0"), results);
    }
}
