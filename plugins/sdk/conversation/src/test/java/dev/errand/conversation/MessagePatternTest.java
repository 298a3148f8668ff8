package dev.errand.conversation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagePatternTest {
    private static final String ORDER = """
            {"id": 12345678901234567890, "state": "paid", "note": null, "ok": true, "a b": "x == y",
             "n": 7.0, "code": "7", "word": "null", "content-type": {"@id": 1, "it's": 2, "0": 3}, "pair": [1, 2],
             "lines": [{"sku": "A"}, {"sku": "B", "price": 1.50}]}""";

    private static MessagePattern pattern(String match, String pattern) {
        Node node = Node.of(Map.of("match", match, "pattern", pattern));
        return new MessagePattern(new Fields(node, text -> text.replace("{{token}}", "s3cret")), "contains");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $                            | true
            $.state                      | true
            $.note                       | false
            $.missing                    | false
            $.state == paid              | true
            $.state=="paid"              | true
            $.state == 'paid'            | true
            $.state == open              | false
            $.state != open              | true
            $.state != paid              | false
            $.missing != paid            | true
            $.note == null               | true
            $.ok == true                 | true
            $.id == 12345678901234567890 | true
            $.id == 12345678901234567891 | false
            $.lines[1].sku == B          | true
            $.lines.0.sku == A           | true
            $.lines[1].price == 1.50     | true
            $.lines[2]                   | false
            $.lines[99999999999]         | false
            $.state.length               | false
            $['a b'] == x == y           | true
            $.a b == "x \\u003d= y"      | true
            state == paid                | true
            lines[0].sku == A            | true
            ['state']                    | true
            $.missing == null            | true
            $.missing != null            | false
            $.word == null               | false
            $.note == "null"             | false
            $.n == 7                     | true
            $.n == "7"                   | true
            $.n == 0.7e1                 | true
            $.code == 7.0                | true
            $.code == "7.0"              | false
            $.ok == "true"               | true
            $.lines[-1].price == 1.5     | true
            $.lines[ +01 ].sku == B      | true
            $.lines[-3]                  | false
            $.pair == [1, 2]             | true
            $.pair == "[1,2]"            | true
            $.pair == [2, 1]             | false
            $.lines[0] == { "sku": "A" } | true
            $.content-type.@id == 1      | true
            $.content-type.it's == 2     | true
            $.content-type.0 == 3        | true
            $.lines[*].sku == B          | true
            $.lines.*.sku != B           | false
            $..price == 1.5              | true
            $..['price']                 | true
            $.lines[?@.sku == ']']       | false
            $.lines[?@['price'] > 1].sku == B | true
            """)
    void aJsonPatternComparesOneValueAsText(String condition, boolean matches) {
        assertThat(pattern("json", condition).compile().test(ORDER)).isEqualTo(matches);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello", "{a: 1}", "{\"a\": 1} more", "{\"a\": "})
    void aJsonPatternMatchesNothingButJson(String message) {
        assertThat(pattern("json", "$").compile()).rejects(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "== 1",
                "$state",
                "$.",
                "$.a[",
                "$.a[x]",
                "$['a]",
                "$...a",
                "$.id > 3",
                "$.id = 3",
                "$.id === 3"
            })
    void aMalformedJsonPatternIsRefused(String condition) {
        assertThatThrownBy(() -> pattern("json", condition).compile())
                .isInstanceOf(Failure.class)
                .hasMessageStartingWith("A JSON pattern is");
    }

    @Test
    void exactIgnoresATrailingNewlineAndNothingElse() {
        assertThat(pattern("exact", "pong\n").compile())
                .accepts("pong", "pong\n", "pong\r\n", "pong\n\n", "pong\r")
                .rejects("pong ", " pong", "Pong");
    }

    @Test
    void aJsonPatternReadsNestingUpToItsLimit() {
        String deepest = "[".repeat(1000) + "]".repeat(1000);

        assertThat(new JsonCondition("$[0]")).accepts(deepest).rejects("[" + deepest + "]");
    }

    @Test
    void aRegexMayMatchAnywhere() {
        assertThat(pattern("regex", "n\\d+").compile()).accepts("an12x").rejects("nx");
    }

    @Test
    void variablesCountInTheMatchButStayOutOfItsName() {
        MessagePattern pattern = pattern("contains", "{{token}}");
        assertThat(pattern.compile()).accepts("my s3cret").rejects("{{token}}");
        assertThat(pattern.description()).isEqualTo("a message containing \"{{token}}\"");
    }
}
