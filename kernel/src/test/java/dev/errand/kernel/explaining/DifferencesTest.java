package dev.errand.kernel.explaining;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.kernel.variables.LearntCredentials;
import dev.errand.model.Node;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DifferencesTest {
    private static List<String> between(Object expected, Object actual) {
        Cause cause = Cause.builder()
                .expected(Node.of(expected))
                .actual(Node.of(actual))
                .build();
        return Differences.of(cause, new Mask(text -> text, new LearntCredentials())).stream()
                .map(Difference::toString)
                .toList();
    }

    @Test
    void valuesAreComparedByPath() {
        assertThat(between(
                        Map.of("a b", List.of(1, Map.of("zip", "10115")), "gone", true),
                        Map.of("a b", List.of("1", Map.of("zip", "10117"), 3))))
                .containsExactlyInAnyOrder(
                        "$['a b'][0]: expected 1, got \"1\"",
                        "$['a b'][1].zip: expected \"10115\", got \"10117\"",
                        "$['a b'][2]: expected nothing, got 3",
                        "$.gone: expected true, got nothing");
    }

    @Test
    void textsAreComparedByLine() {
        assertThat(between("a\nb\nc\nd\ne", "a\nB\nc\ne\nf"))
                .containsExactly(
                        "$ line 2: expected \"b\", got \"B\"",
                        "$ line 4: expected \"d\", got nothing",
                        "$ line 5: expected nothing, got \"f\"");
    }

    @Test
    void ofALongLineThePartThatDiffersShows() {
        assertThat(between("x".repeat(900) + "old", "x".repeat(900) + "new").get(0))
                .contains("old\"", "new\"")
                .hasSizeLessThan(200);
    }

    @Test
    void aCredentialDiffersWithoutShowing() {
        assertThat(between(Map.of("token", "a\nb"), Map.of("token", "a\nc")))
                .containsExactly("$.token: expected \"***\", got \"***\"");
    }

    @Test
    void pastTheLimitItSaysThatThereAreMore() {
        assertThat(between(List.of(), Collections.nCopies(Differences.MAX, 1)))
                .hasSize(Differences.MAX)
                .noneMatch(line -> line.contains("more"));
        assertThat(between(List.of(), Collections.nCopies(Differences.MAX + 9, 1)))
                .hasSize(Differences.MAX + 1)
                .endsWith("… and more differences");
    }
}
