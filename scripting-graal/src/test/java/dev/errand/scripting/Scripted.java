package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okio.Buffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A workspace whose requests have scripts, and the server that they go to, which is {@code {{base}}}. */
abstract class Scripted {
    static final String ORDER = "{\"id\":7,\"rows\":[{\"sku\":\"A1\"},{\"sku\":\"B7\"}],\"note\":null}";

    /** Lets a script write {@code same(actual, expected)} and {@code fails(action, message)}, each one test. */
    private static final String CHECKS = """
            const same = (a, b) => pm.test("same as " + JSON.stringify(b), () => pm.expect(a).to.eql(b)); \
            const fails = (f, m) => { let e; try { f() } catch (t) { e = t } same(e && e.message, m) }; \
            """;

    Project project;
    Api api;

    @BeforeEach
    void start(@TempDir Path dir) {
        project = new Project(dir);
        api = new Api(Scripted::answer);
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    private static MockResponse answer(RecordedRequest request) {
        List<String> path = request.getRequestUrl().pathSegments();
        return switch (path.get(0)) {
            case "page" -> new MockResponse().setResponseCode(404).setBody("<p>#{this} is gone</p>");
            case "bare" -> new MockResponse().setStatus("HTTP/1.1 201");
            case "bytes" ->
                new MockResponse()
                        .setHeader("Content-Type", "text/csv; charset=ISO-8859-1")
                        .setHeader("Content-Disposition", "attachment; filename=\"a b.csv\"")
                        .setBody(new Buffer().write(new byte[] {'c', 'a', 'f', (byte) 0xe9, 0, 1, 2, 3, (byte) 0xff}));
            case "large" -> new MockResponse().setBody(new Buffer().write(new byte[Integer.parseInt(path.get(1))]));
            case "login" ->
                Api.json("{}")
                        .addHeader("Set-Cookie", "sid=s1; Path=/; HttpOnly")
                        .addHeader("Set-Cookie", "theme=dark; Path=/");
            default -> Api.json(ORDER).addHeader("X-Tag", "a").addHeader("X-Tag", "b");
        };
    }

    /** A request with further YAML and two scripts, either of which may be empty. */
    void request(String name, String yaml, String pre, String post) {
        project.request(
                name, (yaml.contains("url:") ? "" : "url: '{{base}}/order'\n") + yaml + "\n" + scripts(pre, post));
    }

    void post(String name, String script) {
        request(name, "", "", script);
    }

    static String scripts(String pre, String post) {
        return "scripts:\n  preRequest: " + literal(pre) + "\n  postResponse: " + literal(post) + "\n";
    }

    private static String literal(String script) {
        boolean checks = script.contains("same(") || script.contains("fails(");
        return JsonMapper.shared().writeValueAsString((checks ? CHECKS : "") + script);
    }

    Outcome run(String... options) {
        Stream<String> base = Stream.of("--var", "base=" + api.url());
        if (!List.of(options).contains("--script-timeout")) {
            // A busy machine must not decide a test.
            base = Stream.concat(base, Stream.of("--script-timeout", "0"));
        }
        return project.json(Stream.concat(base, Stream.of(options)).toArray(String[]::new));
    }

    /** Runs, and requires that exactly so many tests ran and that all passed. */
    Outcome passes(int tests, String... options) {
        Outcome outcome = run(options);
        assertThat(outcome.problems()).isEmpty();
        assertThat(outcome.summary().get("testsPassed").asInt()).isEqualTo(tests);
        return outcome;
    }

    /** Each as {@code level: message}. */
    static List<String> console(JsonNode result) {
        return result.get("console")
                .valueStream()
                .map(line -> line.get("level").asString() + ": "
                        + line.get("message").asString())
                .toList();
    }

    /** Each as {@code name: outcome}. */
    static List<String> tests(JsonNode result) {
        return result.get("tests")
                .valueStream()
                .map(test -> test.get("name").asString() + ": " + outcome(test))
                .toList();
    }

    private static String outcome(JsonNode test) {
        if (test.get("skipped").asBoolean()) {
            return "skipped";
        }
        return test.get("passed").asBoolean() ? "passed" : test.get("error").asString();
    }
}
