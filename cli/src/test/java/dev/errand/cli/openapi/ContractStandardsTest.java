package dev.errand.cli.openapi;

import dev.errand.fixtures.Api;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.Test;

class ContractStandardsTest extends ContractCases {
    private static final String PET = "{type: object, required: [id], properties: {id: {type: integer}}}";

    @Test
    void openApi32SequencesAreCheckedItemByItem() {
        String pets = "{$ref: '#/components/mediaTypes/Pets'}";
        typed("application/jsonl", pets, "{\"id\":1}\r\n\r\n{\"id\":2}", PASSED);
        typed("application/jsonl", pets, "", PASSED);
        typed("application/x-ndjson", pets, "{\"id\":1}\n{\"id\":\"x\"}\n", "`$[1].id`: string found");
        typed("application/jsonl", pets, "{\"id\":1}\n{\n", "`$[1]` is not valid JSON");
        typed("application/geo+json-seq", pets, "\u001e{\n\"id\":1}\n\u001e{}\n", "`$[1]` is missing");
        typed("application/jsonl", "{schema: {maxItems: 1}}", "1\n2\n", "`$`: must have at most 1");
        String event =
                "{itemSchema: {required: [event], properties: {data: {const: \"a\\nb\"}, retry: {type: integer}}}}";
        typed("text/event-stream", event, ": hi\n\nevent: e\nretry: 5\ndata: a\ndata:b\n\n", PASSED);
        typed("text/event-stream", event, "data: a\ndata: b\n\n", "`$[0]` is missing the required field `event`");
        assertVerdicts("openapi: 3.2.0\ncomponents: {mediaTypes: {Pets: {itemSchema: " + PET + "}}}\n");
    }

    @Test
    void openApi32NamesMoreMethodsAndItsOwnAddress() {
        String responses = "{responses: {200: {$ref: 'https://shop.test/v1/api#/components/responses/Pet'}}}";
        paths.append("  /pets: {query: " + responses + ", additionalOperations: {COPY: " + responses + "}}\n");
        request("QUERY /pets", Api.json("{\"id\": 1}"), PASSED);
        request("COPY /pets", Api.json("{}"), "`$` is missing");
        request("COPY /pet", Api.json("{}"), "specs/api.yaml has no operation COPY /pet (did you mean 'COPY /pets'?)");
        project.file("specs/id.yaml", "type: integer");
        body("{$ref: id.yaml}", "true", "`$`: boolean found");
        body("{$ref: 'https://shop.test/v1/qty'}", "true", "`$`: boolean found");
        assertVerdicts("""
                openapi: 3.2.0
                $self: https://shop.test/v1/api
                components:
                  responses: {Pet: {content: {application/json: {schema: {$ref: 'api#/components/schemas/Pet'}}}}}
                  schemas: {Qty: {$id: qty, type: integer}, Pet: %s}
                """.formatted(PET));
    }

    @Test
    void theMostSpecificMediaTypeAppliesAndAnotherFails() {
        String versions =
                "{200: {content: {'application/*': {schema: {const: 0}}, 'application/json; v=1': {schema: {const: 1}}, "
                        + "'application/json;V=\"2\"': {schema: {const: 2}}, application/json: {schema: {const: 3}}}}}";
        operation(versions, answer("application/hal+json", "0"), PASSED);
        operation(versions, answer("application/json; charset=utf-8; v=2", "2"), PASSED);
        operation(versions, answer("application/json; v=9", "3"), PASSED);
        operation(versions, answer("application/json", "3"), PASSED);
        operation(
                versions,
                answer("text/html", "<p>"),
                "The media type text/html is not documented (documented: application/*, ");
        typed("text/plain", "{schema: {type: string, enum: [pong]}}", "ping", "`$`: \"ping\" is not one");
        typed("text/plain", "{schema: {type: integer}}", "12", PASSED);
        operation(
                "{200: {content: {'*/*': {schema: " + PET + "}}}}",
                answer("text/html", "<p>"),
                "The body is not valid JSON");
        typed("text/plain", "{schema: {}}", "[INFO] up", PASSED);
        typed("text/csv", "{schema: {type: array}}", "a,b", PASSED);
        typed("application/xml", "{schema: " + PET + "}", "<Pet/>", PASSED);
        typed("application/json", "{schema: {type: string, format: binary}}", "{}", PASSED);
        typed("application/x-ndjson", "{schema: " + PET + "}", "{\"id\":1}\n{}", "`$[1]` is missing");
        assertVerdicts("openapi: 3.0.3\n");
    }

    @Test
    void someResponsesHaveNoBodyToCheck() {
        String responses = "{default: {content: {application/json: {schema: " + PET + "}}}}";
        for (int status : new int[] {204, 205, 304}) {
            operation(responses, new MockResponse().setResponseCode(status), PASSED);
        }
        operation(responses, new MockResponse(), "The body is empty");
        paths.append("  /pets: {head: {responses: " + responses + "}}\n");
        request("HEAD /pets", Api.json(""), PASSED);
        assertVerdicts("openapi: 3.0.3\n");
    }

    @Test
    void swagger2SaysWhatAnOperationProduces() {
        String pet = "{200: {schema: " + PET + "}}";
        operation(pet, answer("application/xml", "<Pet/>"), PASSED);
        operation(pet, answer("text/html", "<p>"), "The media type text/html is not documented");
        operation("{200: {schema: {type: string}}}, produces: [text/plain]", answer("text/plain", "pong"), PASSED);
        assertVerdicts("swagger: '2.0'\nproduces: [application/json, application/xml]\n");
    }

