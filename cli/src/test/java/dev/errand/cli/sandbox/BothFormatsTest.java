package dev.errand.cli.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Api;
import dev.errand.cli.testing.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What holds of a script in a workspace and in a collection alike. */
class BothFormatsTest {
    private static final String WORKSPACE = ".";
    private static final String COLLECTION = "c.json";

    private final Api api = new Api(request -> Api.json("{\"id\":4}"));

    @TempDir
    Path dir;

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void aMalformedTestFails(String target) {
        List<String> outcomes = run(target, """
                pm.test("t", false)
                pm.test("t", null)
                pm.test("t", 0)
                pm.test("t", "")
                pm.test("t", pm.response.json().missing)
                pm.test("t", "more words", () => {})
                pm.test(() => {}, "t")
                pm.test(() => {})
                pm.test(pm.response.code === 404)
                pm.test()""");

        assertThat(outcomes.subList(0, 7)).containsOnly("-t");
        assertThat(outcomes.subList(7, 10)).containsOnly("-Unnamed test");
    }

    @Test
    void onlyACollectionTakesATruthForATest() {
        String scripts = """
                pm.test("t", true)
                pm.test("t", pm.response.to.have.status(200))
                pm.test("t", pm.expect(1).to.equal(1))""";

        assertThat(run(COLLECTION, scripts)).containsOnly("+t");
        assertThat(run(WORKSPACE, scripts)).containsOnly("-t");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void ownTestsCountInAnyScopeWhateverTheCommentsSay(String target) {
        List<String> outcomes = run(target, """
                var tests /* a */ = // b ¶ { /* c */ }; tests.a = false
                function check() { var tests = {}; tests.a = false; tests.b = true } check(); check()
                setTimeout(() => { const tests = new Object; tests.a = false })
                let tests; for (const a of [false, true]) { tests = {}; tests.a = a }
                var tests = {}; tests.a = true; tests = {...tests, b: false}
                tests.a = false; tests = {}; tests.b = true
                const tests = {slow: false}; `var tests = {}` // var tests = {}
                const tests = {slow: false}; (() => { const tests = [] })()
                const f = (tests = {}) => { tests.a = false }; f(); const o = {}; o.tests = {}; o.tests.a = false
                /* await */ return new Promise(() => {})
                tests["await"] = await true""");

        assertThat(outcomes)
                .containsExactly("-a", "-a +b -a +b", "-a", "-a +a", "+a -b", "-a +b", "", "", "", "", "+await");
    }

    @Test
    void aCollectionsGlobalsSurviveTheirDeclarationWhateverTheCommentsSay() {
        List<String> outcomes = run(COLLECTION, """
                /* let responseBody */ var responseBody = JSON.parse(responseBody); tests.a = responseBody.id === 4
                "const responseCode"; var /* again */ responseCode = responseCode.code; tests.a = responseCode === 200
                var responseCode = responseCode.code; { let responseCode = 1 } tests.a = responseCode === 200
                var {id, responseBody = 1} = JSON.parse(responseBody); tests.a = id === 4
                var a; class request {} // var request;
                var iteration = iteration + 1; tests.a = iteration === 1 // iteration = require("x")
                tests.a = "a_b" /* b */ . /* c */ dasherize /* d */ () === "a-b\"""");

        assertThat(outcomes).containsExactly("+a", "+a", "+a", "+a", "", "+a", "+a");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void aThrowInALibrarysCallbackFailsTheRequest(String target) {
        List<String> outcomes = run(target, """
                require("xml2js").parseString("<a/>", BOOM)
                require("xml2js").parseString("<a/>", {async: true}, BOOM)
                require("xml2js").parseString("<a><b></a>", {async: true}, BOOM)
                require("xml2js").parseString("<a><b></a>", BOOM)
                require("xml2js").parseString("<a>1</a>", {async: true, valueProcessors: [BOOM]}, (e) => { throw e })
                new (require("xml2js").Parser)().on("error", BOOM).parseString("<a><b></a>")
                new (require("xml2js").Parser)({async: true}).on("end", BOOM).parseString("<a/>")
                require("xml2js").parseStringPromise("<a/>", {async: true}).then(BOOM)
                const e = new (require("events"))(); e.on("x", async () => (BOOM)()); setImmediate(() => e.emit("x"))
                new (require("stream").PassThrough)().on("data", BOOM).end("a")
                new (require("stream").PassThrough)().on("finish", BOOM).end("a")
                require("util").callbackify(async () => {})(BOOM)
                require("timers").setTimeout(BOOM, 1)
                _.defer(BOOM)
                pm.cookies.jar().getAll(pm.request.url.toString(), BOOM)
                pm.sendRequest(pm.request.url.toString(), async () => (BOOM)())
                AbortSignal.timeout(1).addEventListener("abort", BOOM)""".replace("BOOM", "() => { throw new Error('boom') }"));

        assertThat(outcomes).containsOnly("Error: boom");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void builtInsAndSchemasAnswerAsExpected(String target) {
        List<String> outcomes = run(target, """
                tests.a = +new Date("1/15/2024") === +new Date(2024, 0, 15)
                tests.a = +new Date("2024-01-15 10:30:00.5 -0500 EST") === Date.UTC(2024, 0, 15, 15, 30, 0, 500)
                tests.a = Date.parse("2024-01-15t10:30:00z") === Date.parse("2024-01-15 10:30:00 +0000 UTC")
                tests.a = isNaN(new Date("soon")) && typeof Date() === "string" && new Date().constructor === Date
                class Day extends Date {} tests.a = new Day(0) instanceof Day && new Day(0) instanceof Date
                tests.a = new Date(2024, 0, 1, 9).toLocaleTimeString("en-US") === "9:00:00 AM"
                const o = {}; Error.captureStackTrace(o); tests.a = typeof o.stack === "string"
                pm.test("a", () => pm.response.to.not.have.jsonSchema({required: ["constructor"]}))
                require("xml2js").parseString("<a><b></a>", (error) => tests.a = error instanceof Error)""");

        assertThat(outcomes).containsOnly("+a");
    }

    /** Runs each line as a request's script, with ¶ for a line break. Gives its error, or its tests as +passed -failed. */
    private List<String> run(String target, String scripts) {
        Project project = new Project(dir);
        List<Object> items = new ArrayList<>();
        for (String line : scripts.lines().toList()) {
            String script = line.replace('¶', '\n');
            String name = "R" + (100 + items.size());
            project.request(name, json(Map.of("url", api.url(), "scripts", Map.of("postResponse", script))));
            Object event = Map.of("listen", "test", "script", Map.of("exec", script));
            items.add(Map.of("name", name, "request", api.url(), "event", List.of(event)));
        }
        List<String> outcomes = project.file(COLLECTION, json(Map.of("info", Map.of("name", "C"), "item", items)))
                .errand("run", target, "--json", "--script-timeout", "0")
                .report()
                .get("results")
                .valueStream()
                .map(BothFormatsTest::outcome)
                .toList();
        assertThat(outcomes).hasSameSizeAs(items);
        return outcomes;
    }

    private static String outcome(JsonNode result) {
        List<String> parts = new ArrayList<>();
        for (JsonNode test : result.get("tests")) {
            String mark = test.get("passed").asBoolean() ? "+" : "-";
            parts.add((test.get("skipped").asBoolean() ? "~" : mark)
                    + test.get("name").asString());
        }
        for (JsonNode error : result.get("scriptErrors")) {
            parts.add(error.asString().split(": ", 2)[1]);
        }
        return String.join(" ", parts);
    }

    private static String json(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }
}
