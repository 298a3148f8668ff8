package dev.errand.reports.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Body;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.report.Timings;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplanationsTest {
    private static final Summary RUN =
            Summary.builder("Shop").requests(1).failed(1).build();
    private static final Exchange ANSWERED = Exchange.builder("POST", "http://shop.test/a?q=x%20y&key={{key}}")
            .role("redirect")
            .startedAt(1.7e12)
            .requestHeaders(Headers.NONE.plus("Cookie", "a=1; b=2"))
            .requestBody(new Body("", 9, false, true))
            .status(302)
            .reason("Found")
            .responseHeaders(Headers.NONE.plus("Location", "/login"))
            .responseBody(new Body("mov", 5, true, false))
            .timings(new Timings(1.0, 2.0, 3.0, 10.0, 12.5))
            .build();

    @TempDir
    private Path dir;

    private static Result failed(Node actual) {
        Result.Builder result = Result.builder(0, "A.yaml", "A")
                .place(new Position("A.yaml", 1, 1))
                .folders(List.of("Orders"))
                .command("errand run .")
                .causes(List.of(
                        Cause.builder()
                                .message("TypeError")
                                .place(new Position("lib.js", 4, 2))
                                .build(),
                        Cause.builder()
                                .test(1)
                                .title("is {{key}}")
                                .message("no")
                                .place(new Position("A.yaml", 8, 5))
                                .calls(List.of(new Position("A.yaml", 9, 1)))
                                .source("check(it)")
                                .caret(6)
                                .path("$.a")
                                .expected(Node.of(null))
                                .actual(actual)
                                .differences(List.of(new Difference("$.a", Node.MISSING, actual)))
                                .build()))
                .exchanges(List.of(
                        ANSWERED,
                        Exchange.builder("WS", "ws://x")
                                .http(false)
                                .error("refused")
                                .build()));
        result.masked(result.tests(List.of(TestResult.pass("a"), TestResult.fail("is {{key}}", "no")))
                .build());
        return result.tests(List.of(TestResult.pass("a"), TestResult.fail("is hunter2", "no")))
                .build();
    }

    private static String write(Result result) throws IOException {
        return new SampleContext(RUN).write(context -> new JsonReporter(context, true), List.of(result));
    }

    private Result read(String report) throws IOException {
        return new Reports(dir).read(report.getBytes(UTF_8)).results().get(0);
    }

    private static void assertHolds(String report, String... parts) {
        for (String part : parts) {
            assertTrue(
                    report.replaceAll("\\n *", "")
                            .replace("\": ", "\":")
                            .replace('"', '\'')
                            .contains(part),
                    part + " in " + report);
        }
    }

    @Test
    void allOfItIsReadBack() throws IOException {
        String report = write(failed(Node.of(List.of(1.5, true, "7", Map.of("k".repeat(60_000), Long.MAX_VALUE)))));
        assertHolds(
                report,
                "'expected':null,'actual':[1.5,true,'7',{'kk",
                ":9223372036854775807}]",
                "'diff':[{'path':'$.a','actual':[",
                "'at':{'file':'lib.js','line':4,'column':2},'requestAt':{'file':'A.yaml'",
                "'headers':[{'name':'Location','value':'/login'}],'body':'mov','size':5,'truncated':true",
                "'response':null,'error':'refused'");
        assertEquals(report, write(read(report)));
        assertEquals("is {{key}}", read(report).masked().tests().get(1).name());
    }

    @Test
    void noneOfItIsWrittenUnasked() throws IOException {
        Result result = failed(Node.of(1));
        Result bare = Result.builder(0, "A.yaml", "A").tests(result.tests()).build();
        assertEquals(new Reports(dir).write(RUN, List.of(bare)), new Reports(dir).write(RUN, List.of(result)));
    }

    @Test
    void whatJsonCannotHoldIsText() throws IOException {
        Node deep = Node.of(List.of(Double.NaN));
        assertHolds(write(failed(deep)), "'actual':['NaN']");
        for (int i = 0; i < Trees.MAX_DEPTH; i++) {
            deep = Node.of(List.of(deep));
        }
        assertHolds(write(read(write(failed(deep)))), ":" + "[".repeat(Trees.MAX_DEPTH) + "'[NaN]'");
    }

    @Test
    void aCommandOfACiServerIsEscapedWhereverABufferEnds() throws IOException {
        String text = "##[error]a ###VSO[task]b ##teamcity[c] [d]!".repeat(4001);
        String report = write(Result.builder(0, "A", "A").error(text).build());
        assertFalse(report.contains("##[") || report.contains("VSO[") || report.contains("teamcity["));
        assertEquals(text, read(report).error());
    }

    @Test
    void anArchiveHasTheHttpExchangesAndTimesThatAddUp() throws IOException {
        String har =
                new SampleContext(RUN).write(context -> new HarReporter(context, "1"), List.of(failed(Node.of(1))));
        assertHolds(
                har,
                "{'log':{'version':'1.2','creator':{'name':'errand','version':'1'},'entries':[{",
                "'startedDateTime':'2023-11-14T22:13:20.000Z'",
                "'cookies':[{'name':'a','value':'1'},{'name':'b','value':'2'}]",
                "'queryString':[{'name':'q','value':'x y'},{'name':'key','value':'{{key}}'}]",
                "'redirectURL':'/login','content':{'size':5,'mimeType':'x-unknown','text':'mov','comment':'truncated",
                "'cache':{},'time':12.500,'timings':{'blocked':-1,'dns':1.000,'connect':5.000,'ssl':3.000,'send':0.000,'wait':4.000,'receive':2.500}");
        assertFalse(har.contains("ws://"));
    }
}
