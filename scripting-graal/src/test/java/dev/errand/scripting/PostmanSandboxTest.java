package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** What the recordings of newman cannot show. */
class PostmanSandboxTest {
    private final Api api = new Api(request -> new MockResponse().setStatus("HTTP/1.1 200 Fine"));

    @TempDir
    Path dir;

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void globalsAndChangedTypesLastForAUnitAndNoLonger() {
        String script = """
                seen = (globalThis.seen ?? 0) + 1;
                pm.collectionVariables.set("text", 1);
                pm.test(seen + " " + typeof pm.collectionVariables.get("text"));
                pm.collectionVariables.unset("text");""";

        assertThat(testNames(run(script, "-n", "2"))).containsExactly("1 string", "2 number");
        assertThat(testNames(run(script, "-n", "2", "--parallel", "1"))).containsExactly("1 string", "1 string");
    }

    @Test
    void aStatusWordWantsItsReasonPhraseToo() {
        Outcome outcome = run("""
                pm.test("word", () => pm.response.to.be.ok);
                pm.test("negated", () => pm.response.to.not.be.ok);
                pm.test("code", () => pm.response.to.have.status(200));""");

        assertThat(outcome.problems())
                .containsExactly(
                        "word: expected response to have status reason 'OK' but got 'FINE'",
                        "negated: expected response to not have status code 200");
    }

    @Test
    void aFalseConditionOrAGeneratorIsNoPass() {
        Outcome outcome = run("""
                pm.test("true", pm.response.code === 200);
                pm.test("false", pm.response.code === 201);
                pm.test("generator", function* () { pm.response.to.have.status(201); });""");

        assertThat(outcome.problems())
                .containsExactly(
                        "false: The test was given false in place of a function; write pm.test(\"name\", () => { … })",
                        "generator: TypeError: A test cannot be a generator; remove the * after function");
    }

    @Test
    void aRejectionThatNothingHandlesFailsTheRequestAtItsLine() {
        Outcome outcome = run("""
                "use strict"; var responseCode = responseCode.code;
                Promise.resolve().then(() => pm.expect(responseCode).to.equal(201));""");

        assertThat(outcome.code()).isOne();
        assertThat(outcome.problems())
                .singleElement()
                .asString()
                .endsWith("line 2: AssertionError: expected 200 to equal 201");
    }

    @Test
    void aLegacyNameMayBeAConstantHereAndAVariableThere() {
        Outcome outcome = run("""
                const first = 1, data = 2;
                function inner() { var data = 3; return data; }
                pm.test([first, data, inner()].join());""");

        assertThat(testNames(outcome)).containsExactly("1,2,3");
    }

    @Test
    void aLegacyNameKeepsItsValueHoweverItIsDeclaredAgain() {
        Outcome outcome =
                run("var\tresponseCode = responseCode.code, iteration; pm.test(responseCode + ' ' + iteration)");

        assertThat(testNames(outcome)).containsExactly("200 0");
    }

    @Test
    void failuresBeforeAndAfterAScriptDeclaresItsOwnTestsBothCount() {
        Outcome outcome = run("tests.before = false; var tests = {}; tests.after = responseCode.code === 201;");

        assertThat(outcome.problems())
                .containsExactly("before: expected false to be truthy", "after: expected false to be truthy");
    }

    @Test
    void helperCodeFromAVariableHasSugar() {
        String helper = "helper=pm.test([1, 2].last() + 'ab'.capitalize())";

        assertThat(testNames(run("eval(globals.helper)", "--global-var", helper)))
                .containsExactly("2Ab");
    }

    @Test
    void aSchemaWithAnUndefinedPartIsRefused() {
        Outcome outcome =
                run("pm.test('t', () => pm.expect({id: 1}).to.have.jsonSchema({properties: {id: undefined}}))");

        assertThat(outcome.problems()).singleElement().asString().contains("schema is invalid");
    }

    @Test
    void anExpectedBodyThatIsUndefinedIsRefused() {
        Outcome outcome = run("pm.test('t', () => pm.response.to.not.have.body(pm.variables.get('missing')))");

        assertThat(outcome.problems()).containsExactly("t: TypeError: The argument of body() is undefined");
    }

    @Test
    void theCommandLineOutranksAnObjectThatAScriptSets() {
        Outcome outcome = run("pm.variables.set('a', {}); pm.test(pm.variables.get('a'));", "--var", "a=fixed");

        assertThat(testNames(outcome)).containsExactly("fixed");
    }

    private static List<String> testNames(Outcome outcome) {
        assertThat(outcome.problems()).isEmpty();
        return outcome.report()
                .get("results")
                .valueStream()
                .flatMap(result -> result.get("tests").valueStream())
                .map(test -> test.get("name").asString())
                .toList();
    }

    private Outcome run(String script, String... options) {
        Object event = Map.of("listen", "test", "script", Map.of("exec", script));
        Object collection = Map.of(
                "info", Map.of("name", "Sandbox"),
                "variable", List.of(Map.of("key", "text", "value", "", "type", "string")),
                "item", List.of(Map.of("name", "One", "request", api.url(), "event", List.of(event))));
        return new Project(dir)
                .file("one.json", JsonMapper.shared().writeValueAsString(collection))
                .errand(Stream.concat(Stream.of("run", "one.json", "--json"), Stream.of(options))
                        .toArray(String[]::new));
    }
}
