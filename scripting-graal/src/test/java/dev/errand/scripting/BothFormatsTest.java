package dev.errand.scripting;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.BothFormats;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okio.Buffer;
import okio.BufferedSink;
import okio.GzipSink;
import okio.Okio;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds of a script in a workspace and in a collection alike. */
class BothFormatsTest extends BothFormats {
    @Override
    protected MockResponse answer(RecordedRequest request) {
        Buffer packed = new Buffer();
        try (BufferedSink sink = Okio.buffer(new GzipSink(packed))) {
            sink.writeUtf8("{\"id\":4}" + " ".repeat(992));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return super.answer(request)
                .setBody(packed)
                .setHeader("Content-Encoding", "gzip")
                .addHeader("Set-Cookie", "cart=7; Max-Age=900")
                .addHeader("Set-Cookie", "visit=1");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void aSchemaIsJudgedAloneWhateverCameBefore(String target) {
        String scripts = Stream.of(
                        "$schema: 'http://json-schema.org/schema#'", "$id: 'http://a.test/s'", "title: 'nameless'")
                .flatMap(name -> Stream.of("number", "string").map(type -> """
                        pm.test("t", () => pm.response.to.have.jsonSchema({%s, definitions: {id: {type: "%s"}}, \
                        properties: {id: {$ref: "#/definitions/id"}, next: {$ref: "#"}}}))
                        """.formatted(name, type)))
                .collect(joining());

        assertThat(run(target, scripts + scripts.replace("next", "last")))
                .containsExactly("+t -t ".repeat(6).split(" "));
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
                tests.a = Math.max(...Array(100000).fill(1)) === 1
                const o = {}; Error.captureStackTrace(o); tests.a = typeof o.stack === "string"
                pm.test("a", () => pm.response.to.not.have.jsonSchema({required: ["constructor"]}))
                require("xml2js").parseString("<a><b></a>", (error) => tests.a = error instanceof Error)""");

        assertThat(outcomes).containsOnly("+a");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void theMembersOfTodaysPostmanAreThere(String target) {
        List<String> outcomes = run(target, """
                const {set, replaceIn} = pm.variables; set("a", "1"); tests.a = ["{{a}}"].map(replaceIn)[0] === "1"
                const {set, get} = pm.globals; set("a", "2"); pm.environment.get = null; tests.a = get("a") === "2"
                tests.a = pm.environment.get("none") === undefined && pm.environment.name === undefined
                const {downloadedBytes: n, responseSize} = pm.response; tests.a = responseSize === 1000 && n == pm.response.headers.get("Content-Length")
                const b = require("buffer"); tests.a = b.Blob === Blob && b.File === File && b.atob(b.btoa("a")) === "a" && b.constants.MAX_LENGTH > 0
                const {isUtf8, isAscii} = require("buffer"), e = Buffer.from("é"); tests.a = isUtf8(e) && !isUtf8(e.subarray(1)) && !isAscii(e)
                const from = new Uint16Array([1, 0xffff, 3]), copy = Buffer.copyBytesFrom(from, 1, 1); from[1] = 0; tests.a = copy.toString("hex") === "ffff"
                const before = pm.expect; tests.a = before === require("chai").expect && before === pm.expect
                pm.test("a", () => pm.expect(() => require("chai").expect(1).to.equal(2)).to.throw("expected 1 to equal 2"))""");

        assertThat(outcomes).containsOnly("+a");
    }

    @Test
    void aCollectionHasSugarsMembersBeforeItLoadsAndItsCookiesHaveAnAge() {
        List<String> outcomes = run(COLLECTION, """
                const {dasherize} = ""; tests.a = typeof dasherize === "function" && typeof []["sample"] === "function"
                tests.a = Date.ISO8601_DATE === "{yyyy}-{MM}-{dd}"
                tests.a = pm.cookies.one("cart").maxAge === 900 && pm.cookies.one("visit").maxAge === 0
                const jar = pm.cookies.jar(), url = pm.request.url.toString(); jar.set(url, pm.cookies.one("visit"), () => jar.get(url, "visit", (e, v) => tests.a = v === "1"))""");

        assertThat(outcomes).containsOnly("+a");
    }

    @Test
    void aCollectionsScriptMaySetAnyValueInARowAndTakeTheBodyAway() {
        run(COLLECTION, """
                pm.sendRequest({url: pm.request.url.toString(), method: "POST", header: [{key: "A", value: [1, {}]}], \
                body: {mode: "urlencoded", urlencoded: [{key: "k", value: [1, 2]}, {key: "o", value: {}}]}})""");
        new Project(dir).file(COLLECTION, """
                {"info": {"name": "C"}, "item": [{"name": "R",
                  "request": {"method": "POST", "url": "%s", "header": [{"key": "A", "value": "1"}], "body": {"mode": "raw", "raw": "old"}},
                  "event": [{"listen": "prerequest", "script": {"exec": "pm.request.body = pm.request.headers = null"}}]}]}
                """.formatted(api.url())).errand("run", COLLECTION);

        assertThat(api.seen().subList(1, 3))
                .map(sent -> sent.getHeaders().values("A") + sent.getBody().readUtf8())
                .containsExactly("[1, [object Object]]k=1&k=2&o=", "[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void theVaultHoldsTheSecretsOfTheRun(String target) {
        List<String> outcomes = run(target, """
                tests.a = await pm.vault.get("key") === "s3cret" && await pm.vault.has("key")
                tests.a = await pm.vault.get("plain") === undefined && !await pm.vault.has("none")
                await pm.vault.set("key", "x").catch((e) => tests.a = e.message.includes("cannot be changed"))""", "--secret", "key=s3cret", "--var", "plain=1");

        assertThat(outcomes).containsOnly("+a");
    }
}
