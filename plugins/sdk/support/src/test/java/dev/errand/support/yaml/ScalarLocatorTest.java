package dev.errand.support.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Node;
import dev.errand.model.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScalarLocatorTest {
    private static Script script(String yaml) {
        SourceText source = new SourceText("f", yaml);
        Node scalar = YamlTree.parse(source).get("s");
        return new Script(scalar.text(), new ScalarLocator(source, scalar));
    }

    @Test
    void aCharacterIsFoundInEveryScalarStyle() {
        List<String> files = List.of(
                "s: a(); §()",
                "s: a();\n  b();\n\n  c(§)\n",
                "s:\n  a(§)",
                "s: 'it''s\n\n   ''§'",
                "s: \"a\\n\\t\\\"\\\\\\x41\\u0020\\U0001F600\\ \\\n    b\\r\\n §\"",
                "s: \"😀 \\ud83d\\ude00 §\"",
                "s: | # note\n\n    a\n      # b\n\n    'c' §\n",
                "s: |2-\n     a\n  §\n",
                "s: >+\n  a\n  b\n\n    c\n  d §\n\n",
                "s: |\r\n  a\r\n  \t§\r\n",
                "s: &x !!str # note\n  'a §'",
                "t: &x |\n  a\n  §\ns: *x",
                "{ \"s\": \"a;\\n§\" }");
        for (String yaml : files) {
            Script script = script(yaml);
            String before = script.source().substring(0, script.source().indexOf('§'));
            int line = before.split("\n", -1).length;
            int column = before.length() - before.lastIndexOf('\n');
            assertThat(script.locate(line, column))
                    .as(yaml)
                    .isEqualTo(new SourceText("f", yaml).position(yaml.indexOf('§')));
        }
    }

    @Test
    void theEndOfALineOrOfTheScriptIsJustAfterItsLastCharacter() {
        Script script = script("s: |\n  f(\n  g(\nnext: 1\n");
        assertThat(script.locate(1, 3)).hasToString("f:2:5");
        assertThat(script.locate(3, 1)).hasToString("f:3:5");
        assertThat(script.locate(99, 99)).hasToString("f:3:5");
        assertThat(script("s: \"f(\"").locate(1, 3)).hasToString("f:1:7");
    }
}
