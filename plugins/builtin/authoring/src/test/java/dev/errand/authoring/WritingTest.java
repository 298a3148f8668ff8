package dev.errand.authoring;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class WritingTest extends AtDesk {
    private static final String CURL = "curl https://a.test/x -H 'Authorization: Bearer t'";

    @Test
    void initWritesAWorkspaceThatRuns() throws IOException {
        assertThat(desk.command("init", "", "my api")).endsWith("Next: errand run 'my api' -e local\n");
        assertThat(desk.problems("my api")).isEmpty();
        assertThat(desk.run("my api", "-e", "local", "--var", "base=" + desk.origin()))
                .hasSize(1);
        assertThat(desk.read("my api/requests/Health.yaml"))
                .startsWith("# yaml-language-server: $schema=../schema/request.schema.json\n");
        assertThat(desk.read("my api/schema/request.schema.json")).contains("pathParams");
        assertThatThrownBy(() -> desk.command("init", "", "my api")).hasMessageContaining("already a workspace");
    }

    @Test
    void anyTextIsReadBackAsItWasWritten() throws IOException {
        Random random = new Random(11);
        List<String> pieces = List.of(
                "a", "1", " ", "\n", "\r", "\t", ":", "#", "-", "'", "\"", "\\", "{", "[", ",", "?", "|", "&", "~",
                "null", "<<", "---", "é", "😀", "\u0085", "\u2028", "\u00A0", "\uFEFF", "\0");
        ObjectNode file = JsonNodeFactory.instance.objectNode();
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            texts.add(random.ints(random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining()));
            Item.addRow(file, "headers", i % 2 == 0 ? "k" : "k".repeat(100), texts.get(i));
        }
        desk.file("ws/zorvik.yaml", "").file("ws/requests/a.yaml", Yaml.write(file));
        Request request = desk.requests("ws").get(0);
        assertThat(request.problem()).isNull();
        assertThat(request.fields().get("headers").items())
                .extracting(row -> row.get("value").text())
                .isEqualTo(texts);
    }

    @Test
    void aVariableIsAddedAndNothingElseChanges() {
        String row = "{key: n}";
        Map<String, String> edits = Map.of(
                "", "variables:\n  - ROW\n",
                "\uFEFF# 😀\r\nname: a", "\uFEFF# 😀\r\nname: a\r\nvariables:\r\n  - ROW\r\n",
                "variables:\n- key: a-b # one\n\n# Next\nname: a\n",
                        "variables:\n- key: a-b # one\n- ROW\n\n# Next\nname: a\n",
                "variables:\n    - key: a\n      value: |\n        b\n",
                        "variables:\n    - key: a\n      value: |\n        b\n    - ROW\n",
                "variables: [{key: a}]", "variables: [ROW, {key: a}]",
                "variables: # none\nname: a", "variables: [ROW] # none\nname: a",
                "{name: a}", "{variables: [ROW], name: a}",
                "---\nname: a\n...\n", "---\nname: a\nvariables:\n  - ROW\n...\n");
        List<JsonNode> rows = List.of(JsonNodeFactory.instance.objectNode().put("key", "n"));
        edits.forEach((before, after) ->
                assertThat(VariableEdit.add("f", before, rows)).isEqualTo(after.replace("ROW", row)));
    }

    @Test
    void aFailureHalfWayLeavesTheFolderAsItWas() throws IOException {
        desk.file("ws/zorvik.yaml", "name: a").file("ws/environments", "in the way");
        Map<String, String> before = desk.files("ws");
        assertThatThrownBy(() -> desk.importText("openapi: 3.0.0\npaths: {/a: {get: {}}}"))
                .hasMessageContaining("environments is not a folder");
        assertThat(desk.files("ws")).isEqualTo(before);
        assertThat(desk.folder.resolve("ws/requests")).doesNotExist();
    }

    @Test
    void ctrlCLeavesNothing() {
        desk.stop.cancel();
        refuses(CURL, "Stopped");
    }

    @Test
    void nothingIsWrittenThroughALink() throws IOException {
        Path outside = Files.createDirectory(desk.folder.resolve("outside"));
        Files.createSymbolicLink(
                Files.createDirectory(desk.folder.resolve("ws")).resolve("requests"), outside);
        assertThatThrownBy(() -> desk.importText(CURL)).hasMessageContaining("through a link");
        assertThat(outside).isEmptyDirectory();
    }
}
