package dev.errand.requestchecks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksTest {
    private static final String ORDER = """
            {"id": 7, "code": "007", "big": 9007199254740993, "price": 1.50, "none": null, "empty": "", "off": false,
             "name": "Zoë 😀", "tags": ["a", "b"], "no": [], "items": [{"sku": "A", "n": 2}, {"sku": "B", "n": 5}]}""";

    private Site site;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        site = new Site(root);
    }

    @AfterEach
    void close() {
        site.close();
    }

    @Test
    void everyOpHolds() throws IOException {
        assertThat(site.tests(
                        ORDER,
                        "{from: status, value: '200'}",
                        "{from: header, path: content-TYPE, op: contains, value: json}",
                        "{from: cookie, path: sid, value: a=b}",
                        "{from: regex, path: '\"id\": (\\d+)', value: 7}",
                        "{from: body, op: matches, value: Zo.}",
                        "{from: time, op: greaterOrEqual, value: 0}",
                        "{path: price, value: 1.5}",
                        "{path: code, op: greater, value: 6.5}",
                        "{path: id, op: less, value: 10}",
                        "{path: id, op: lessOrEqual, value: 7}",
                        "{path: big, op: notEquals, value: 9007199254740992}",
                        "{path: gone, value: ''}",
                        "{path: none, value: null}",
                        "{path: '$.items[?@.n > 2].sku', value: [B]}",
                        "{path: '$..gone', op: exists}",
                        "{path: tags, value: '[\"a\", \"b\"]'}",
                        "{path: 'items[0]', value: {n: 2, sku: A}}",
                        "{path: 'items[0]', op: contains, value: sku}",
                        "{path: tags, op: notContains, value: c}",
                        "{path: id, op: in, value: '6, 7'}",
                        "{path: id, op: notIn, value: [1, 77]}",
                        "{path: none, op: notExists}",
                        "{path: empty, op: notExists}",
                        "{path: 'no', op: isTrue}",
                        "{path: 'off', op: isFalse}",
                        "{path: id, op: type, value: integer}",
                        "{path: none, op: type, value: null}",
                        "{path: name, op: length, value: 5}",
                        "{op: includes, value: {items: [{sku: A}, {n: 5}]}, name: Has both}",
                        "{path: id, value: 8, enabled: false}"))
                .hasSize(29)
                .noneMatch(test -> test.contains("✗"))
                .contains("Status equals 200", "id is at most 7", "Has both");
    }

    @Test
    void aFailureSaysWhatWasFound() throws IOException {
        site.file("order.json", "{\"properties\": {\"id\": {\"type\": \"string\"}}}");
        assertThat(site.tests(
                        ORDER,
                        "{path: $.id, value: 42}",
                        "{path: $.gone, op: exists}",
                        "{path: name, op: greater, value: 1}",
                        "{path: price, op: type, value: integer}",
                        "{path: tags, op: length, value: 3}",
                        "{path: tags, op: includes, value: [a]}",
                        "{path: gone, value: '{{unset}}'}",
                        "{path: '$.{{unset}}', op: notExists}",
                        "{op: schema, value: order.json}",
                        "{op: schema, value: ../order.json}"))
                .containsExactly(
                        "$.id equals 42 ✗ It is \"7\"",
                        "$.gone exists ✗ Nothing was found",
                        "name is greater than 1 ✗ 'Zoë 😀' is not a number",
                        "price has type integer ✗ Its type is number: 1.50",
                        "tags has length 3 ✗ Its length is 2",
                        "tags includes [\"a\"] ✗ It is [\"a\",\"b\"]",
                        "gone equals {{unset}} ✗ {{unset}} is not defined",
                        "$.{{unset}} does not exist ✗ {{unset}} is not defined",
                        "$ fits the schema order.json ✗ `$.id`: integer found, string expected",
                        "$ fits the schema ../order.json ✗ The schema ../order.json is outside the workspace folder."
                                + " Move it into the workspace.");
    }

    @Test
    void aFailureHasItsPlaceAndDifferences() throws IOException {
        site.answers(ORDER).request("a", "checks:\n  - {op: includes, value: {price: 1.5, items: [{n: 3}, {}], x: 1}}");
        Cause cause = site.run().results().get(0).causes().get(0);
        assertThat(cause.place().toString()).endsWith("requests/a.yaml:3:5");
        assertThat(cause.differences())
                .map(Difference::toString)
                .containsExactly("$.items[0].n: expected 3, got 2", "$.x: expected 1, got nothing");
    }

    @Test
    void aBodyThatDoesNotParseFailsWhateverReadsIt() throws IOException {
        assertThat(site.tests("oops", "{path: a, op: notExists}", "{from: xpath, path: /a, op: notExists}"))
                .hasSize(2)
                .allMatch(test -> test.contains("✗ The body can't be read as "));
    }

    @Test
    void xpathUsesTheDocumentsPrefixesAndNoDtd() throws IOException {
        assertThat(site.tests(
                        "<!DOCTYPE o SYSTEM 'missing.dtd'>\n<o xmlns:s='urn:s'><s:i id='1'>a&amp;<![CDATA[<]]></s:i>"
                                + "<s:i>b</s:i><d xmlns='urn:d'>c</d></o>\n",
                        "{from: xpath, path: '//s:i', value: ['a&<', b]}",
                        "{from: xpath, path: '//s:i/@id', value: 1}",
                        "{from: xpath, path: 'count(//s:i)', op: type, value: integer}",
                        "{from: xpath, path: '//_:d', value: c}",
                        "{from: xpath, path: //gone, op: notExists}",
                        "{from: xpath, path: '//t:i', op: notExists}"))
                .hasSize(6)
                .filteredOn(test -> test.contains("✗"))
                .singleElement()
                .asString()
                .startsWith("//t:i does not exist ✗ The XPath is not valid");
    }

    @Test
    void xmlBombsAreRefused() throws IOException {
        StringBuilder bomb = new StringBuilder("<!DOCTYPE a [<!ENTITY e0 'ha'>");
        for (int i = 1; i < 10; i++) {
            bomb.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
        }
        String check = "{from: xpath, path: /a, op: exists}";
        assertThat(site.tests(bomb + "]><a>&e9;</a>", check).get(0)).contains("✗", "No DTD is read");
        assertThat(site.tests("<a>".repeat(1000) + "x" + "</a>".repeat(1000), check))
                .containsExactly("/a exists");
        assertThat(site.tests("<a>".repeat(1001) + "x" + "</a>".repeat(1001), check)
                        .get(0))
                .contains("✗", "depth");
    }

    @Test
    void aRunawayPatternFails() throws IOException {
        assertThat(site.tests("a".repeat(60) + "!", "{from: body, op: matches, value: '^(a+)+\\1$'}")
                        .get(0))
                .contains("✗ The regular expression took more than");
    }

    @Test
    void eventsAreAnArray() throws IOException {
        site.answers("event: a\nid: 1\ndata: {\"n\": 1}\n\nevent: b\ndata: plain\n\n")
                .request(
                        "a",
                        "kind: sse\nchecks: [{value: [{event: a, data: {n: 1}, id: '1'}, {event: b, data: plain, id: '1'}], name: All}]");
        assertThat(Site.tests(site.run().results().get(0))).containsExactly("All");
    }

    @Test
    void theyAddUpFromTheOutsideInAfterScriptsAndTheContract() throws IOException {
        site.answers(ORDER)
                .file("zorvik.yaml", "checks: [{path: id, value: 7, name: root}]")
                .file(
                        "api.json",
                        "{\"openapi\": \"3.1.0\", \"paths\": {\"/\": {\"get\": {\"responses\": {\"200\": {}}}}}}")
                .file(
                        "requests/F/_folder.yaml",
                        "openapi: {spec: api.json}\nchecks: [{path: id, value: 7, name: folder}]")
                .request("F/a", """
                        openapi: {operation: GET /}
                        scripts: {postResponse: 'pm.test("script", () => pm.variables.set("n", [3, 4]))'}
                        checks:
                          - {path: id, value: '= n[0] + vars.n[1]'}
                          - {path: tags, value: [a, '= await Promise.resolve("b")'], name: nested}
                          - {path: id, value: '= nope'}
                          - {path: gone, value: '= vars.nope'}
                        """);
        List<String> tests = Site.tests(site.run().results().get(0));
        assertThat(tests.get(1)).startsWith("Matches the API spec");
        assertThat(tests)
                .containsExactly(
                        "script",
                        tests.get(1),
                        "root",
                        "folder",
                        "id equals = n[0] + vars.n[1]",
                        "nested",
                        "id equals = nope ✗ The expression failed: ReferenceError: nope is not defined",
                        "gone equals = vars.nope ✗ The expression is undefined");
    }

    @Test
    void aCheckThatCannotBeMeantMakesItsFileUnreadable() throws IOException {
        unreadable("{path: id, vaule: 1}", ":3:16: ", "did you mean 'value'?");
        unreadable("{op: equal, value: 1}", ":3:10: ", "did you mean 'equals'?");
        unreadable("{path: id}", ":3:5: ", "has no 'value'");
        unreadable("{path: 'a[', value: 1}", ":3:12: ", "JSONPath is not valid");
        unreadable("{from: xpath, path: 'a[', value: 1}", ":3:25: ", "XPath is not valid");
        unreadable("{from: header, value: 1}", ":3:5: ", "needs a 'path'");
        unreadable("{op: exists, value: false}", ":3:25: ", "notExists");
        unreadable("{op: type, value: int}", ":3:23: ", "integer");
        unreadable("{op: matches, value: '('}", ":3:26: ", "regular expression");
        unreadable("", ":3:", "must be a map");
        assertThat(site.received).isEmpty();
    }

    private void unreadable(String check, String place, String words) throws IOException {
        assertThat(site.tests(ORDER, check).get(0)).contains("The request can't be read", "a.yaml" + place, words);
    }

    @Test
    void theKeyGivesWayToAPlugin() throws IOException {
        site.adapters.add(new Adapter() {
            @Override
            public String id() {
                return "other";
            }

            @Override
            public void register(Registry registry) {
                registry.key(FileKey.request("checks", FileKey.Type.ANY, "Another's."));
            }
        });
        assertThat(site.tests(ORDER, "{mine: true}")).isEmpty();
    }
}
