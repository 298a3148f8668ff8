package dev.errand.jsonschema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DocumentLimitsTest {
    @Test
    void nestingIsReadUpToItsLimit() {
        assertThat(yaml(nested(YamlTree.MAX_DEPTH)).isArray()).isTrue();
        assertThatThrownBy(() -> yaml(nested(YamlTree.MAX_DEPTH + 1))).hasMessageContaining("levels deep at line 1");
    }

    @Test
    void aliasesCountAsWhatTheyStandFor() {
        int copies = YamlTree.MAX_NODES / 1000 - 1;
        String almost = "[&a [" + "1,".repeat(999) + "]," + "*a,".repeat(copies - 1) + "1,".repeat(999);

        assertThat(yaml(almost + "]").get(copies - 1).size()).isEqualTo(999);
        assertThatThrownBy(() -> yaml(almost + "1]")).hasMessageContaining("nodes once aliases are expanded");
    }

    @Test
    void aFileIsReadUpToItsLimit(@TempDir Path dir) throws IOException {
        Files.writeString(dir.resolve("fits.json"), "{}" + " ".repeat(Documents.MAX_BYTES - 2));
        Files.writeString(dir.resolve("over.json"), "{}" + " ".repeat(Documents.MAX_BYTES - 1));

        assertThat(new Documents(dir, "schema").open("fits.json").node().isObject())
                .isTrue();
        assertThatThrownBy(() -> new Documents(dir, "schema").open("over.json"))
                .hasMessageEndingWith("larger than 50 MB");
    }

    @Test
    void yamlIsReadAsPeopleSaveIt() {
        assertThat(yaml("\uFEFF# note\r\n---\r\n200: [1.10, '1', yes, ~, True, !!str 2, 1.2.3]\r\n")
                        .toString())
                .isEqualTo("{\"200\":[1.10,\"1\",\"yes\",null,true,\"2\",\"1.2.3\"]}");
        assertThatThrownBy(() -> yaml("a: [1\nb: 2"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("at line 2");
        assertThatThrownBy(() -> yaml("a: &a [*a]")).hasMessageContaining("*a has no anchor");
    }

    private static String nested(int depth) {
        return "[".repeat(depth) + "]".repeat(depth);
    }

    private static JsonNode yaml(String text) {
        return YamlTree.parse(text.getBytes(UTF_8));
    }
}
