package dev.errand.reports.junit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Body;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.testkit.SampleContext;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DetailsTest {
    private static final Result FAILED = Result.builder(0, "A.yaml", "A")
            .tests(List.of(TestResult.pass("a"), TestResult.fail("b", "no")))
            .causes(List.of(Cause.builder()
                    .test(1)
                    .place(new Position("A.yaml", 8, 5))
                    .differences(List.of(new Difference("$.n", Node.of(1), Node.of(2))))
                    .build()))
            .exchanges(List.of(Exchange.builder("GET", "http://shop.test/")
                    .status(500)
                    .responseBody(new Body("<down>", 6, false, false))
                    .build()))
            .build();

    private static String write(boolean explains) throws IOException {
        return new SampleContext(Summary.builder("Shop").build()).write(new JunitFormat(explains), List.of(FAILED));
    }

    @Test
    void theFailedCaseHasPlaceDifferencesAndExchangesWhenAsked() throws IOException {
        String xml = write(true);
        assertTrue(xml.contains("""
                >no&#10;$.n: expected 1, got 2&#10;    at A.yaml:8:5</failure>
                      <system-out>&gt; GET http://shop.test/&#10;&lt; 500 &#10;&lt;&#10;&lt; &lt;down&gt;&#10;curl\
                """), xml);
        assertFalse(write(false).contains("A.yaml:8") || write(false).contains("system-out"));
    }

    @Test
    void aCommandOfACiServerIsWrittenWithAReference() {
        assertEquals("[##&#91;a] ##vso&#91;b] ##TeamCity&#91;c] #[", Xml.escape("[##[a] ##vso[b] ##TeamCity[c] #["));
    }
}
