package dev.errand.cli.failures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.Cause;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptCausesTest extends Explained {
    /** An assertion, and its differences. */
    private static final String COMPARISONS = """
            e(j).to.eql({id: 7, customer: {...j.customer, zip: '10115'}}) → $.customer.zip: expected "10115", got "10117"
            e(j.id).to.equal('7') → $: expected "7", got 7
            e(j.nope).to.equal(1) → $: expected 1, got nothing
            e(j).to.deep.include({id: 8, more: 1}) → $.id: expected 8, got 7; $.more: expected 1, got nothing
            e([1, 2]).to.include(3) → $: expected 3, got [1, 2]
            e([3, 1, 4]).to.have.members([1, 2, 3]) → $[*]: expected 2, got nothing; $[2]: expected nothing, got 4
            e(j).to.have.property('id', 8) → $.id: expected 8, got 7
            e(j).to.have.nested.property('customer.zip', '1') → $.customer.zip: expected "1", got "10117"
            e(j.id).to.be.oneOf([1, 2]) → $: expected [1, 2], got 7
            e([1]).to.have.lengthOf(2) → $.length: expected 2, got 1
            e(j.id).to.be.above(9) →
            e(j.id).to.not.equal(7) →
            r.status(201) → status: expected 201, got 200
            r.header('Content-Type', 'a/b') → header Content-Type: expected "a/b", got "application/json"
            r.header('X-None', 'a') → header X-None: expected "a", got nothing
            r.jsonBody('customer.zip', '1') → $.customer.zip: expected "1", got "10117"
            r.jsonBody('none', 1) → $.none: expected 1, got nothing
            r.body({...j, id: 8}) → $.id: expected 8, got 7
            r.jsonSchema({required: ['a'], properties: {id: {type: 'string'}}}) → $.a: expected "a value", got nothing; $.id: expected "string", got 7
            require('assert').deepStrictEqual({a: [1]}, {a: [2]}) → $.a[0]: expected 2, got 1
            e('a\\nb\\nc').to.equal('a\\nx\\nc') → $ line 2: expected "x", got "b"
            e([NaN, undefined, new Date(0)]).to.eql([1, 2, 3]) → $[0]: expected 1, got "[NaN]"; $[1]: expected 2, got "[undefined]"; $[2]: expected 3, got "[Date 1970-01-01T00:00:00.000Z]"
            e(Buffer.from('ab')).to.eql(Buffer.from('ac')) → $[1]: expected 99, got 98
            const o = {}; o.o = o; e(o).to.eql({o: 1}) → $.o: expected 1, got "[Circular]"
            throw Object.assign(Error(), {showDiff: true, expected: {a: 1}, actual: {get a() { throw 1 }}}) → $.a: expected 1, got "[Getter that throws]"
            const a = Array(20000).fill(0); throw Object.assign(Error(), {showDiff: true, expected: {a, b: 2}, actual: {a, b: 1}}) → $.b: expected 2, got 1
            """;

    @ParameterizedTest
    @ValueSource(strings = {".", "c.json"})
    void aComparisonGivesItsDifferencesByPath(String target) {
        List<String[]> rows =
                COMPARISONS.lines().map(line -> line.split(" → ?", -1)).toList();
        inBothFormats("const j = pm.response.json(), e = pm.expect, r = pm.response.to.have;\n"
                + rows.stream()
                        .map(row -> "pm.test('t', () => { " + row[0] + " });\n")
                        .collect(Collectors.joining()));
        List<Cause> causes = causes(target);
        assertThat(causes)
                .map(cause -> cause.differences().stream()
                        .map(String::valueOf)
                        .sorted()
                        .collect(Collectors.joining("; ")))
                .containsExactlyElementsOf(rows.stream()
                        .map(row ->
                                List.of(row[1].split("; ")).stream().sorted().collect(Collectors.joining("; ")))
                        .toList());
        assertThat(causes).map(Cause::place).doesNotHaveDuplicates();
        assertThat(causes.get(0).message()).contains("\"zip\":\"10117\"}} to deeply equal", "\"zip\":\"10115\"");
        assertThat(causes.get(0).actual().get("customer").get("name").text()).isEqualTo("Ada Lovelace");
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "c.json"})
    void aFailureHasItsPlaceInTheUsersFile(String target) {
        project.file("lib.js", "exports.check = (n) => {\n  pm.expect(n).to.equal(1); // module\n};\n");
        inBothFormats("""
                pm.test("plain", () => {
                  pm.expect("a").to.equal("b"); // plain
                });
                pm.test("word", () => pm.expect(1).to.be.true); // word
                pm.test("module", () => require("./lib.js").check(2));
                pm.test("async", async () => {
                  await null;
                  pm.expect(1).to.equal(2); // async
                });
                pm.test("never", (done) => {}); // never
                pm.test("value", () => { throw "text"; }); // value
                tests["entry " + 1] = false; // entry 1
                tests["other"] = true;
                pm.sendRequest(pm.variables.get("base"), (error, response) => {
                  pm.test("callback", () => {
                    pm.expect(response.code).to.equal(1); // callback
                  });
                  setTimeout(() => response.json().a.b, 20); //
                });
                """);
        List<Cause> causes = causes(target);
        assertThat(causes)
                .hasSize(9)
                .allSatisfy(cause -> assertThat(cause.source()).contains(("// " + cause.title()).strip()));
        assertThat(causes)
                .map(cause -> atCaret(cause).substring(0, 5))
                .containsExactlyInAnyOrder(
                        "respo", "equal", "pm.ex", "equal", "equal", "equal", "pm.te", "test(", "tests");
        Cause inModule = causes.stream()
                .filter(cause -> cause.title().equals("module"))
                .findFirst()
                .orElseThrow();
        assertThat(inModule.place().toString()).isEqualTo("lib.js:2:19");
        assertThat(inModule.calls().get(0).file()).isEqualTo(target.equals(".") ? "requests/R.yaml" : target);
    }

    @Test
    void aScriptInAV3FileHasTruePlaces() {
        project.file("v3/.resources/definition.yaml", "$kind: collection\n");
        project.file("v3/A.request.yaml", """
                $kind: http-request
                url: '{{base}}'
                scripts:
                  - type: afterResponse
                    code: |-
                      let a;
                      missing();
                """);
        assertThat(causes("v3")).map(cause -> cause.place().toString()).containsExactly("v3/A.request.yaml:7:7");
    }

    @Test
    void everyStyleOfScalarHasTruePlaces() {
        project.request(
                "A", "url: '{{base}}'\nscripts:\n  postResponse: >\n    let a = 1;\n    let b = 2;\n    missing();\n");
        project.request("B", "url: '{{base}}'\nscripts:\n  preRequest: \"let a = \\\"x\\\";\\n missing();\"\n");
        project.request("C", "url: '{{base}}'\nscripts:\n  postResponse: |\n    let a;\n    throw 'missing';\n");
        assertThat(causes("."))
                .map(cause -> cause.place() + " " + atCaret(cause))
                .containsExactly(
                        "requests/A.yaml:6:5 missing();",
                        "requests/B.yaml:3:33 missing();\"",
                        "requests/C.yaml:5:5 throw 'missing';");
    }
}
