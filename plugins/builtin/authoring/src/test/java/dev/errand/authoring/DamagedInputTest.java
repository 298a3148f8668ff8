package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Whatever is wrong with an input, the answer is a workspace that passes its check, or a refusal and no workspace. */
class DamagedInputTest extends AtDesk {
    private static final int ROUNDS = 60;
    private static final List<String> VALUES =
            List.of("null", "1e999", "-1", "true", "''", "'{{x'", "'$1\\\\'", "[]", "[null]", "{}", "{'$ref': '#'}");
    private static final String API = """
            {'openapi': '3.0.3', 'info': {'title': 'T'}, 'servers': [{'url': 'http://{h}/', 'description': 'd', 'variables': {'h': {'default': 'a.test'}}}],
             'security': [{'o': ['s'], 'k': []}], 'components': {'securitySchemes': {'k': {'type': 'apiKey', 'in': 'query', 'name': 'k'},
               'o': {'type': 'oauth2', 'flows': {'password': {'tokenUrl': '/t'}}}}},
             'paths': {'/a/{b}': {'parameters': [{'name': 'b', 'in': 'path', 'schema': {'type': 'number', 'minimum': 2, 'maximum': 3, 'multipleOf': 0.5}}],
               'post': {'tags': ['t'], 'summary': 's', 'parameters': [{'name': 'q', 'in': 'query', 'style': 'deepObject', 'examples': {'e': {'value': {'a': 1}}}}],
                 'requestBody': {'content': {'text/xml': {'schema': {'required': ['a'], 'oneOf': [{'type': 'object'}],
                   'properties': {'a': {'type': 'array', 'minItems': 2, 'maxItems': 3, 'items': {'type': 'string', 'minLength': 9, 'maxLength': 9}}}}}}},
                 'responses': {'200': {'content': {'application/json': {'schema': {'type': 'object'}}}}}}}}}""";
    private static final String HAR = """
            {'log': {'entries': [{'startedDateTime': '2030-01-01T00:00:00Z', '_resourceType': 'xhr',
              'request': {'method': 'POST', 'url': 'http://a.test/?token=1', 'bodySize': 1, 'headers': [{'name': 'Cookie', 'value': 'a=1'}],
                'postData': {'mimeType': 'multipart/form-data', 'params': [{'name': 'a', 'value': 'b', 'fileName': 'c', 'contentType': 'a/b'}]}},
              'response': {'status': 200, 'headers': [{'name': 'Set-Cookie', 'value': 'a=2'}], 'content': {'mimeType': 'a/b'}}}]}}""";
    private static final String CURL =
            "curl -XPUT -u a:b \"a.test/$X\" -H 'Authorization: Basic YTpi' -d $'a=\\x41' -F 'f=a;type=b' -m 1 ^\n";

    private final Random random = new Random(5);

    @Test
    void aValueOfAnotherType() {
        for (int i = 0; i < ROUNDS; i++) {
            JsonNode tree = parse(i % 3 == 0 ? HAR : API);
            List<JsonNode> containers = containers(tree).toList();
            JsonNode owner = containers.get(random.nextInt(containers.size()));
            JsonNode value = parse(VALUES.get(random.nextInt(VALUES.size())));
            int at = random.nextInt(owner.size());
            if (owner instanceof ObjectNode map) {
                map.set(List.copyOf(map.propertyNames()).get(at), value);
            } else {
                ((ArrayNode) owner).set(at, value);
            }
            attempt(tree.toString(), "json" + i);
        }
    }

    @Test
    void aCommandWithAPartCutOut() {
        for (int i = 0; i < ROUNDS; i++) {
            int from = 5 + random.nextInt(CURL.length() - 5);
            attempt(
                    CURL.substring(0, from) + CURL.substring(from + random.nextInt(CURL.length() - from + 1)),
                    "curl" + i);
        }
    }

    @AfterEach
    void manyWereStillUsable() {
        assertThat(desk.folder.toFile().list()).hasSizeGreaterThan(ROUNDS / 4);
    }

    private void attempt(String input, String folder) {
        try {
            desk.command("import", input, "-", "--into", folder);
        } catch (Failure refusal) {
            assertThat(desk.folder.resolve(folder)).doesNotExist();
            return;
        } catch (RuntimeException fault) {
            throw new AssertionError(input, fault);
        }
        assertThat(desk.problems(folder)).as(input).isEmpty();
    }

    private static Stream<JsonNode> containers(JsonNode node) {
        return node.isEmpty()
                ? Stream.of()
                : Stream.concat(Stream.of(node), node.valueStream().flatMap(DamagedInputTest::containers));
    }

    private static JsonNode parse(String text) {
        return JsonTrees.parse(text.replace('\'', '"').getBytes(UTF_8));
    }
}
