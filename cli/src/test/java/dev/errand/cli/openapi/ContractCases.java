package dev.errand.cli.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Gathers many cases, each a documented operation and an answer, into one run. */
abstract class ContractCases {
    static final String PASSED = "passed";

    @TempDir
    Path dir;

    final List<MockResponse> answers = new CopyOnWriteArrayList<>();
    final Map<String, String> expected = new LinkedHashMap<>();
    final StringBuilder paths = new StringBuilder();
    Api api;
    Project project;

    @BeforeEach
    void start() {
        api = new Api(request -> answers.get(Integer.parseInt(request.getPath().substring(1))));
        project = new Project(dir.resolve("shop")).file("requests/Api/_folder.yaml", "openapi: {spec: specs/api.yaml}");
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    void body(String schema, String body, String verdict) {
        operation("{200: {content: {application/json: {schema: " + schema + "}}}}", Api.json(body), verdict);
    }

    void operation(String responses, MockResponse answer, String verdict) {
        paths.append("  /" + answers.size() + ": {get: {responses: " + responses + "}}\n");
        request("GET /" + answers.size(), answer, verdict);
    }

    void request(String operation, MockResponse answer, String verdict) {
        int index = answers.size();
        answers.add(answer);
        expected.put("R" + index, verdict);
        project.request(
                "Api/R" + index, "url: " + api.url() + "/" + index + "\nopenapi: {operation: '" + operation + "'}");
    }

    /** Each request's test passes, or fails with an error that starts as expected. */
    Outcome assertVerdicts(String documentHead) {
        Outcome outcome = project.file("specs/api.yaml", documentHead + "paths:\n" + paths)
                .json();
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.each("error")).containsOnly("");
        assertThat(outcome.report().get("results").values())
                .hasSize(expected.size())
                .allSatisfy(result -> {
                    JsonNode test = result.at("/tests/0");
                    String name = result.get("name").asString();
                    assertThat(
                                    test.get("passed").asBoolean()
                                            ? PASSED
                                            : test.get("error").asString())
                            .as(name)
                            .startsWith(expected.get(name));
                });
        return outcome;
    }
}
