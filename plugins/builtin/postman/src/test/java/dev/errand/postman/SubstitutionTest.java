package dev.errand.postman;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SubstitutionTest {
    private record Environment(Map<String, String> values) implements Variables {
        @Override
        public @Nullable Value get(String name) {
            String text = values.get(name);
            return text == null ? null : Value.of(text);
        }

        @Override
        public @Nullable Value get(Scope scope, String name) {
            return scope == Scope.ENVIRONMENT ? get(name) : null;
        }

        @Override
        public Map<String, Value> all(Scope scope) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void set(Scope scope, String name, @Nullable Value value) {
            throw new UnsupportedOperationException();
        }

        @Override
        public @Nullable String dynamic(String expression) {
            return expression.equals("$one") ? "1" : null;
        }
    }

    private final List<String> undefined = new ArrayList<>();

    private String expand(String template, Map<String, String> values) {
        return Substitution.expand(template, new Environment(values), undefined::add);
    }

    @Test
    void namesThatStayAreReportedAndDynamicOnesAreNot() {
        assertThat(expand("{{$one}} {{a}} {{ a }} {{}} {{b_{{a}}}}", Map.of("a", "x")))
                .isEqualTo("1 x {{ a }} {{}} {{b_x}}");
        assertThat(undefined).containsExactly(" a ", "b_x");
    }

    @Test
    void aChainEndsAtThePassLimit() {
        Map<String, String> chain = new HashMap<>(Map.of("v" + Substitution.MAX_PASSES, "end"));
        for (int i = 0; i < Substitution.MAX_PASSES; i++) {
            chain.put("v" + i, "{{v" + (i + 1) + "}}");
        }

        assertThat(expand("{{v1}} {{v0}}", chain)).isEqualTo("end {{v19}}");
        assertThat(undefined).containsExactly("v19");
    }

    @Test
    void growthIsLimited() {
        String most = "x".repeat(Substitution.MAX_GROWTH + "{{a}}".length());

        assertThat(expand("{{a}}", Map.of("a", most)).length()).isEqualTo(most.length());
        assertThatThrownBy(() -> expand("{{a}}", Map.of("a", most + "x"))).isInstanceOf(Failure.class);
    }

    @Test
    void anyTextExpandsAsRepeatedReplacementByARegularExpressionWould() {
        Pattern reference = Pattern.compile("\\{\\{([^{}]*)}}");
        Map<String, String> values = Map.of("a", "b", "b", "{{", "ab", "a}}", "", "{");
        List<String> pieces = List.of("{", "}", "{{", "}}", "a", "b", "{{a}}", " ");
        Random random = new Random(5);
        for (int round = 0; round < 5000; round++) {
            StringBuilder template = new StringBuilder();
            random.ints(random.nextInt(14), 0, pieces.size()).forEach(i -> template.append(pieces.get(i)));
            String expected = template.toString();
            for (int pass = 0; pass < Substitution.MAX_PASSES; pass++) {
                expected = reference
                        .matcher(expected)
                        .replaceAll(match -> Matcher.quoteReplacement(
                                Objects.requireNonNullElse(values.get(match.group(1)), match.group())));
            }
            assertThat(expand(template.toString(), values)).as("%s", template).isEqualTo(expected);
        }
    }
}
