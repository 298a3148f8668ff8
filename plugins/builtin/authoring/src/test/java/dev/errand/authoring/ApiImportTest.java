package dev.errand.authoring;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ApiImportTest extends AtDesk {
    private static final String PETS = """
            openapi: 3.1.0
            info: {title: Pets}
            servers: [{url: "ORIGIN/{v}", description: Test server, variables: {v: {default: v1}}}]
            security: [{basic: []}, {bearer: []}]
            components:
              securitySchemes:
                basic: {type: http, scheme: basic}
                bearer: {type: http, scheme: bearer}
                key: {type: apiKey, in: header, name: X-API-Key}
              schemas:
                Pet:
                  allOf:
                    - properties: {id: {type: integer, readOnly: true}, name: {type: string, example: Rex}}
                    - properties:
                        age: {type: integer, exclusiveMinimum: 10, multipleOf: 5}
                        parent: {$ref: "#/components/schemas/Pet"}
                        young: {type: array, items: {$ref: "#/components/schemas/Pet"}}
                        password: {type: string}
            paths:
              /pets:
                get:
                  tags: [pets]
                  summary: List pets
                  security: []
                  parameters:
                    - {name: kind, in: query, required: true, schema: {type: array, items: {type: string}}, example: [a b, c]}
                    - {name: page, in: query, schema: {type: integer}}
                  responses: {"200": {description: ok}}
                post:
                  tags: [pets]
                  summary: Add pet
                  requestBody: {content: {application/xml: {}, application/json: {schema: {$ref: "#/components/schemas/Pet"}}}}
                  responses: {"200": {description: ok}, "201": {description: ok}}
              /pets/{id}/{size}.png:
                parameters: [{name: id, in: path, schema: {type: integer}}, {name: size, in: path, schema: {enum: [big]}}]
                get:
                  security: [{key: []}]
                  responses: {2XX: {description: ok}}
            """;

    @Test
    void eachOperationBecomesARequestThatCanBeSent() throws IOException {
        assertThat(desk.importText(PETS)).contains("Next: errand run ws -e test --tag read-only --secret token=...");
        List<Desk.Seen> seen = desk.run(
                "ws",
                "-e",
                "test",
                "--secret",
                "token=t",
                "--secret",
                "apiKey=k",
                "--secret",
                "password=p",
                "--var",
                "id=9");
        assertThat(seen)
                .extracting(Desk.Seen::line)
                .containsExactly("GET /v1/pets?kind=a%20b&kind=c", "POST /v1/pets", "GET /v1/pets/9/big.png");
        assertThat(seen.get(0).headers()).doesNotContainKey("authorization");
        assertThat(seen.get(1).headers()).containsEntry("authorization", List.of("Bearer t"));
        assertThat(seen.get(2).headers())
                .containsEntry("x-api-key", List.of("k"))
                .doesNotContainKey("authorization");
        assertThat(desk.read("ws/requests/pets/Add pet.yaml")).isEqualTo("""
                seq: 2
                method: POST
                url: "{{base}}/pets"
                body:
                  type: json
                  text: |
                    {
                      "name": "Rex",
                      "age": 15,
                      "young": [],
                      "password": "{{password}}"
                    }
                openapi:
                  operation: POST /pets
                checks:
                  - {from: status, op: in, value: [200, 201]}
                """);
    }

    @Test
    void swaggerHasItsOwnWordsForTheSame() {
        desk.importText("""
                swagger: "2.0"
                basePath: /api
                security: [{t: []}]
                securityDefinitions: {t: {type: apiKey, in: header, name: Authorization, description: 'Prefix with "token" and a space'}}
                paths:
                  /a:
                    post:
                      parameters:
                        - {name: ids, in: query, required: true, type: array, minItems: 2, items: {type: integer}}
                        - {name: f, in: formData, type: file}
                      responses: {200: {description: ok}}
                    put:
                      parameters: [{name: b, in: body, schema: {type: array, items: {type: string, format: date}}}]
                      responses: {default: {description: ok}}
                """);
        List<Desk.Seen> seen = desk.run("ws", "--var", "base=" + desk.origin(), "--secret", "token=t");
        assertThat(seen.get(0).line()).isEqualTo("POST /a?ids=1,1");
        assertThat(seen.get(0).body()).contains("name=\"f\"; filename=\"sample.txt\"");
        assertThat(seen.get(0).headers()).containsEntry("authorization", List.of("token t"));
        assertThat(seen.get(1).body()).isEqualToIgnoringWhitespace("[\"2030-01-31\"]");
    }

    @Test
    void importingAgainAddsWhatIsNewAndTouchesNoRequest() throws IOException {
        desk.importText(PETS);
        Files.move(desk.folder.resolve("ws/requests/pets"), desk.folder.resolve("ws/requests/Mine"));
        Map<String, String> before = desk.files("ws");
        assertThat(desk.importText(PETS)).startsWith("Added 0 requests");
        assertThat(desk.files("ws")).isEqualTo(before);

        String next = PETS.replace("    post:", "    put:").replace("ORIGIN", desk.origin());
        assertThat(desk.command("import", next, "-", "--into", "ws"))
                .contains("POST /pets is gone", "requests/Mine/Add pet 2.yaml");
        before.put("specs/pets.yaml", next);
        assertThat(desk.files("ws")).containsAllEntriesOf(before).hasSize(before.size() + 1);
        assertThat(desk.problems("ws")).singleElement().asString().contains("has no operation POST /pets");
    }

    @Test
    void anotherApiInAFileOfTheSameNameGetsItsOwnCopyAndBase() throws IOException {
        desk.file("a/api.yaml", PETS)
                .file(
                        "b/api.yaml",
                        "openapi: 3.0.0\ninfo: {title: Toys}\npaths: {/toys: {get: {responses: {200: {}}}}}");
        desk.command("import", "", "a/api.yaml", "--into", "ws");
        desk.command("import", "", "b/api.yaml", "--into", "ws");
        assertThat(desk.problems("ws")).isEmpty();
        assertThat(desk.files("ws/specs")).containsOnlyKeys("api.yaml", "api 2.yaml");
        assertThat(desk.read("ws/requests/Other 2/GET toys.yaml")).contains("{{toysBase}}/toys");
    }

    @Test
    void filesThatItRefersToComeAlongAndWhatIsBrokenIsTold() throws IOException {
        desk.file("secret.yaml", "example: LEAK")
                .file("api/parts/pet.yaml", "$ref: name.yaml")
                .file("api/parts/name.yaml", "type: string");
        desk.file("api/main.yaml", """
                openapi: 3.0.0
                info: {title: Split}
                paths:
                  /a: {get: {responses: {200: {content: {application/json: {schema: {$ref: parts/pet.yaml}}}}}}}
                  /b: {get: {responses: {200: {$ref: "#/nothing"}}}, post: {requestBody: {$ref: ../secret.yaml}}}
                  /c: {$ref: "#/paths/~1c"}
                """);
        assertThat(desk.command("import", "", "api/main.yaml", "--into", "ws"))
                .contains("points to nothing", "is outside", "The path /c is left out");
        assertThat(desk.problems("ws")).isEmpty();
        assertThat(desk.files("ws/specs"))
                .containsOnlyKeys("split/main.yaml", "split/parts/pet.yaml", "split/parts/name.yaml");

        desk.file("api/parts/name.yaml", "type: number").command("import", "", "api/main.yaml", "--into", "ws");
        assertThat(desk.read("ws/specs/split/parts/name.yaml")).isEqualTo("type: number");
        desk.file("ws/specs/split/mine.yaml", "mine")
                .file("api/mine.yaml", "{}")
                .file("api/parts/pet.yaml", "$ref: ../mine.yaml");
        assertThatThrownBy(() -> desk.command("import", "", "api/main.yaml", "--into", "ws"))
                .hasMessageContaining("mine.yaml is already there");
    }

    @Test
    void aSchemaThatGrowsWithoutEndGivesABoundedBody() throws IOException {
        StringBuilder schemas = new StringBuilder();
        for (int i = 0; i < 2 * Samples.MAX_DEPTH; i++) {
            schemas.append("  s%d: {required: [a, b], properties: {a: {$ref: '#/x/s%d'}, b: {$ref: '#/x/s%2$d'}}}\n"
                    .formatted(i, (i + 1) % (2 * Samples.MAX_DEPTH)));
        }
        desk.importText(
                "openapi: 3.0.0\npaths: {/a: {post: {requestBody: {content: {application/json: {schema: {$ref: '#/x/s0'}}}}}}}\nx:\n"
                        + schemas);
        assertThat(desk.read("ws/requests/Other/POST a.yaml").lines())
                .hasSizeBetween(Samples.MAX_SCHEMAS, 3 * Samples.MAX_SCHEMAS);
    }

    @Test
    void anyNameGivesAFileOfItsOwnInsideTheTarget() throws IOException {
        List<String> names = List.of(
                "../../up",
                "/abs",
                "..",
                "CON",
                "nul.txt",
                "_Folder",
                "a:b?",
                "same",
                "SAME",
                "same.",
                ".hidden",
                "x".repeat(500),
                "a\\u0007b");
        String paths = IntStream.range(0, names.size())
                .mapToObj(i ->
                        "\"/%d\": {\"get\": {\"tags\": [\"%s\"], \"summary\": \"%2$s\", \"responses\": {\"200\": {}}}}"
                                .formatted(i, names.get(i)))
                .collect(joining(","));
        desk.importText(
                "{\"openapi\": \"3.0.0\", \"info\": {\"title\": \"../t\"}, \"servers\": [{\"url\": \"/\", \"description\": \"../e\"}], \"paths\": {"
                        + paths + "}}");
        assertThat(desk.requests("ws")).hasSameSizeAs(names);
        Set<String> files = desk.files(".").keySet();
        assertThat(files)
                .allMatch(path -> path.startsWith("ws/"))
                .noneMatch(path -> path.matches("(?i).*([:?\\p{Cc}]|[. ]/|/\\.|/(con|nul)[./]|x{81}).*"));
        assertThat(files.stream().map(path -> path.toLowerCase(Locale.ROOT))).doesNotHaveDuplicates();
    }

    @Test
    void aDocumentWithNothingToSendIsRefused() {
        refuses("openapi: 3.1.0\nwebhooks: {}", "no operations");
        refuses("swagger: '1.2'", "not an OpenAPI 3 or Swagger 2");
        refuses("openapi: 3.1.0\npaths: [", "line 2");
    }
}
