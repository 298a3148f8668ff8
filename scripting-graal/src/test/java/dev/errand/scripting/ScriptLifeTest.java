package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.Test;

class ScriptLifeTest extends Scripted {
    @Test
    void bothChainsRunFromTheOutsideInAndKnowWhereTheyAre() {
        String say = "console.log(pm.info.eventName, pm.execution.location.current)";
        project.file("zorvik.yaml", "name: Shop\n" + scripts(say, say));
        project.file("requests/Billing/_folder.yaml", scripts(say, say));
        request("Billing/Void", "", say, say + """
                ; same(pm.execution.location, ["Billing", "Void"]);
                same(pm.info, {eventName: "test", requestName: "Void", requestId: "Billing/Void.yaml", iteration, iterationCount: 2});
                """);
        assertThat(console(passes(4, "-n", "2").result(0)))
                .containsExactly(
                        "log: prerequest Shop",
                        "log: prerequest Billing",
                        "log: prerequest Void",
                        "log: test Shop",
                        "log: test Billing",
                        "log: test Void");
    }

    @Test
    void nothingThatAScriptDeclaresOrAssignsReachesTheNext() {
        String clean = """
                same([typeof a, typeof b, typeof c, typeof d, typeof hidden, typeof stuck], Array(6).fill("undefined"));
                same([typeof Date.now, typeof console.log, typeof setTimeout, pm.mine], ["function", "function", "function", undefined]);
                same(this === globalThis, true);
                """;
        request("Leaks", "", """
                var a = 1; function b() {} c = 3; this.d = 4; pm.mine = 5; console.log = null;
                Object.defineProperty(this, "hidden", {value: 1, configurable: true});
                const data = 1, tests = 2; Date = setTimeout = pm = null;
                return; throw 1;
                """, clean);
        request("Sticks", "", "Object.defineProperty(this, 'stuck', {value: 1})", clean);
        passes(6);
    }

    @Test
    void anErrorIsReportedWithItsLineAndWhatCameBeforeStands() {
        post("Throw", "pm.test('kept', () => {}); pm.globals.set('g', 1);\nfunction f() {\n  null.x;\n}\nf();");
        post("Assert", "\npm.expect(pm.globals.get('g')).to.equal(2)");
        post("Text", "throw 'plain'");
        post("Object", "throw {a: 1}");
        post(
                "Timer",
                "setTimeout(() => {\n throw new RangeError('late') }); setTimeout(() => console.log('never'), 1)");
        post("Rejection", "\n\nPromise.reject(new Error('lost'))");
        post("Await", "await 1;\nthrow new TypeError('after')");
        post("Hangs", "await new Promise(() => {}); pm.test('never', () => {})");
        post("Microtask", "queueMicrotask(() => { throw new Error('small') })");
        post("Syntax", "let a;\nlet b = ;");
        post("Stray", "pm.test('a', () => {\n});\n}); pm.test('b', function () {");
        post("Open", "pm.test('a', () => {\n");
        request("Pre", "", "throw new Error('early')", "");
        Outcome outcome = run();
        assertThat(outcome.problems())
                .map(problem -> problem.replace("Post-response script of request ", ""))
                .containsExactly(
                        "'Throw' failed at line 3: TypeError: Cannot read property 'x' of null",
                        "'Assert' failed at line 2: AssertionError: expected 1 to equal 2",
                        "'Text' failed: Uncaught plain",
                        "'Object' failed: Uncaught {\"a\":1}",
                        "'Timer' failed at line 2: RangeError: late",
                        "'Rejection' failed at line 3: Error: lost",
                        "'Await' failed at line 2: TypeError: after",
                        "'Hangs' failed: The script did not finish: it awaits a promise that never settled",
                        "'Microtask' failed at line 1: Error: small",
                        "'Syntax' failed at line 2: SyntaxError: Expected an operand but found ;",
                        "'Stray' failed at line 3: SyntaxError: Unexpected }",
                        "'Open' failed at line 1: SyntaxError: Unexpected end of the script",
                        "Pre: Pre-request script of request 'Pre' failed at line 1: Error: early");
        assertThat(tests(outcome.result(0))).containsExactly("kept: passed");
        assertThat(console(outcome.result(4))).isEmpty();
        assertThat(api.seen()).hasSize(12);
    }

