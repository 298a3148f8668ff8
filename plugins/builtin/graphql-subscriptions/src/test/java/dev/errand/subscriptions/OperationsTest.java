package dev.errand.subscriptions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OperationsTest {
    private static final List<String> TYPES = List.of("query", "mutation", "subscription");
    private static final List<String> GAPS =
            List.of(" ", "\r\n", ",\t", "\uFEFF", " # } subscription { \"\n", "#\"\"\"\r");
    private static final List<String> VALUES = List.of(
            "1",
            "{subscription: {a: []}}",
            "\"\"",
            "\"}) \\\" # subscription {\"",
            "\"\\\\\"",
            "\"\"\" \" \\\"\"\" }\n) query \"\"\"");

    @Test
    void theOnlyOrTheNamedOperationDecides() {
        assertThat(Operations.selectsSubscription("subscription{a}", " ")).isTrue();
        assertThat(Operations.selectsSubscription("query Q {a} subscription S {b}", " S "))
                .isTrue();
        assertThat(Operations.selectsSubscription("subscription S { a(id: {{id}}) ", ""))
                .isTrue();
        assertThat(Operations.selectsSubscription("query Q {a} subscription S {b}", ""))
                .isFalse();
        assertThat(Operations.selectsSubscription("subscription S {b}", "T")).isFalse();
        assertThat(Operations.selectsSubscription("subscription @S {b}", "S")).isFalse();
        assertThat(Operations.selectsSubscription("{ subscription }", "")).isFalse();
        assertThat(Operations.selectsSubscription("subscriptions { a }", "")).isFalse();
        assertThat(Operations.selectsSubscription("", "")).isFalse();
    }

    @Test
    void commentsStringsFragmentsAndNestingNeverChangeTheAnswer() {
        Random random = new Random(3);
        for (int round = 0; round < 3000; round++) {
            List<String> definitions = new ArrayList<>();
            Map<String, String> types = new HashMap<>();
            // Keywords are legal names.
            for (String name : List.of("subscription", "fragment", "A_1").subList(0, 1 + random.nextInt(3))) {
                types.put(name, pick(random, TYPES));
                String variables = random.nextBoolean() ? "" : "($v: In = " + pick(random, VALUES) + ") @live";
                definitions.add(types.get(name) + pick(random, GAPS) + name + variables + selection(random, 3));
            }
            while (random.nextBoolean()) {
                definitions.add("fragment subscription on query" + selection(random, 2));
            }
            Collections.shuffle(definitions, random);
            String document = pick(random, GAPS) + String.join(pick(random, GAPS), definitions);

            types.forEach((name, type) -> assertThat(Operations.selectsSubscription(document, name))
                    .as(document)
                    .isEqualTo(type.equals("subscription")));
            assertThat(Operations.selectsSubscription(document, ""))
                    .as(document)
                    .isEqualTo(types.size() == 1 && types.containsValue("subscription"));
            String cut = document.substring(0, random.nextInt(document.length()));
            assertThat(Operations.selectsSubscription(cut, "Absent")).as(cut).isFalse();
        }
    }

    @Test
    void deepNestingNeedsNoStack() {
        assertThat(Operations.selectsSubscription("subscription" + "{a".repeat(200_000) + "}".repeat(200_000), ""))
                .isTrue();
    }

    private static String selection(Random random, int depth) {
        String arguments = random.nextBoolean() ? "" : "(query:" + pick(random, VALUES) + ")";
        String inner = depth > 0 && random.nextBoolean() ? selection(random, depth - 1) : "";
        return pick(random, GAPS) + "{" + pick(random, TYPES) + arguments + inner + pick(random, GAPS) + "}";
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
