package dev.errand.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okhttp3.mockwebserver.SocketPolicy;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A workspace, and a server whose paths say how it answers. */
abstract class RunFixture {
    private final Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();

    @AutoClose
    final Api api = new Api(this::answer);

    Project project;
    volatile Runnable onHang = () -> {};

    @BeforeEach
    void makeProject(@TempDir Path dir) {
        project = new Project(dir);
    }

    private MockResponse answer(RecordedRequest request) {
        String path = request.getPath();
        int count = counts.computeIfAbsent(path, key -> new AtomicInteger()).incrementAndGet();
        if (path.startsWith("/hang")) {
            onHang.run();
            return new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE);
        }
        MockResponse response = Api.json("{\"n\":%5d}".formatted(count));
        if (path.startsWith("/cookie/")) {
            response.setHeader("Set-Cookie", path.substring("/cookie/".length()) + "=1; Path=/");
        }
        boolean fails = path.startsWith("/fail") || (path.startsWith("/flaky") && count < 3);
        return response.setResponseCode(fails ? 500 : 200);
    }

    /** A GET of the path, with further lines of YAML. */
    void get(String name, String path, String... lines) {
        project.request(name, "url: \"" + api.url() + path + "\"\n" + String.join("\n", lines));
    }

    static String pre(String script) {
        return "scripts:\n  preRequest: |\n" + script.indent(4);
    }

    static String post(String script) {
        return "scripts:\n  postResponse: |\n" + script.indent(4);
    }

    /** A report without what differs from run to run. */
    static String steady(String report) {
        return report.replaceAll("\"(startedAt|durationMs)\": [\\d.E]+", "");
    }

    void assertRefused(String message, String... args) {
        Outcome run = project.run(args);
        assertThat(run.err()).startsWith("error: ").contains(message).hasLineCount(1);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