    @Test
    void aScriptsOwnTestsCountUnlessTheyAreATable() {
        post("Var", "var tests = {}; tests['a'] = true; setTimeout(() => tests.b = undefined)");
        post("Const", "const first = 1, tests = []; await 1; tests['c'] = false; return");
        post("Strict", "// Note\n'use strict'; let tests = {}; tests.strict = (function () { return !this })()");
        post("Once", "tests = {}; tests.once = true");
        post("List", "const tests = []; tests.push(0); tests.helper = () => {}");
        post("Table", "const tests = {slow: false}");
        post("Early", "return; const tests = {}");
        Outcome outcome = run();
        assertThat(outcome.report().get("results").valueStream().flatMap(result -> tests(result).stream()))
                .containsExactly(
                        "a: passed",
                        "b: expected undefined to be truthy",
                        "c: expected false to be truthy",
                        "strict: passed",
                        "once: passed");
        assertThat(outcome.problems()).hasSize(2);
    }

    @Test
    void anExpectationThatIsUndefinedByMistakeFails() {
        post("Undefined", """
                pm.test("body", () => pm.response.to.have.body(pm.variables.get("missing")));
                pm.test("jsonBody", () => pm.response.to.have.jsonBody(pm.variables.get("missing")));
                pm.test("schema", () => pm.response.to.have.jsonSchema({properties: {id: undefined}}));
                """);
        assertThat(run().problems())
                .map(problem -> problem.split(":", 2)[0])
                .containsExactly("body", "jsonBody", "schema");
    }

    @Test
    void aMethodOfSugarMayStandAmongSpaces() {
        post("Spaces", "same('a_b'. dasherize (), 'a-b')");
        passes(1);
    }

    @Test
    void testsKeepTheOrderOfDeclarationAndNoneVanishes() {
        post("Tests", """
                tests.old = 1; tests["old failure"] = 0;
                pm.test("slow", () => new Promise((done) => setTimeout(done, 5)));
                pm.test("outer", () => pm.test("inner", () => { throw new TypeError("no") }));
                pm.test("rejects", async () => pm.expect(1, "count").to.be.above(2));
                pm.test("pending", () => new Promise(() => {}));
                pm.test("done", (done) => setTimeout(done));
                pm.test("done with error", (done) => done(new Error("bad")));
                pm.test("done, then throws", (done) => { done(); throw "late" });
                pm.test("forgot", (done) => {});
                pm.test("generator", async function* () { throw 1 });
                pm.test("absent");
                pm.test.skip("skip", () => { throw 1 });
                pm.test("node", () => require("assert").fail("x"));
                """);
        post("Replaced", "tests = {mine: false}");
        Outcome outcome = run();
        assertThat(tests(outcome.result(0)))
                .containsExactly(
                        "slow: passed",
                        "outer: passed",
                        "inner: TypeError: no",
                        "rejects: count: expected 1 to be above 2",
                        "pending: The test did not finish: its promise never settled",
                        "done: passed",
                        "done with error: Error: bad",
                        "done, then throws: Uncaught late",
                        "forgot: The test did not finish: done() was never called",
                        "generator: TypeError: A test cannot be a generator; remove the * after function",
                        "absent: skipped",
                        "skip: skipped",
                        "node: AssertionError: x",
                        "old: passed",
                        "old failure: expected 0 to be truthy");
        assertThat(tests(outcome.result(1))).containsExactly("mine: expected false to be truthy");
    }

