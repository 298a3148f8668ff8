package dev.errand.cli.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Api;
import dev.errand.cli.testing.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs scripts in a workspace or in a collection, both in one folder. */
abstract class BothFormats {
    static final String WORKSPACE = ".";
    static final String COLLECTION = "c.json";

    final Api api = new Api(this::answer);

    @TempDir
    Path dir;

    MockResponse answer(RecordedRequest request) {
        return Api.json("{\"id\":4}");
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    /** Runs each line as a request's script, with ¶ for a line break. Gives its error, or its tests as +passed -failed. */
    List<String> run(String target, String scripts, String... options) {
        List<String> arguments = new ArrayList<>(List.of("run", target, "--json", "--script-timeout", "0"));
        arguments.addAll(List.of(options));
        List<String> outcomes = write(scripts)
                .errand(arguments.toArray(String[]::new))
                .report()
                .get("results")
                .valueStream()
                .map(BothFormats::outcome)
                .toList();
        assertThat(outcomes).hasSizeGreaterThanOrEqualTo((int) scripts.lines().count());
        return outcomes;
    }

    /** The requests are named R100, R101 and so on. */
    Project write(String scripts) {
        Project project = new Project(dir);
        List<Object> items = new ArrayList<>();
        for (String line : scripts.lines().toList()) {
            String script = line.replace('¶', '\n');
            String name = "R" + (100 + items.size());
            project.request(name, json(Map.of("url", api.url(), "scripts", Map.of("postResponse", script))));
            Object event = Map.of("listen", "test", "script", Map.of("exec", script));
            items.add(Map.of("name", name, "request", api.url(), "event", List.of(event)));
        }
        return project.file(COLLECTION, json(Map.of("info", Map.of("name", "C"), "item", items)));
    }

    private static String outcome(JsonNode result) {
        List<String> parts = new ArrayList<>();
        for (JsonNode test : result.get("tests")) {
            String mark = test.get("passed").asBoolean() ? "+" : "-";
            parts.add((test.get("skipped").asBoolean() ? "~" : mark)
                    + test.get("name").asString());
        }
        for (JsonNode error : result.get("scriptErrors")) {
            parts.add(error.asString().split(": ", 2)[1]);
        }
        return String.join(" ", parts);
    }

    private static String json(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }
}
