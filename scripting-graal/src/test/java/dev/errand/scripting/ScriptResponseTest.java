package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import org.junit.jupiter.api.Test;

class ScriptResponseTest extends Scripted {
    @Test
    void theResponseHasEveryMember() {
        request("Json", "", "same(pm.response, undefined)", """
                const r = pm.response;
                r.json().id = 8;
                same([r.code, r.status, r.reason(), r.json().id, r.events, r.responseTime > 0], [200, "OK", "OK", 7, undefined, true]);
                same([r.headers.get("x-tag"), r.headers.toObject()["X-Tag"], r.responseSize], ["a", "b", r.text().length]);
                same(r.size(), {body: 55, header: 72, total: 127});
                same(r.contentInfo(), {mimeType: "application", mimeFormat: "json", charset: "utf8", fileExtension: "json", fileName: "response.json"});
                same(Object.keys(JSON.parse(JSON.stringify(r))), ["code", "status", "header", "body"]);
                """);
        request("Bytes", "url: '{{base}}/bytes'", "", """
                same([pm.response.text().slice(0, 4), pm.response.stream.toString("hex")], ["café", "636166e900010203ff"]);
                same([pm.response.contentInfo().charset, pm.response.contentInfo().fileName], ["iso-8859-1", "a b.csv"]);
                pm.test("json", () => pm.expect(() => pm.response.json()).to.throw(SyntaxError, /^pm.response.json\\(\\): the response body is not valid JSON \\(.+\\)$/));
                """);
        request("Bare", "url: '{{base}}/bare'", "", "same(pm.response.status, 'Created')");
        passes(10);
    }

    @Test
    void aBodyThatIsReadOftenStaysFreshAndHeedsAReviverAndAReplacedParser() {
        post("Often", """
                const r = pm.response, {parse} = JSON;
                const ids = Array.from({length: 100}, () => r.json().id++);
                same([...new Set(ids), r.json(), r.json((key, value) => key === "id" ? 8 : value).id], [7, parse(r.text()), 8]);
                JSON.parse = () => "mine";
                const replaced = r.json();
                JSON.parse = parse;
                same(replaced, "mine");
                """);
        passes(2);
    }

    @Test
    void scriptsSeeAllOfALargeBody() {
        String script = "same([pm.response.text().length, pm.response.stream.length], [2 ** 24 + 1, 2 ** 24 + 1])";
        request("Large", "url: '{{base}}/large/16777217'", "", script);
        assertThat(console(passes(1).result(0))).isEmpty();
    }

    @Test
    void aSchemaCountsOwnPropertiesOnlyAndIgnoresWhatStandsBesideAReference() {
        post("Schemas", """
                const fits = (data, ...given) => {
                  try { return !!pm.expect(data).to.have.jsonSchema(...given) } catch (e) { if (e.name !== "AssertionError") throw e }
                  return false;
                };
                same([fits({}, {required: ["constructor"]}), fits({constructor: 1}, {required: ["constructor"]})], [false, true]);
                same(fits({}, {properties: {toString: {type: "string"}}, dependencies: {valueOf: ["a"]}}), true);
                const beside = {definitions: {n: {type: "number"}}, items: {$ref: "#/definitions/n", type: "string", maximum: 1}};
                same([fits([5], beside), fits(["5"], beside), fits([5], beside, {verbose: true})], [true, false, true]);
                same(beside.items.type, "string");
                same([fits(1, {$id: "http://x.test/a", type: "number"}), fits(1, {$id: "http://x.test/a", type: "string"})], [true, false]);
                """);
        passes(5);
    }

