package dev.errand.scripting;

import static dev.errand.scripting.SessionTest.fake;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.load.Dialect;
import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Script;
import dev.errand.model.Variables;
import dev.errand.plugin.Cancellation;
import dev.errand.report.TestResult;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptPhase;
import dev.errand.script.ScriptSession;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A library takes a second or so to load, which a run of everyday scripts must not pay. */
class CommonScriptsTest {
    /** errand's own bundles are smaller, and the libraries that matter are larger. */
    private static final int HEAVY_CHARACTERS = 30_000;

    private static final String BEFORE = """
            pm.variables.set("id", 7);
            pm.environment.set("token", btoa("a:" + pm.globals.get("secret")));
            pm.request.headers.upsert({ key: "X-Call", value: pm.request.method + pm.request.url.toString() });
            console.log("sending", { id: 7 });
            """;

    private static final String AFTER = """
            var order = pm.response.json();
            pm.test("status", () => pm.response.to.have.status(200));
            pm.test("words", () => pm.response.to.be.ok.and.json);
            pm.test("header", () => pm.response.to.have.header("Content-Type"));
            pm.test("type", () => pm.expect(pm.response.headers.get("content-type")).to.include("json"));
            pm.test("time", () => pm.expect(pm.response.responseTime).to.be.below(500));
            pm.test("id", () => pm.expect(order).to.have.property("id", 7));
            pm.test("rows", () => pm.expect(order.rows.map((row) => row.sku)).to.be.an("array").and.eql(["A1"]));
            pm.test("path", () => pm.response.to.have.jsonBody("rows[0].sku", "A1").and.not.have.jsonBody("error"));
            pm.test("no body", () => pm.expect(pm.request.body?.raw).to.not.be.ok);
            pm.collectionVariables.set("order", order);
            tests["legacy"] = responseCode.code === 200 && JSON.parse(responseBody).id === 7;
            """;

    private final List<TestResult> results = new ArrayList<>();

    @Test
    void everydayScriptsLoadNoLibraryInEitherSandbox() {
        for (String sandbox : List.of("workspace", "postman")) {
            results.clear();
            assertThat(heavyBundles(sandbox, AFTER)).as(sandbox).isEmpty();
            assertThat(results).hasSize(10).allMatch(TestResult::passed);
        }
    }

    @Test
    void aFailedAssertionLoadsChai() {
        assertThat(heavyBundles("workspace", "pm.test('t', () => pm.expect(1).to.equal(2))"))
                .containsExactly("expect/lazy/chai");
    }

    @Test
    void lodashAndXml2jsLoadNothingElse() {
        assertThat(heavyBundles("workspace", "_.cloneDeep([{}]); require('xml2js').parseString('<a/>', () => {})"))
                .containsExactlyInAnyOrder("libraries/modules/lodash", "libraries/modules/xml2js");
    }

    @Test
    void aSchemaThatHoldsLoadsOnlyAjv() {
        String script = "pm.response.to.have.jsonSchema({required: ['id']})";
        assertThat(heavyBundles("workspace", script)).containsExactly("libraries/lazy/ajv");
        assertThat(heavyBundles("postman", script)).containsExactly("postman/modules/ajv");
    }

    @Test
    void theUsualMembersOfPostmansModelLoadNothingElse() {
        assertThat(heavyBundles("postman", """
                const {url, headers} = pm.request;
                url.query.add({key: "a", value: "1"});
                pm.request.update({body: {mode: "raw", raw: "{}", options: {raw: {language: "json"}}}});
                pm.request.authorizeUsing("bearer", [{key: "token", value: "t"}]);
                pm.request.removeQueryParams("a");
                JSON.stringify([pm.request, url.getPathWithQuery(), url.query.toObject(), headers.all(), pm.response.headers.toObject()]);
                """)).containsExactly("libraries/modules/postman-collection");
    }

    private List<String> heavyBundles(String sandbox, String after) {
        Bundles.SOURCES.clear();
        try (GraalEngine engine = new GraalEngine();
                ScriptSession session = engine.open(
                        fake(Dialect.class, Map.of("sandbox", args -> sandbox, "variableTypes", args -> Map.of())))) {
            assertThat(session.run(call(BEFORE, ScriptPhase.PRE_REQUEST))).isEqualTo(ScriptOutcome.DONE);
            assertThat(session.run(call(after, ScriptPhase.POST_RESPONSE))).isEqualTo(ScriptOutcome.DONE);
        }
        return Bundles.SOURCES.values().stream()
                .filter(source -> source.getLength() > HEAVY_CHARACTERS)
                .map(source -> source.getName())
                .toList();
    }

    private ScriptCall call(String source, ScriptPhase phase) {
        Response response = Response.builder(200)
                .reason("OK")
                .headers(Headers.NONE.plus("Content-Type", "application/json"))
                .body("{\"id\":7,\"rows\":[{\"sku\":\"A1\"}]}".getBytes(UTF_8))
                .build();
        Fields fields = Fields.verbatim(Node.of(Map.of("method", "GET", "url", "http://shop.test/")));
        Send send = fake(
                Send.class,
                Map.of(
                        "reading", args -> null,
                        "cancellation", args -> fake(Cancellation.class, Map.of("isCancelled", none -> false)),
                        "fields", args -> fields,
                        "levels", args -> List.of(fields),
                        "log", args -> null));
        return fake(
                ScriptCall.class,
                Map.ofEntries(
                        entry("script", args -> Script.at(source, Position.UNKNOWN)),
                        entry("phase", args -> phase),
                        entry("timeLimit", args -> Duration.ZERO),
                        entry("variables", args -> fake(Variables.class, Map.of("get", a -> null, "set", a -> null))),
                        entry("send", args -> send),
                        entry("sent", args -> null),
                        entry("edit", args -> null),
                        entry("response", args -> response),
                        entry("test", args -> results.add((TestResult) args[0]))));
    }
}