    @Test
    void timersRunInOrderAfterMicrotasksAndMayHandleARejectionLate() {
        post("Timers", """
                const seen = [], note = (x) => seen.push(x);
                setTimeout(note, 20, "20"); setTimeout(note, 0, "0"); setImmediate(note, "now");
                clearTimeout(setTimeout(note, 1, "cleared"));
                let ticks = 0; const id = setInterval(() => { note("tick"); if (++ticks === 2) clearInterval(id) }, 4);
                queueMicrotask(() => note("micro"));
                const late = Promise.reject(new Error("a")), awaited = Promise.reject(new Error("b"));
                const started = Date.now();
                await new Promise((done) => setTimeout(done, 30));
                same(Date.now() - started >= 29, true);
                late.catch(() => {});
                try { await awaited } catch {}
                same(seen, ["micro", "0", "now", "tick", "tick", "20"]);
                """);
        passes(2);
    }

    @Test
    void consoleFormatsItsArguments() {
        post("Console", """
                const loop = {n: 1}; loop.self = loop;
                console.log("a", 1, null, undefined, [1, {b: "c"}], loop, new TypeError("t"), function named() {}, 2n);
                console.info("%s has %d or %i, %f, %j, 100%%", "Ada", "3", 4.9, 1.5, {a: 1}, "more");
                console.warn("%s alone"); console.error("%s %s", 1); console.dir({}); console.trace("t"); console.clear();
                """);
        assertThat(console(passes(0).result(0)))
                .containsExactly(
                        "log: a 1 null undefined [1,{\"b\":\"c\"}] {\"n\":1,\"self\":\"[Circular]\"} TypeError: t [Function: named] 2",
                        "info: Ada has 3 or 4, 1.5, {\"a\":1}, 100% more",
                        "warn: %s alone",
                        "error: 1 %s",
                        "log: {}",
                        "debug: t");
    }

    @Test
    void scriptsChooseAndSkipRequests() {
        request("First", "", "pm.execution.setNextRequest('Second')", "postman.setNextRequest('Third')");
        post("Second", "");
        request("Third", "", "pm.execution.skipRequest(); console.log('goes on')", "");
        post("Fourth", "pm.execution.skipRequest(); pm.execution.setNextRequest(null)");
        post("Fifth", "");
        Outcome outcome = passes(0);
        assertThat(outcome.each("name")).containsExactly("First", "Third", "Fourth");
        assertThat(outcome.each("skipped")).containsExactly("false", "true", "false");
        assertThat(console(outcome.result(1))).containsExactly("log: goes on");
    }

    @Test
    void aConditionMayEndInASemicolonOrACommentOrBeAPromise() {
        String repeat = "settings: {repeat: {timeoutMs: 0, condition: '%s'}}";
        request("Semicolon", repeat.formatted("pm.response.code === 200; "), "", "");
        request("Comment", repeat.formatted("true // always"), "", "");
        request("Await", repeat.formatted("await Promise.resolve(1)"), "", "");
        request("Promise", repeat.formatted("Promise.resolve(false)"), "", "");
        request("Broken", repeat.formatted("pm.response.code ==="), "", "");
        Outcome outcome = run();
        assertThat(outcome.each("passed")).containsExactly("true", "true", "true", "false", "false");
        assertThat(outcome.problems()).last().asString().endsWith("SyntaxError: Unexpected end of the condition");
    }

    @Test
    void lanesShareParsedCodeButNoState() {
        post("Lane", """
                same([typeof mine, require("querystring").stringify({n: iteration})], ["undefined", "n=" + iteration]);
                mine = iteration;
                await new Promise((done) => setTimeout(done, 2));
                same(mine, pm.info.iteration);
                """);
        passes(24, "-n", "12", "--parallel", "4");
    }

    @Test
    void whatIsNotSupportedSaysSo() {
        post("Missing", """
                fails(() => pm.datasets, "pm.datasets is not supported in errand");
                fails(() => pm.require("@team/tools"), "Cannot find module '@team/tools'. Save it as packages/@team/tools.js, or install it in node_modules");
                same([pm.message, pm.connection], [undefined, undefined]);
                """);
        passes(3);
    }
}