    @Test
    void responseAssertionsThatHoldPass() {
        post("Holds", """
                const r = pm.response;
                pm.test("all", () => {
                  r.to.have.status(200).and.status("OK").and.statusCode(200).and.statusReason("OK").and.statusCodeClass(2);
                  r.to.be.ok.and.success.and.json.and.withBody.and.a.postmanResponse.and.a.postmanRequestOrResponse;
                  r.to.not.be.error; r.to.not.be.notFound; pm.expect(r).to.be.ok; pm.expect(pm.request).to.be.a.postmanRequest;
                  r.to.have.header("x-tag").and.header("X-Tag", "a"); r.to.not.have.header("X-Tag", "b"); r.to.not.have.header("Z", "b");
                  r.to.have.body().and.body(r.text()).and.body(/B7/).and.body(r.json());
                  r.to.have.jsonBody().and.jsonBody("note").and.jsonBody("rows[1].sku", "B7").and.jsonBody(r.json());
                  r.to.have.responseTime.below(60000); r.to.have.responseSize(127); r.to.have.responseSize.above(100);
                  r.to.have.jsonSchema({required: ["id"]}); pm.expect("a@b.example").to.have.jsonSchema({format: "email"});
                });
                """);
        passes(1);
    }

    @Test
    void responseAssertionsThatFailSayWhy() {
        post("Json", """
                const r = pm.response, says = (f, m) => fails(f, "expected " + m);
                says(() => r.to.have.status(201), "response to have status code 201 but got 200");
                says(() => r.to.not.have.status(200), "response to not have status code 200");
                says(() => r.to.have.status("Gone"), "response to have status reason 'Gone' but got 'OK'");
                says(() => r.to.be.rateLimited, "response code to be 429 but found 200");
                says(() => r.to.not.be.ok, "response code to not be 200");
                says(() => r.to.be.clientError, "response code to be 4XX but found 200");
                says(() => r.to.be.error, "response code to be 4XX or 5XX but found 200");
                says(() => r.to.have.header("Z"), "response to have header with key 'Z'");
                says(() => r.to.have.header("X-Tag", "b"), "'X-Tag' response header to be 'b' but got 'a'");
                says(() => r.to.not.be.withBody, "response to not have content in body");
                says(() => r.to.have.body(/C9/), "response body to match /C9/");
                says(() => r.to.have.jsonBody({id: 1}), "response body json to equal { id: 1 } but got { id: 7, …(2) }");
                says(() => r.to.not.be.json, "response body not to be a valid json");
                says(() => r.to.have.jsonBody("rows[2].sku"), "{ id: 7, …(2) } to have property 'rows[2].sku'");
                says(() => r.to.have.jsonBody("id", "7"), "response body json at 'id' to equal '7' but got 7");
                says(() => r.to.have.responseSize(1), "response size to be 1 but got 127");
                says(() => r.to.have.jsonSchema({required: ["x"], properties: {id: {type: "string"}}}),
                  "data to satisfy schema but found following errors: \\ndata must have required property 'x', data/id must be string");
                fails(() => pm.expect(5).to.have.status(200), "expecting a postman response object but got 5");
                fails(() => pm.expect(r, "why").to.be.accepted, "why: expected response code to be 202 but found 200");
                fails(() => pm.expect(1).to.be.ture, 'Invalid Chai property: ture. Did you mean "true"?');
                fails(() => pm.expect.fail("stop"), "stop");
                """);
        request("Page", "url: '{{base}}/page'", "", """
                fails(() => pm.response.to.have.body("x"), "expected response body to equal 'x' but got '<p>#{this} is gone</p>'");
                for (const f of [() => pm.response.to.be.json, () => pm.response.to.not.have.jsonBody("a"), () => pm.response.to.have.jsonSchema({})]) {
                  pm.test("not JSON", () => pm.expect(f).to.throw("expected response body to be a valid json but got error "));
                }
                """);
        passes(25);
    }

    @Test
    void verboseOutputShowsWhereADeepComparisonDiffers() {
        post("Diff", "pm.test('rows', () => pm.expect(pm.response.json().rows).to.eql([{sku: 'A1'}, {sku: 'C9'}]))");
        Outcome outcome = project.run("--var", "base=" + api.url(), "--verbose");
        assertThat(outcome.out() + outcome.err())
                .contains("$[1].sku: expected \"C9\", got \"B7\"")
                .doesNotContain("$[0]");
    }
}
