package dev.errand.cli.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.Test;

class ContractChecksTest extends ContractCases {
    @Test
    void openApi30SchemasAreReadInTheirDialect() {
        String order = "{$ref: '#/components/schemas/Order', minProperties: 9}";
        body(order, "{\"lines\": [{\"sku\": \"a\"}], \"note\": null, \"parent\": {\"lines\": []}}", PASSED);
        body(order, "{\"lines\": [{\"sku\": \"a\"}, {}, {\"sku\": 3}], \"a b\": 1}", """
                `$.lines[1]` is missing the required field `sku`
                `$.lines[2].sku`: integer found, string expected
                `$["a b"]` is not in the spec""");
        body("{type: string}", "null", "`$`: null found, string expected");
        body("{type: string, nullable: true}", "1", "`$`: integer found, string expected");
        body("{nullable: true, allOf: [{$ref: '#/components/schemas/Order'}]}", "null", PASSED);
        body("{allOf: [{$ref: '#/components/schemas/Order'}, {required: [password]}]}", "{\"lines\": []}", PASSED);
        body("{minimum: 1, exclusiveMinimum: true}", "1", "`$`: must have an exclusive minimum value of 1");
        body("{maximum: 1, exclusiveMaximum: false}", "1", PASSED);
        body("{type: integer, enum: [2]}", "2.0", PASSED);
        body("{multipleOf: 0.01}", "19.99", PASSED);
        body("{enum: [no, 2020-01-01]}", "\"no\"", PASSED);
        body("{enum: [a]}", "\"b\"", "`$`: \"b\" is not one of the documented values");
        body("{type: string, format: uuid}", "\"no uuid\"", PASSED);
        body("{pattern: '^a$'}", "\"a\\n\"", "`$`: does not match the regex pattern ^a$");
        body("{maxLength: 1}", "\"😀\"", PASSED);
        body("{uniqueItems: true}", "[1, 1]", "`$`: must have only unique items in the array");
        body("{oneOf: [{}, {}]}", "{}", "`$`: must be valid to one and only one schema, but 2 are valid");
        body("{}", "", "The body is empty, but the spec documents one");
        body("{}", "{\"a\": 1} x", "The body is not valid JSON (");
        assertVerdicts("""
                openapi: 3.0.3
                components:
                  schemas:
                    Secret: {type: string, writeOnly: true}
                    Order:
                      type: object
                      required: [lines, password]
                      properties:
                        lines: {type: array, items: {required: [sku], properties: {sku: {type: string}}}}
                        note: {type: string, nullable: true}
                        password: {$ref: '#/components/schemas/Secret'}
                        parent: {$ref: '#/components/schemas/Order'}
                      additionalProperties: false
                """);
    }

    @Test
    void openApi31SchemasAreJsonSchema() {
        String name = "$ref: '#/components/schemas/Name'";
        body("{type: [string, 'null']}", "null", PASSED);
        body("{type: string, nullable: true}", "null", "`$`: null found");
        body("{" + name + ", maxLength: 1}", "\"ab\"", "`$`: must be at most 1");
        body("{exclusiveMaximum: 1}", "1", "`$`: must have an exclusive maximum");
        body("{prefixItems: [{const: 1}], items: false}", "[1, 2]", "`$`: index '1' is not defined");
        body(
                "{allOf: [{properties: {a: true}}], unevaluatedProperties: false}",
                "{\"a\": 1, \"b\": 2}",
                "`$.b` is not in the spec");
        body("{if: {required: [a]}, then: {required: [b]}}", "{\"a\": 1}", "`$` is missing the required field `b`");
        body("{$ref: '#name'}", "1", "`$`: integer found");
        body("{$ref: 'https://shop.test/tree'}", "[[1]]", "`$[0][0]`: integer found, array expected");
        assertVerdicts("""
                openapi: 3.1.0
                components:
                  schemas:
                    Name: {$anchor: name, type: string}
                    Tree:
                      $id: https://shop.test/tree
                      $dynamicAnchor: node
                      $ref: '#/$defs/list'
                      $defs: {list: {type: array, items: {$dynamicRef: '#node'}}}
                """);
    }

