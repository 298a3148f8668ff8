package dev.errand.support.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class YamlTreeTest {
    private static Node parse(String yaml) {
        return YamlTree.parse(new SourceText("a.yaml", yaml));
    }

    private static void refused(String yaml, String... parts) {
        assertThatThrownBy(() -> parse(yaml)).isInstanceOf(Failure.class).hasMessageContainingAll(parts);
    }

    @Test
    void scalarsKeepTheTextThatWasTyped() {
        Node list = parse("[1.10, 007, 0x1F, 1e3, yes, True, '12', !!str 5, -3, 1., ~, null]");
        assertThat(list.items())
                .extracting(node -> node.type() + " " + node.text())
                .containsExactly(
                        "NUMBER 1.10",
                        "TEXT 007",
                        "TEXT 0x1F",
                        "TEXT 1e3",
                        "TEXT yes",
                        "BOOLEAN True",
                        "TEXT 12",
                        "TEXT 5",
                        "NUMBER -3",
                        "TEXT 1.",
                        "NULL ",
                        "NULL ");
    }

    @Test
    void spacesLeftOnTheFirstLinesOfABlockDoNotMatter() {
        Node map = parse("emptied: |\n    \nkept: |- # note\r\n      \r\n  code\r\nlast: >\n   ");
        assertThat(map.get("emptied").text()).isEmpty();
        assertThat(map.get("kept").text()).isEqualTo("\ncode");
        assertThat(map.get("last").keyPosition().line()).isEqualTo(6);
    }

    @Test
    void nullIsAWordWhereTheUsersOwnDataGoes() {
        Node map = parse("value: null\ntext:\ncontentType: null");
        assertThat(map.get("value").text()).isEqualTo("null");
        assertThat(map.get("text").isPresent()).isFalse();
        assertThat(map.get("contentType").isPresent()).isFalse();
    }

    @Test
    void aFileWithNothingInItIsAnEmptyMap() {
        for (String yaml : List.of("", " \n\n", "# note\n", "---\n", "---\n...\n", "{}\n---\n")) {
            assertThat(parse(yaml).type()).as(yaml).isEqualTo(Node.Type.MAP);
        }
    }

    @Test
    void everyNodeKnowsItsPlace() {
        Node item = parse("a: 1\r\nrows:\r\n  - 😀: x\r\n").get("rows").items().get(0);
        assertThat(item.position()).hasToString("a.yaml:3:5");
        assertThat(item.get("😀").keyPosition()).hasToString("a.yaml:3:5");
        assertThat(item.get("😀").position()).hasToString("a.yaml:3:8");
    }

    @Test
    void aliasesRepeatAndOwnKeysBeatMergedOnes() {
        Node root = parse("""
                one: &one {a: 1, b: 1}
                two: &two {b: 2, c: &word two}
                all: {a: own, <<: [*one, *two], d: *word, '<<': text}
                """);
        assertThat(root.get("all")).hasToString("{a=own, d=two, <<=text, b=1, c=two}");
        refused("a: {<<: 1}", "a.yaml:1:5", "'<<' takes a map");
        refused("a: &a [*a]", "a.yaml:1:8", "no anchor");
    }

    @Test
    void anUnquotedVariableGetsItsOwnHint() {
        refused("name: A\nurl: {{base}}/x\n", "a.yaml:2:6: Invalid YAML: ", "\"{{base}}/users\"");
        refused("url: {{base}}\n", "a.yaml:1:6", "in quotes");
        refused("url: {{ base }}:8080/x\n", "a.yaml:1:6", "in quotes");
        refused("rows:\n  - {key: A, value: Bearer {{token}} }\n", "a.yaml:2:28", "in quotes");
    }

    @Test
    void everydayMistakesAreExplained() {
        refused("a:\n\tb: 1\n", "a.yaml:2:1", "not tabs");
        refused("a: b: c\n", "a.yaml:1:5", "': ' in quotes");
        refused("a: \"C:\\data\"\n", "a.yaml:1:", "single quotes");
        refused("a: \"open\nb: 1\n", "a.yaml:1:4", "never closed");
        refused("a: */*\n", "a.yaml:1:4", "in quotes");
        refused("a:\u00A0b\nc: d\n", "a.yaml:1:3", "no-break space");
        refused("```yaml\na: b\n```\n", "a.yaml:1:1", "Markdown fence");
        refused("a: @me\n", "a.yaml:1:4", "in quotes");
        refused("condition: !pm.response.json().busy\n", "a.yaml:1:12", "starts with ! in quotes");
        refused("a: 1\nb: 2\na: 3\n", "a.yaml:3:1", "'a' appears twice", "line 1");
        refused("a: 1\n---\nb: 2\n", "a.yaml:3:1", "second document");
        refused("a: 1\nb: x\u001b\n", "a.yaml:2:5", "U+001B");
        refused("a: 1\nurl\nb: 2\n", "a.yaml:2:1", "':'");
    }

    @Test
    void anErrorNeverQuotesAValue() {
        for (String value : List.of("\"hunter2", "*hunter2", "!hunter2", "hunter2: x", "[hunter2", "!hunter2!x y")) {
            assertThatThrownBy(() -> parse("password: " + value)).hasMessageNotContaining("hunter2");
        }
    }

    @Test
    void nestingEndsAtItsLimitEvenThroughAliases() {
        int max = YamlTree.MAX_DEPTH;
        assertThat(parse("[".repeat(max) + "]".repeat(max)).items()).hasSize(1);
        refused("[".repeat(max + 1) + "]".repeat(max + 1), "200 levels");
        refused("[".repeat(100_000), "200 levels");
        String deep = "- &a " + "[".repeat(max - 2) + "]".repeat(max - 2);
        assertThat(parse(deep + "\n- [*a]").items()).hasSize(2);
        refused(deep + "\n- [[*a]]", "a.yaml:2:5", "200 levels");
    }

    @Test
    void aliasesCountAsCopiesTowardsTheLimitOnValues() {
        String atLimit = "- &a [" + "x,".repeat(998) + "]\n" + "- *a\n".repeat(YamlTree.MAX_NODES / 999 - 1);
        assertThat(parse(atLimit).items()).hasSize(1001);
        refused(atLimit + "- x\n", "1000000 values");
    }

    @Test
    void aliasesCountAsCopiesTowardsTheLimitOnText() {
        int size = 1 << 10;
        String text = "x".repeat(size - 1);
        String copies = "- *a\n".repeat(YamlTree.MAX_CHARACTERS / size - 1);
        for (String anchored : List.of(text + "x", "{k: " + text + "}", "{" + text + ": v}")) {
            String atLimit = "- &a " + anchored + "\n" + copies;
            assertThat(parse(atLimit).items()).hasSize(YamlTree.MAX_CHARACTERS / size);
            refused(atLimit + "- x\n", "50 MB of text");
        }
    }

    @Test
    void emojiSurviveAtEveryOffsetAndLongLinesAreRead() {
        for (int pad = 1015; pad < 1030; pad++) {
            String text = "x".repeat(pad) + "😀";
            assertThat(parse("a: " + text).get("a").text()).isEqualTo(text);
        }
        assertThat(parse("a: " + "x".repeat(4 << 20)).get("a").text()).hasSize(4 << 20);
    }

    @Test
    void anyTextGivesATreeOrAFailureWithAPlace() {
        List<String> pieces = List.of(
                "a",
                ": ",
                "\n",
                "  ",
                "- ",
                "[",
                "]",
                "{",
                "}",
                ",",
                "\"",
                "'",
                "\\",
                "&a ",
                "*a",
                "<<",
                "|",
                ">",
                "#",
                "\t",
                "\r",
                "---",
                "? ",
                "!",
                "!!str ",
                "%",
                "😀",
                "\\U",
                "FFFFFFFF",
                "%YAML 9.1",
                "\0",
                "...",
                "9");
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            StringBuilder yaml = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.size()).forEach(piece -> yaml.append(pieces.get(piece)));
            try {
                assertThat(parse(yaml.toString()).isPresent()).isTrue();
            } catch (Failure failure) {
                assertThat(failure.problem().position().line()).as("%s", yaml).isPositive();
            } catch (RuntimeException e) {
                throw new AssertionError(yaml.toString(), e);
            }
        }
    }
}
