package dev.errand.recap;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import dev.errand.report.Step;
import dev.errand.report.Summary;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecapTest {
    private static Exchange answer(String body, boolean truncated) {
        return Exchange.builder("GET", "http://shop.test/")
                .status(200)
                .responseBody(new Body(body, body.length(), truncated, false))
                .build();
    }

    private static Result failed(int line, String text) {
        return Result.builder(0, text, text)
                .causes(List.of(Cause.builder()
                        .title(text)
                        .message(text)
                        .source(text)
                        .place(new Position("a.yaml", line, 1))
                        .build()))
                .exchanges(List.of(answer(text, false)))
                .build();
    }

    private static String text(List<Line> lines) {
        return lines.stream().map(line -> line.text(false)).collect(Collectors.joining("\n"));
    }

    @Test
    void onePlaceAndMessageAreOneFailureAndTheRestAreCounted() {
        Digest digest = new Digest();
        IntStream.range(0, 3 * Digest.MAX_SHOWN).forEach(n -> digest.add(failed(1 + n / 3, "no")));
        assertEquals("", digest.rest());
        assertTrue(text(digest.entries().get(0).lines()).startsWith("✗ no  (3 times)"));
        IntStream.rangeClosed(1, Digest.MAX_COUNTED).forEach(n -> digest.add(failed(n, "no")));
        assertTrue(digest.rest().startsWith("… and 9,980 more failures"), digest.rest());
        digest.add(failed(1, "another"));
        assertTrue(digest.rest().startsWith("… and over 9,980 more"));
        assertEquals(Digest.MAX_SHOWN, digest.entries().size());
    }

    @Test
    void aBodyIsCentredOnTheFailingPathEvenIfItWasCut() {
        String items =
                IntStream.range(0, 500).mapToObj(n -> "{\"n\":" + n + "},").collect(Collectors.joining());
        Cause cause = Cause.builder()
                .differences(List.of(new Difference("$.items[300].n", Node.of(7), Node.of(300))))
                .build();
        String shown =
                text(Excerpt.of(answer("{\"items\":[" + items + "{\"n", true), List.of(cause), Excerpt.MAX_LINES));
        assertTrue(shown.contains(">       \"n\": 300  ← expected 7") && shown.contains("\"items\": ["), shown);
        assertEquals(
                Excerpt.MAX_LINES,
                shown.lines().filter(line -> line.matches("[│>].*")).count());
    }

    private static List<String> markedFor(String subject, Node actual) {
        Cause cause = Cause.builder()
                .source("pm.expect(" + subject + ").to.equal(null)")
                .differences(List.of(new Difference("$", Node.of(null), actual)))
                .build();
        Exchange hop = answer("{\"owner\":{\"roles\":[1],\"sites\":[{},{\"id\":2}]}}", false);
        return text(Excerpt.of(hop, List.of(cause), Excerpt.MAX_LINES))
                .lines()
                .filter(line -> line.startsWith(">"))
                .toList();
    }

    @Test
    void aListOrObjectIsMarkedOnlyWhereTheScriptNamesIt() {
        Node list = Node.of(List.of(1));
        Node object = Node.of(Map.of("id", 2));
        assertEquals(List.of(">     \"roles\": [  ← expected null"), markedFor("body.owner.roles", list));
        assertEquals(List.of(">       {  ← expected null"), markedFor("body.owner.sites[1]", object));
        assertEquals(List.of(), markedFor("Object.keys(body.owner)", list));
        assertEquals(List.of(), markedFor("body.sites.find(isOpen)", object));
    }

    @Test
    void markdownBlamesNoOptionForAScenarioThatEndedAtAFailedStep() {
        Digest digest = new Digest();
        Summary bailed = Summary.builder("Shop").bailed(true).build();
        assertTrue(Markdown.of(bailed, digest).contains("Stopped by `--bail`"));
        digest.add(failed(1, "no").toBuilder()
                .step(Step.builder("steps/0", "request", 0).build())
                .build());
        String markdown = Markdown.of(bailed, digest);
        assertTrue(markdown.contains("| Steps |") && markdown.contains("Ended at the first failed step."), markdown);
    }

    @Test
    void markdownStaysSmallAndHoldsForeignTextOnlyAsCode() {
        for (int size : List.of(1, 500)) {
            String hostile = ("```\n::error::x\n##[error]##vso[a]##teamcity[b]\033[2J<img src=x>" + "😀".repeat(size)
                            + "\n")
                    .repeat(size);
            Digest digest = new Digest();
            IntStream.rangeClosed(1, 30).forEach(n -> digest.add(failed(n, hostile)));
            String markdown = Markdown.of(
                    Summary.builder(hostile).error(hostile).environment(hostile).build(), digest);
            assertTrue(markdown.getBytes(UTF_8).length <= Markdown.MAX_SIZE);
            assertEquals(
                    2 * Digest.MAX_SHOWN,
                    markdown.lines()
                            .filter(line -> line.strip().startsWith("```"))
                            .count());
            assertFalse(markdown.replaceAll("(?s)\n```text\n.*?\n```\n", "")
                    .replaceAll("`[^`\n]+`", "")
                    .contains("<"));
            assertTrue(markdown.lines().noneMatch(line -> line.matches("\\s*::.*|.*##(vso|teamcity)?\\[.*|.*\033.*")));
        }
    }
}