    @Test
    void theEntryIsChosenByStatusAndTheSchemaByMediaType() {
        String text = "{schema: {type: string}}";
        String entries =
                "{x-note: {}, 404: {}, 4xx: {$ref: '#/components/responses/Problem'}, 200: {content: {'*/*': {}, "
                        + "'application/json; charset=utf-8': " + text
                        + ", application/hal+json: {schema: {type: array}}}}}";
        operation(entries, Api.json("1").setResponseCode(404), PASSED);
        operation(
                entries,
                Api.json("1").setResponseCode(409).setHeader("Content-Type", "application/problem+json"),
                "`$`: integer found, object expected");
        operation(
                entries,
                Api.json("1").setResponseCode(500),
                "Status 500 is not documented (documented: 404, 4xx, 200)");
        operation(
                entries,
                Api.json("1").setHeader("Content-Type", "Application/HAL+json; v=1"),
                "`$`: integer found, array");
        operation(entries, Api.json("1").setHeader("Content-Type", "application/json"), "`$`: integer found, string");
        operation(entries, Api.json("<p>").setHeader("Content-Type", "text/html"), PASSED);
        operation("{default: {content: {'*/*': " + text + "}}}", new MockResponse().setBody("1"), "`$`: integer found");
        operation("{}", Api.json("1"), "specs/api.yaml documents no responses for GET /7");

        Outcome outcome = assertVerdicts("""
                openapi: 3.0.0
                x-base: &base {description: shared, content: {application/problem+json: {schema: {type: object}}}}
                components: {responses: {Problem: {<<: *base, description: own}}}
                """);

        assertThat(outcome.result(0).at("/tests/0/name").asString()).isEqualTo("Matches the API spec (GET /0 → 404)");
        assertThat(outcome.result(0).get("passed").asBoolean()).isTrue();
    }

    @Test
    void swagger2InJsonSavedOnWindowsIsRead() {
        project.file("requests/Api/_folder.yaml", "openapi: {spec: specs/api.json}")
                .file("specs/api.json", "\uFEFF" + """
                {"swagger": "2.0",
                \t"paths": {"/pets/{id}": {"get": {"responses": {"200": {"$ref": "#/responses/Pet"}, "206": {"schema": {"type": "file"}}}}}},
                \t"responses": {"Pet": {"schema": {"$ref": "#/definitions/a~1Pet%20%C2%AB1%C2%BB"}}},
                \t"definitions": {"a/Pet «1»": {"properties": {"id": {"type": "integer", "x-nullable": true}}}}}
                """.replace("\n", "\r\n"));
        request("GET /pets/{id}", Api.json("{\"id\": null}"), PASSED);
        request(
                "get /pets/{id}",
                new MockResponse().setBody("{\"id\": \"x\"}").setHeader("Content-Type", "text/plain"),
                "`$.id`: string");
        request("GET /pets/{id}", new MockResponse().setResponseCode(206).setBody("bytes"), PASSED);
        request(
                "GET /pet/{id}",
                Api.json("{}"),
                "specs/api.json has no operation GET /pet/{id} (did you mean 'GET /pets/{id}'?)");
        assertVerdicts("");
    }

    @Test
    void referencesReachOtherFilesOfTheWorkspaceAndNothingElse() throws IOException {
        Files.writeString(dir.resolve("outside.yaml"), "type: object");
        project.file("specs/parts/pet.yaml", "Pet: {properties: {id: {$ref: 'id.json'}}}")
                .file("specs/parts/id.json", "{\"type\": \"integer\"}");
        Files.createSymbolicLink(project.dir().resolve("specs/link.yaml"), dir.resolve("outside.yaml"));
        body("{$ref: 'parts/pet.yaml#/Pet'}", "{\"id\": true}", "`$.id`: boolean found");
        body("{$ref: '../../outside.yaml'}", "{}", "The OpenAPI document ../../outside.yaml is outside the workspace");
        body("{$ref: 'link.yaml'}", "{}", "The OpenAPI document link.yaml is outside the workspace");
        body("{$ref: '" + api.url() + "/0'}", "{}", "The reference '" + api.url() + "/0' in api.yaml is not fetched");
        body("{$ref: '#/x/Half'}", "{}", "The reference '#/nothing' in api.yaml points to nothing");
        body("{items: {$ref: '#/x/Half'}}", "{}", "The reference '#/nothing' in api.yaml points to nothing");
        body("{$ref: '#/x/Loop'}", "{}", "The schema can't be checked");
        body("{pattern: '('}", "1", "The pattern '(' can't be read");
        body("{pattern: '^(.*a){30}$'}", "\"" + "a".repeat(40) + "!\"", "The pattern '^(.*a){30}$' takes too long");
        body("{$ref: '#/x/0'}", "1", "The schema takes too long");
        String doubling = IntStream.range(0, 40)
                .mapToObj(n -> "  %d: {allOf: [{$ref: '#/x/%d'}, {$ref: '#/x/%2$d'}]}\n".formatted(n, n + 1))
                .collect(Collectors.joining());

        assertVerdicts("openapi: 3.0.0\nx:\n  Half: {not: {$ref: '#/nothing'}}\n  Loop: {$ref: '#/x/Loop'}\n  40: {}\n"
                + doubling);

        assertThat(api.seen()).hasSize(expected.size());
    }

