package dev.errand.cli.postman;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Version3Test {
    private static final String HTTP = "$kind: http-request\nurl: '{{base}}/x'\n";

    private final Api api = new Api();
    private Project project;

    @BeforeEach
    void create(@TempDir Path dir) {
        project = new Project(dir).file("Shop/.resources/definition.yaml", """
                $kind: collection
                name: The shop
                variables: {base: '%s', price: 1.10}
                auth: [{id: a, type: bearer, credentials: {token: '{{token}}'}}]
                scripts:
                  - {type: 'http:beforeRequest', code: "pm.request.headers.add({key: 'X-By', value: 'http'})"}
                  - {type: 'graphql:beforeQuery', code: "pm.request.headers.add({key: 'X-By', value: 'graphql'})"}
                  - {type: 'grpc:beforeInvoke', code: never()}
                """.formatted(api.url()));
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void aCollectionRunsByOrderWithItsAuthScriptsAndEnvironment() {
        project.file("note.txt", "hi")
                .file("CI.environment.yaml", """
                        \uFEFFname: CI\r
                        values:\r
                          - {key: token, secret: true}
                          - {key: old, value: x, enabled: false}
                          - {key: off, value: x, enabled: true, disabled: true}
                        """)
                .file(
                        "Shop/A last.request.yaml",
                        HTTP + "method: PUT\nbody: {type: file, content: {src: note.txt}}\nauth: {type: noauth}")
                .file("Shop/Z first.request.yaml", """
                        $kind: http-request
                        name: 'Get/one'
                        order: 2.5
                        method: post
                        url: '{{base}}/orders/:id?t={{token}}&{{old}}{{off}}'
                        queryParams: [{key: t, value: '{{token}}'}, {key: page, value: 2, disabled: true}]
                        pathVariables: [{key: id, value: 007}]
                        headers: {X-Count: 5}
                        settings: {disabledSystemHeaders: [user-agent], protocolVersion: auto}
                        body: {type: json, content: '{"price": {{price}}}'}
                        scripts:
                          - type: afterResponse
                            code: |-
                              pm.test("ok", () => pm.response.to.have.status(200));
                        """)
                .file(
                        "Shop/Forms/.resources/definition.yaml",
                        "$kind: collection\norder: 10\nauth: {type: apikey, credentials: [{key: key, value: Authorization}, {key: value, value: 12}]}")
                .file("Shop/Forms/.resources/Url.resources/examples/ok.example.yaml", "$kind: http-example")
                .file(
                        "Shop/Forms/Url.request.yaml",
                        HTTP + "order: 1\nmethod: POST\nbody: {type: urlencoded, content: {a: b c}}")
                .file(
                        "Shop/Forms/Query.request.yaml",
                        "$kind: graphql-request\norder: 2\nurl: '{{base}}/q'\nquery: '{a}'\nvariables: '{\"b\": 1}'")
                .file(
                        "Shop/Forms/Parts.request.yaml",
                        HTTP
                                + "order: 3\nmethod: POST\nbody: {type: formdata, content: [{key: f, type: file, src: [note.txt]}, {key: no, disabled: true}]}")
                .file("Shop/Chat.request.yaml", "$kind: websocket-request\norder: 20\nmessages: []");

        Outcome outcome =
                project.errand("run", "Shop", "-e", "CI.environment.yaml", "--env-var", "token=hunter2", "--json");

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.problems()).isEmpty();
        assertThat(outcome.each("path"))
                .containsExactly("Get/one", "Forms/Url", "Forms/Query", "Forms/Parts", "Chat", "A last");
        assertThat(outcome.each("skipReason").get(4)).contains("only the HTTP and GraphQL requests");
        assertThat(outcome.summary().get("name").asString()).isEqualTo("The shop");
        assertThat(outcome.summary().get("testsPassed").asInt()).isOne();
        assertThat(outcome.out()).doesNotContain("hunter2");
        assertThat(api.seen().get(0).getHeaders().names()).contains("X-Count").doesNotContain("User-Agent");
        assertThat(api.seen())
                .extracting(request -> String.join(
                        " ",
                        request.getMethod(),
                        request.getPath(),
                        request.getHeader("Authorization"),
                        request.getHeader("X-By"),
                        request.getBody().readUtf8().replaceAll("--.*|\\s*\r\n", "")))
                .containsExactly(
                        "POST /orders/007?t=hunter2&{{old}}{{off}} Bearer hunter2 http {\"price\": 1.10}",
                        "POST /x 12 http a=b%20c",
                        "POST /q 12 graphql {\"query\":\"{a}\",\"variables\":{\"b\": 1}}",
                        "POST /x 12 http Content-Disposition: form-data; name=\"f\"; filename=\"note.txt\"Content-Type: text/plainhi",
                        "PUT /x null http hi");
    }

    @Test
    void aRequestWithAMistakeFailsAloneWithItsPlace() {
        Map<String, String> mistakes = new LinkedHashMap<>();
        mistakes.put("$kind: http-request\nurl: {{base}}/x", ":2:6: Invalid YAML: {{ starts a map");
        mistakes.put("url: x", ":1:1: This request has no '$kind'");
        mistakes.put("$kind: http-requests", "did you mean 'http-request'?");
        mistakes.put(HTTP + "order: first", ":3:8: 'order' must be a number");
        mistakes.put(HTTP + "headers: [Accept]", ":3:11: This row has no 'key'");
        mistakes.put(HTTP + "body: {type: json, content: {a: 1}}", ":3:29: 'content' must be text");
        mistakes.put(HTTP + "body: {type: jsno}", "Unknown body type 'jsno'");
        mistakes.put(HTTP + "auth: [{type: basic}, {type: bearer}]", ":3:7: Several auths are not supported");
        mistakes.put(
                HTTP + "scripts: [{type: test, code: x}]",
                "Unknown script type 'test' (use one of beforeRequest, afterResponse)");
        mistakes.put(HTTP + "script: []", "");
        List<String> files = List.copyOf(mistakes.keySet());
        files.forEach(text -> project.file("Shop/" + files.indexOf(text) + ".request.yaml", text));
        project.file("Shop/Lost.yaml", HTTP);

        Outcome outcome = project.errand("run", "Shop", "--json");

        assertThat(outcome.each("error"))
                .zipSatisfy(
                        mistakes.values(), (error, part) -> assertThat(error).contains(part));
        assertThat(outcome.err())
                .contains(
                        "Shop/9.request.yaml:3:1: Unknown key 'script' (did you mean 'scripts'?)",
                        "Shop/Lost.yaml: This is not run");
        assertThat(api.seen()).hasSize(1);
    }

    @Test
    void checkPointsIntoAScriptAndAPartOfACollectionIsRefused() {
        project.file(
                "Shop/F/a.request.yaml",
                HTTP + "scripts:\n  - type: afterResponse\n    code: |\n      let a;\n      a = ;\n");

        assertThat(project.errand("check", "Shop").out()).contains("Shop/F/a.request.yaml:7:11");
        for (String part : List.of("Shop/F", "Shop/F/a.request.yaml")) {
            assertThat(project.errand("run", part).err())
                    .startsWith("error: " + part + " is a part of a Postman collection");
        }
        project.file("Shop/F/.resources/definition.yaml", "auth: bearer");
        assertThat(project.errand("run", "Shop").err())
                .startsWith("error: Shop/F/.resources/definition.yaml:1:7: 'auth' must be");
        assertThat(api.seen()).isEmpty();
    }
}