    @Test
    void aDiscriminatorNarrowsTheAlternativesAndExcusesNone() {
        String either = "[{$ref: '#/components/schemas/Cat'}, {$ref: '#/components/schemas/Dog'}]";
        String pet = "{oneOf: " + either + ", discriminator: {propertyName: kind, mapping: {hound: Dog}}}";
        body(pet, "{\"kind\": \"Cat\", \"lives\": 9}", PASSED);
        body(pet, "{\"kind\": \"hound\", \"bark\": 1}", PASSED);
        body(pet, "{\"kind\": \"Cat\", \"bark\": 1}", "`$` is missing the required field `lives`");
        body(
                pet,
                "{\"kind\": \"Fish\", \"bark\": 1}",
                "`$.kind`: \"Fish\" names no schema (documented: Cat, Dog, hound)");
        body(pet, "{\"kind\": \"Cat\", \"lives\": 9, \"bark\": 1}", "`$`: fits 2 alternatives");
        body(pet.replace("oneOf", "anyOf"), "{\"kind\": \"Cat\", \"lives\": 9, \"bark\": 1}", PASSED);
        String open = pet.replace("mapping: {hound: Dog}", "defaultMapping: '#/components/schemas/Dog'");
        body(open, "{\"kind\": \"Fish\", \"bark\": 1}", PASSED);
        body(open, "{\"lives\": 9}", "`$` is missing the required field `bark`");
        String closed = "{allOf: [" + pet + "], properties: {kind: {}}, unevaluatedProperties: false}";
        body(closed, "{\"kind\": \"Cat\", \"lives\": 9}", PASSED);
        body("{$ref: '#/components/schemas/Shape'}", "{\"kind\": \"round\", \"radius\": 1}", PASSED);
        body("{$ref: '#/components/schemas/Shape'}", "{\"kind\": \"round\"}", "`$` is missing");
        assertVerdicts("""
                openapi: 3.2.0
                components:
                  schemas:
                    Cat: {required: [lives], properties: {lives: {}}}
                    Dog: {required: [bark]}
                    Shape: {oneOf: [{$ref: '#/components/schemas/Disc'}], discriminator: {propertyName: kind}}
                    Disc: {allOf: [{$ref: '#/components/schemas/Shape'}], required: [radius], properties: {kind: {const: round}}}
                """);
    }

    @Test
    void aWriteOnlyPropertyIsNotRequiredWhereverItIsDeclared() {
        String base = "{$ref: '#/components/schemas/Base'}";
        String secret = "properties: {pw: {allOf: [{$ref: '#/components/schemas/Pw'}]}}";
        body("{allOf: [" + base + ", {" + secret + "}]}", "{}", PASSED);
        body("{oneOf: [" + base + "], " + secret + "}", "{}", PASSED);
        body("{if: {}, then: " + base + ", " + secret + "}", "{}", PASSED);
        body("{not: " + base + ", if: " + base + ", then: false, " + secret + "}", "{}", PASSED);
        body("{additionalProperties: " + base + ", " + secret + "}", "{\"a\": {}}", "`$.a` is missing");
        body(base, "{}", "`$` is missing");
        assertVerdicts("openapi: 3.1.0\ncomponents: {schemas: {Base: {required: [pw]}, Pw: {writeOnly: true}}}\n");
    }

    @Test
    void schemasNameEachOtherAcrossTheDocument() {
        body("{$ref: 'https://shop.test/numbers'}", "[1, true]", "`$[1]`: boolean found");
        body("{$ref: 'https://shop.test/words'}", "[\"a\", 1]", "`$[1]`: integer found");
        body("{$ref: '#item'}", "1", "The reference '#item' in api.yaml points to nothing");
        body("{$id: 'https://shop.test/own', $ref: '#/components/schemas/Words'}", "[1]", "`$[0]`: integer found");
        body("{$schema: 'http://json-schema.org/draft-07/schema#', $ref: words.yaml, maxItems: 0}", "[1]", PASSED);
        body("{type: [integer, null], properties: {a: }, items: [{type: file}]}", "null", PASSED);
        body("false", "1", "`$`: ");
        project.file("specs/words.yaml", "type: array");
        assertVerdicts("""
                openapi: 3.1.0
                components:
                  schemas:
                    List: {$id: 'https://shop.test/list', items: {$dynamicRef: '#item'}, $defs: {i: {$dynamicAnchor: item}}}
                    Numbers: {$id: 'https://shop.test/numbers', $ref: list, $defs: {i: {$dynamicAnchor: item, type: number}}}
                    Words: {$id: 'https://shop.test/words', $ref: list, $defs: {i: {$dynamicAnchor: item, type: string}}}
                """);
    }

    @Test
    void aDocumentChoosesTheDraftOfItsSchemas() {
        body("{$ref: '#/x/Any', maximum: 0}", "1", PASSED);
        body(
                "{$schema: 'https://spec.openapis.org/oas/3.1/dialect/base', $ref: '#/x/Any', maximum: 0}",
                "1",
                "`$`: must");
        assertVerdicts("openapi: 3.1.0\njsonSchemaDialect: 'http://json-schema.org/draft-07/schema#'\nx: {Any: {}}\n");
    }

    private void typed(String type, String entry, String body, String verdict) {
        operation("{200: {content: {" + type + ": " + entry + "}}}", answer(type, body), verdict);
    }

    private static MockResponse answer(String type, String body) {
        return new MockResponse().setHeader("Content-Type", type).setBody(body);
    }
}
