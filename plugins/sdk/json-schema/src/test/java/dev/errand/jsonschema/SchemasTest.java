package dev.errand.jsonschema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.support.JsonTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemasTest {
    @TempDir
    Path dir;

    @Test
    void identifiersAreResolvedAsAddresses() throws IOException {
        tells(
                "{$id: 'http://x.test/shop/order', $ref: 'http://x.test/shop/qty', $defs: {q: {$id: qty, type: integer}}}",
                "1",
                "true");
        tells(
                "{$id: 'http://x.test/a/b', $ref: '../c#n', $defs: {c: {$id: /c, items: {$anchor: n, type: integer}}}}",
                "1",
                "true");
        tells("{$id: 'urn:shop:order', $ref: 'urn:shop:order#/$defs/q', $defs: {q: {type: integer}}}", "1", "true");
        tells(
                "{$ref: '#n', enum: [1, {$anchor: n}], $defs: {default: {$anchor: n, type: integer}}}",
                "1",
                "{\"$anchor\": \"n\"}");
        refuses(
                "{$ref: '#n', $defs: {a: {$id: 'http://x.test/a', $anchor: n}}}",
                "'#n' in schema.yaml points to nothing");
        refuses(
                "{$dynamicRef: '#n', $defs: {a: {$dynamicAnchor: n}, b: {$dynamicAnchor: n, const: 1}}}",
                "several anchors");
        refuses("{$ref: '#items', items: {}}", "points to nothing");
    }

    @Test
    void pointersAreUnescaped() throws IOException {
        for (String pair : List.of("a/b~=a~1b~0", "a+ b=a+%20b", "5%=5%", "200=200", "007=007", "é=%C3%A9", "=")) {
            String[] names = pair.split("=", -1);
            tells("{$ref: '#/$defs/%s', $defs: {'%s': {type: integer}}}".formatted(names[1], names[0]), "1", "true");
        }
    }

    @Test
    void aDynamicReferenceTakesTheOutermostAnchor() throws IOException {
        file("list.yaml", "{items: {$dynamicRef: '#item'}, $defs: {any: {$dynamicAnchor: item}}}");
        tells("{$ref: list.yaml, $defs: {own: {$dynamicAnchor: item, type: integer}}}", "[1]", "[true]");
        tells("""
                $id: https://x.test/numbers
                $ref: one
                $defs:
                  own: {$dynamicAnchor: item, type: integer}
                  one: {$id: one, $dynamicRef: '#item', $defs: {any: {$dynamicAnchor: item}}}
                """, "1", "true");
    }

    @Test
    void aSchemaChoosesItsDraft() throws IOException {
        String draft7 = "$schema: 'http://json-schema.org/draft-07/schema#'";
        tells("{" + draft7 + ", $ref: '#n', maximum: 0, definitions: {n: {$id: '#n', type: integer}}}", "1", "true");
        tells("{" + draft7 + ", items: [{format: email}], additionalItems: false}", "[\"a\"]", "[1, 2]");
        tells("{$schema: 'http://json-schema.org/draft-04/schema#', minimum: 1, exclusiveMinimum: true}", "2", "1");
        tells(
                "{$ref: 'https://json-schema.org/draft/2020-12/schema'}",
                "{\"type\": \"string\"}",
                "{\"items\": {\"type\": 1}}");
    }

    @Test
    void valuesAreComparedAsJson() throws IOException {
        tells("{const: {a: [1]}}", "{\"a\": [1.0]}", "{\"a\": [true]}");
        tells("{uniqueItems: true}", "[1, true]", "[1, 1.0]");
        tells("{maxLength: 2, minItems: 1.0}", "\"ab\"", "[]");
        tells("{maximum: 9007199254740992}", "9007199254740992", "9007199254740993");
    }

    @Test
    void neighboursByAddressAreFoundOnDisk() throws IOException {
        file("my parts.yaml", "{$id: 'https://x.test/parts', type: {$anchor: n, type: integer}, pattern: {}}");
        tells("{$id: 'https://x.test/order', $ref: 'my%20parts.yaml#n'}", "1", "true");
        tells("{$id: 'https://x.test/order', $ref: 'https://x.test/my%20parts.yaml#/type'}", "1", "true");
        refuses("{$id: 'https://x.test/order', $ref: 'https://x.test/other'}", "is not fetched");
        refuses("{$ref: 'classpath:draft-07/schema'}", "is not fetched");
        refuses("{$ref: '../schema.yaml'}", "outside the workspace");
    }

    @Test
    void onlyWhatIsReachedHasToBeSound() throws IOException {
        tells("{type: integer, $defs: {a: {$anchor: a, pattern: '('}, b: {$ref: gone.yaml}}}", "1", "true");
        for (String keyword : List.of(
                "items",
                "not",
                "contains",
                "additionalProperties",
                "propertyNames",
                "unevaluatedItems",
                "unevaluatedProperties",
                "if: {}, then",
                "if: {}, else")) {
            refuses("{" + keyword + ": {$ref: '#/gone'}}", "points to nothing");
        }
        for (String keyword : List.of("properties", "patternProperties", "dependentSchemas")) {
            refuses("{" + keyword + ": {a: {$ref: '#/gone'}}}", "points to nothing");
        }
        for (String keyword : List.of("allOf", "anyOf", "oneOf", "prefixItems")) {
            refuses("{" + keyword + ": [{$ref: '#/gone'}]}", "points to nothing");
        }
        refuses("{properties: {a: 1}}", "not valid at #/properties");
    }

    @Test
    void aLongChainOfReferencesIsCompiled() throws IOException {
        String chain = IntStream.range(0, 3000)
                .mapToObj(n -> "s%d: {type: array, items: {$ref: '#/$defs/s%d'}}, ".formatted(n, n + 1))
                .collect(Collectors.joining());
        tells("{$ref: '#/$defs/s0', $defs: {" + chain + "s3000: {$ref: '#'}}}", "[[]]", "[[1]]");
    }

    private void tells(String schema, String fitting, String other) throws IOException {
        JsonSchema compiled = compile(schema);
        assertThat(compiled.problems(JsonTrees.parse(fitting.getBytes(UTF_8)), "$"))
                .as(schema)
                .isEmpty();
        assertThat(compiled.problems(JsonTrees.parse(other.getBytes(UTF_8)), "$"))
                .as(schema)
                .isNotEmpty();
    }

    private void refuses(String schema, String why) {
        assertThatThrownBy(() -> compile(schema), schema).hasMessageContaining(why);
    }

    private JsonSchema compile(String schema) throws IOException {
        file("schema.yaml", schema);
        Documents documents = new Documents(dir, "schema");
        return new Schemas(documents, Flavour.STANDARD).at(documents.open("schema.yaml"));
    }

    private void file(String name, String text) throws IOException {
        Files.writeString(dir.resolve(name), text);
    }
}