    @Test
    void onlyTheFirstTwentyProblemsAreListed() {
        String twenty = IntStream.range(0, 20)
                .mapToObj(n -> "`$[" + n + "]`: integer found, string expected")
                .collect(Collectors.joining("\n"));
        body("{items: {type: string}}", Collections.nCopies(20, 1).toString(), twenty);
        body("{items: {type: string}}", Collections.nCopies(21, 1).toString(), twenty + "\n… and 1 more");

        assertThat(assertVerdicts("openapi: 3.0.0\n")
                        .result(0)
                        .at("/tests/0/error")
                        .asString())
                .isEqualTo(twenty);
    }

    @Test
    void aDocumentThatCannotBeUsedFailsTheTestAndErrandCheck() {
        Map<String, String> reasons = new TreeMap<>(Map.of(
                "broken.json", "broken.json can't be read: Unexpected end-of-input",
                "broken.yaml", "broken.yaml can't be read: the key 'a' is repeated at line 2, column 1",
                "missing.yaml", "missing.yaml can't be read: No such file or directory",
                "other.yaml", "other.yaml is not an OpenAPI 3 or Swagger 2 document",
                "requests", "requests can't be read: it is not a regular file"));
        project.file("broken.json", "{").file("broken.yaml", "a: 1\na: 2").file("other.yaml", "name: x");
        answers.add(Api.json("{}"));
        reasons.keySet()
                .forEach(spec -> project.file("requests/" + spec + "/_folder.yaml", "openapi: {spec: " + spec + "}")
                        .request(spec + "/R", "url: " + api.url() + "/0\nopenapi: {operation: GET /}"));

        assertThat(project.json().problems())
                .zipSatisfy(
                        reasons.values(),
                        (problem, reason) -> assertThat(problem).contains(reason));
        Outcome check = project.errand("check", ".");
        assertThat(check.code()).isEqualTo(1);
        assertThat(check.out()).contains(reasons.values()).contains("missing.yaml/_folder.yaml:1:17");
    }

    @Test
    void errandCheckFindsAMissingOperationAndABrokenReferenceWithoutSending() {
        body("{type: string}", "1", "");
        project.file("specs/api.yaml", "openapi: 3.0.0\npaths:\n" + paths);
        assertThat(project.errand("check", ".").code()).isZero();
        body("{$ref: '#/gone'}", "1", "");
        request("PUT /0", Api.json("1"), "");
        project.file("specs/api.yaml", "openapi: 3.0.0\npaths:\n" + paths);

        assertThat(project.errand("check", ".").out())
                .contains("R1.yaml:2:22", "'#/gone'", "R2.yaml:2:22", "has no operation PUT /0");
        assertThat(api.seen()).isEmpty();
    }

    @Test
    void requestsThatOptOutAreNotCheckedAndAnUnlinkedOneDrawsAWarning() {
        answers.add(Api.json("{}"));
        String start = "url: " + api.url() + "/0\n";
        Outcome outcome = project.file("requests/Api/Off/_folder.yaml", "openapi: {spec: gone.yaml, validate: false}")
                .request("Api/Off/R", start + "openapi: {operation: GET /}")
                .request("Api/Removed", start + "openapi: {operation: GET /, removed: true}")
                .request("Api/Plain", start)
                .request("Unlinked", start + "openapi: {operation: GET /}")
                .json();

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out()).doesNotContain("Matches the API spec");
        assertThat(outcome.err().lines()).singleElement().asString().contains("Unlinked.yaml:2:1", "not checked");
    }

    @Test
    void anEmptyRepeatConditionWaitsForTheContract() throws IOException {
        Iterator<String> bodies = List.of("1", "2", "\"done\"").iterator();
        body("{type: string}", "1", "");
        try (Api job = new Api(request -> Api.json(bodies.next()))) {
            project.file("specs/api.yaml", "openapi: 3.0.0\npaths:\n" + paths)
                    .request(
                            "Api/R0",
                            "url: " + job.url()
                                    + "\nopenapi: {operation: GET /0}\nsettings: {repeat: {intervalMs: 1}}");

            Outcome outcome = project.json();

            assertThat(outcome.code()).isZero();
            assertThat(outcome.each("attempts")).containsExactly("3");
        }
    }

    @Test
    void lanesShareADocumentThroughTheLauncher() {
        body("{$ref: '#/x/Tree'}", "[[], [[1]]]", "");
        project.file(
                "specs/api.yaml",
                "openapi: 3.1.0\nx: {Tree: {type: array, items: {$ref: '#/x/Tree'}}}\npaths:\n" + paths);

        Outcome outcome = project.launch("run", ".", "--json", "-n", "16", "--parallel", "8");

        assertThat(outcome.beforeRecap()).isEmpty();
        assertThat(outcome.problems())
                .hasSize(16)
                .containsOnly("Matches the API spec (GET /0 → 200): `$[1][0][0]`: integer found, array expected");
    }
}
