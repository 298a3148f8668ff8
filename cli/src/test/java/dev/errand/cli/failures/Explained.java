package dev.errand.cli.failures;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.report.Cause;
import dev.errand.report.Result;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.Harness;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** A project and a server, and the results of a run as a report plugin gets them. */
abstract class Explained {
    @AutoClose
    final Api api = new Api(this::answer);

    Project project;
    Harness harness;

    @BeforeEach
    void makeProject(@TempDir Path dir) {
        project = new Project(dir);
        harness = new Harness(Adapters.onClassPath())
                .root(dir)
                .option("--script-timeout", "0")
                .variable("base", api.url());
    }

    MockResponse answer(RecordedRequest request) {
        return Api.json("{\"id\":7,\"customer\":{\"name\":\"Ada Lovelace\",\"city\":\"Berlin\",\"zip\":\"10117\"}}");
    }

    List<Result> run(String target) {
        return harness.run(Path.of(target)).results();
    }

    List<Cause> causes(String target) {
        return run(target).stream().flatMap(result -> result.causes().stream()).toList();
    }

    /** The script of a workspace's request, and of the one request in {@code c.json}. */
    void inBothFormats(String script) {
        project.request("R", "url: '{{base}}'\nscripts:\n  postResponse: |\n" + script.indent(4));
        Object event =
                Map.of("listen", "test", "script", Map.of("exec", script.lines().toList()));
        Object item = Map.of("name", "R", "request", "{{base}}", "event", List.of(event));
        project.file(
                "c.json",
                JsonMapper.shared()
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(Map.of("info", Map.of("name", "C"), "item", List.of(item))));
    }

    /** The source line from the place on. */
    static String atCaret(Cause cause) {
        return cause.source().substring(cause.caret());
    }
}
