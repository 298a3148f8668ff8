package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptLimitsTest extends Scripted {
    private static final String GOES_ON = "pm.test('goes on', () => { if (typeof left !== 'undefined') throw 1 })";

    private static List<String> details(Outcome outcome) {
        return outcome.problems().stream()
                .map(problem -> problem.substring(problem.indexOf(": ") + 2))
                .toList();
    }

    @Test
    void everyKindOfEndlessScriptIsStoppedAndTheRunGoesOn() {
        List<String> scripts = List.of(
                "left = 1; pm.test('before', () => {}); for (;;) try { for (;;); } catch {}",
                "pm.test('loops', () => { for (;;); })",
                "for (;;) try { for (;;); } finally { continue }",
                "const again = () => Promise.resolve().then(again); again(); for (;;);",
                "setInterval(() => {}, 1)",
                "setTimeout(() => {}, 1e9)",
                "/^(a+)+\\1$/.test('a'.repeat(60) + '!')",
                "pm.expect(Array(2 ** 32 - 1)).to.eql(Array(2 ** 32 - 1))",
                "throw { toJSON() { for (;;); } }");
        for (int i = 0; i < scripts.size(); i++) {
            post("Endless " + i, scripts.get(i));
            post("After " + i, GOES_ON);
        }
        Outcome outcome = run("--script-timeout", "300");
        assertThat(details(outcome))
                .hasSameSizeAs(scripts)
                .containsOnly("The script took longer than 300 ms and was stopped");
        assertThat(outcome.summary().get("testsPassed").asInt()).isEqualTo(scripts.size() + 1);
    }

    @Test
    void runawayRecursionIsARangeErrorAndRunawayAllocationIsStopped() {
        post("Caught", "const f = () => f() + 1; try { f() } catch (error) { console.log(error.name) }");
        post("Recursion", "const f = () => f() + 1; f()");
        post("Allocation", "left = []; for (;;) left.push(new Uint8Array(2 ** 22))");
        post("One piece", "new ArrayBuffer(2 ** 31 - 100)");
        post("In Java", "try { CryptoJS.PBKDF2('a', 'b', {keySize: 4e8}) } catch {}");
        post("Nested", "[".repeat(200_000));
        post("After", GOES_ON);
        Outcome outcome = run();
        assertThat(console(outcome.result(0))).containsExactly("log: RangeError");
        assertThat(details(outcome))
                .containsExactly(
                        "RangeError: Maximum call stack size exceeded",
                        "The script ran out of memory and was stopped",
                        "The script ran out of memory and was stopped",
                        "The script ran out of memory and was stopped",
                        "SyntaxError: The script is nested too deeply");
        assertThat(tests(outcome.result(6))).containsExactly("goes on: passed");
    }

    @Test
    void recursionThroughATestFailsThatTest() {
        post("Tests", "const f = () => pm.test('t', f); f()");
        assertThat(details(run())).containsExactly("RangeError: Maximum call stack size exceeded");
    }

    @Test
    void aHundredThousandTestsAreKeptAndOneMoreIsAnError() {
        post("Tests", "for (let i = 0; i <= 100000; i++) pm.test('t', () => {})");
        Outcome outcome = run();
        assertThat(outcome.summary().get("testsPassed").asInt()).isEqualTo(100_000);
        assertThat(details(outcome)).containsExactly("The script declared more than 100000 tests and was stopped");
    }

    @Test
    void aLongErrorIsCut() {
        post("Long", "for (const n of [10240, 10241]) pm.test('t', () => pm.expect.fail('x'.repeat(n)))");
        assertThat(details(run())).containsExactly("x".repeat(10_240), "x".repeat(10_240) + "… (truncated)");
    }

    @Test
    void scriptsHaveNoWayOutOfTheSandbox() {
        project.file("secret.mjs", "export default 1");
        post("Closed", """
                const names = "Java Packages java Polyglot Graal load loadWithNewGlobal print read readFully quit exit process fetch XMLHttpRequest hostFunction";
                same(names.split(" ").filter((name) => name in globalThis), []);
                same(await import(%s).then(() => "read", () => "refused"), "refused");
                const error = await pm.sendRequest("ftp://127.0.0.1/").catch((error) => error);
                same([error instanceof Error, error.getClass], [true, undefined]);
                """.formatted("'" + project.dir().resolve("secret.mjs").toUri() + "'"));
        passes(3);
    }
}
