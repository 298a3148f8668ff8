package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Node.js has the same globals, and is the reference. */
class WebGlobalsTest {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final int SOUND_PRODUCTS = 19;

    private final Api api = new Api(request -> new MockResponse());
    private Project project;
    private String shared;

    @BeforeEach
    void prepare(@TempDir Path dir) throws IOException {
        project = new Project(dir);
        shared = Files.readString(Path.of("src/test/resources/web-globals.js"));
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void aWorkspaceAndACollectionGetTheAnswersThatNodeGives() {
        List<String> expected = lines(inNode("await facts()"));

        assertThat(expected).hasSizeGreaterThan(40).noneMatch(line -> line.endsWith("ReferenceError"));
        assertThat(lines(inWorkspace("await facts()"))).containsExactlyElementsOf(expected);
        assertThat(lines(inCollection("await facts()"))).containsExactlyElementsOf(expected);
    }

    @Test
    void keysSignaturesAndCompressedDataPassBetweenNodeAndErrand() {
        JsonNode errands = inWorkspace("[await check(" + inNode("await make()") + "), await make()]");
        JsonNode nodes = inNode("await check(" + errands.get(1) + ")");

        assertThat(lines(errands.get(0))).hasSize(SOUND_PRODUCTS).allMatch(line -> line.endsWith(" true"));
        assertThat(lines(nodes)).hasSize(SOUND_PRODUCTS).allMatch(line -> line.endsWith(" true"));
    }

    @Test
    void decompressionAndKeyGenerationStopAtTheirLimits() {
        JsonNode outcomes = inWorkspace("""
                await Promise.all([
                  ...[0, 1].map((extra) => streamOf(new Uint8Array(16 * 1024 * 1024 + extra))
                    .pipeThrough(new CompressionStream("gzip")).pipeThrough(new DecompressionStream("gzip"))
                    .getReader().read().then(({value}) => value.length)),
                  // An even exponent is refused at once, and only after the size was accepted.
                  ...[4096, 4097].map((modulusLength) => subtle.generateKey(
                    {name: "RSA-PSS", hash: "SHA-1", modulusLength, publicExponent: Uint8Array.of(4)}, true, ["sign"])),
                ].map((outcome) => outcome.then(String, (error) => error.message)))""");

        assertThat(lines(outcomes))
                .containsExactly(
                        "16777216",
                        "The decompressed data is larger than 16 MB",
                        "The public exponent must be odd",
                        "A generated RSA key has at most 4096 bits");
    }

    @Test
    void theTimeLimitStopsAnEndlessDerivation() {
        workspace("""
                const key = await crypto.subtle.importKey("raw", new Uint8Array(1), "PBKDF2", false, ["deriveBits"]);
                const endless = {name: "PBKDF2", hash: "SHA-512", salt: new Uint8Array(1), iterations: 2e9};
                await crypto.subtle.deriveBits(endless, key, 512);""");

        assertThat(project.json("--script-timeout", "500").problems())
                .singleElement()
                .asString()
                .contains("was stopped");
    }

    private static List<String> lines(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }

    private JsonNode inNode(String expression) {
        project.file("reference.mjs", shared + "console.log(JSON.stringify(" + expression + "));");
        Outcome outcome = Project.await(project.exec("node", "reference.mjs"));
        assertThat(outcome.code()).as(outcome.err()).isZero();
        return JSON.readTree(outcome.out());
    }

    private void workspace(String script) {
        project.request("Web", "url: " + api.url() + "\nscripts:\n  postResponse: |\n" + script.indent(4));
    }

    private JsonNode inWorkspace(String expression) {
        workspace(script(expression));
        return posted(project.json("--script-timeout", "0"));
    }

    private JsonNode inCollection(String expression) {
        Object event = Map.of("listen", "test", "script", Map.of("exec", script(expression)));
        Object item = Map.of("name", "Web", "request", api.url(), "event", List.of(event));
        project.file("web.json", JSON.writeValueAsString(Map.of("info", Map.of("name", "Web"), "item", List.of(item))));
        return posted(project.errand("run", "web.json", "--json"));
    }

    /** The value comes back as a request, since a console line would be cut. */
    private String script(String expression) {
        return shared + "const body = JSON.stringify(" + expression + ");\n" + "await pm.sendRequest({url: '"
                + api.url() + "', method: 'POST', body});";
    }

    private JsonNode posted(Outcome outcome) {
        assertThat(outcome.problems()).isEmpty();
        return JSON.readTree(api.seen().get(api.seen().size() - 1).getBody().readUtf8());
    }
}
