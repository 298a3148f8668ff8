package dev.errand.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.errand.launch.Launcher;
import dev.errand.launch.Outcome;
import dev.errand.launch.Session;
import dev.errand.launch.Verdict;
import dev.errand.plan.RunListener;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Streams;
import dev.errand.report.Result;
import dev.errand.report.Section;
import dev.errand.testkit.Adapters;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    private static final String API = """
            openapi: 3.1.0
            info: {title: Pets}
            servers: [{url: "https://pets.test/{v}", variables: {v: {default: api/v1}}}]
            paths:
              /pets/{id}:
                get: {responses: {200: {}, 4XX: {}, default: {}}}
                delete: {responses: {204: {}}}
              /pets/mine:
                get: {responses: {200: {}}}
              /files/{name}.json:
                get: {responses: {200: {}}}
            """;

    @TempDir
    Path dir;

    private final List<String> tests = new ArrayList<>();
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private HttpServer server;

    /** The server answers with the status that the query names. */
    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(
                    Integer.parseInt(requireNonNullElse(exchange.getRequestURI().getQuery(), "200")), -1);
            exchange.close();
        });
        server.start();
        file("api.yaml", API);
        file("ws/zorvik.yaml", "");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aRequestIsHeldToTheOperationThatItsUrlFits() throws IOException {
        request("1", "/api/v1/pets/mine?418");
        request("2", "/v2/pets/a%2Fb/?404");
        request("3", "/api/v1/pets/mine?204", "method: DELETE");
        request("4", "/api/v1/files/a.b.json");
        request("5", "/api/v1/files/.json");
        request("6", "/elsewhere", "openapi: {operation: 'GET /pets/{id}'}");
        request("7", "/api/v1/pets/mine", "openapi: {validate: false}");
        run("ws", "--openapi api.yaml --reporter coverage=c.txt");
        assertThat(tests)
                .containsExactly(
                        "GET /pets/mine → 418 false",
                        "GET /pets/{id} → 404 true",
                        "DELETE /pets/{id} → 204 true",
                        "GET /files/{name}.json → 200 true",
                        "GET /pets/{id} → 200 true");
        assertThat(notes).singleElement().asString().contains("GET {{base}}/api/v1/files/.json (5.yaml)");
        assertThat(dir.resolve("c.txt")).content(UTF_8).isEqualTo("""
                API coverage
                  Operations: 100% (4 of 4)
                  Statuses: 100% (5 of 5)

                Seen and not documented (1)
                  GET /pets/mine → 418

                Requests that fit no operation (1)
                  GET {{base}}/api/v1/files/.json (5.yaml)
                """);
    }

    @Test
    void aCollectionIsCheckedAlikeAndSuitesAddUp() throws IOException {
        file(
                "c.json",
                "{\"info\": {}, \"item\": [{\"request\": \"{{base}}/v1/pets/7?500\"}, {\"request\": \"{{base}}/other\"}]}");
        request("1", "/v1/pets/mine");
        Outcome outcome = run("ws c.json", "--openapi api.yaml --strict --min-coverage 50");
        assertThat(tests).containsExactly("GET /pets/mine → 200 true", "GET /pets/{id} → 500 true");
        assertThat(outcome.verdict()).isEqualTo(Verdict.PASSED);
        assertThat(section(outcome).lines()).containsExactly("Operations: 50% (2 of 4)", "Statuses: 20% (1 of 5)");
        assertThat(section(outcome).lists())
                .containsEntry("Never called", List.of("DELETE /pets/{id}", "GET /files/{name}.json"))
                .containsEntry("Called, with documented statuses never seen", List.of("GET /pets/{id} → 200, 4XX"));
    }

    @Test
    void aLinkedDocumentCountsOnceAndOnlyWhenAsked() throws IOException {
        file("ws/specs/copy.yaml", API);
        file("ws/requests/a/_folder.yaml", "openapi: {spec: specs/copy.yaml}");
        request("a/1", "/x", "openapi: {operation: 'get /pets/mine'}");
        request("a/2", "/v1/pets/7");
        assertThat(run("ws", "").summary().sections()).isEmpty();
        assertThat(section(run("ws", "--reporter coverage=c.txt")).lines()).contains("Operations: 50% (2 of 4)");
        assertThat(tests).hasSize(1);
        assertThat(section(run("ws", "--openapi api.yaml")).lines()).contains("Operations: 50% (2 of 4)");

        file("ws/specs/copy.yaml", "[");
        assertThat(run("ws", "--min-coverage 0").summary().error()).contains("can't be judged", "specs/copy.yaml");
    }

    @Test
    void shardsAreJudgedWhenTheyAreMerged() throws IOException {
        request("a/1", "/v1/pets/7");
        request("b/1", "/v1/pets/7?404");
        request("b/2", "/v1/pets/mine");
        for (int shard = 1; shard <= 2; shard++) {
            assertThat(run(
                                    "ws",
                                    "--openapi api.yaml --min-coverage 99 --shard %d/2 --reporter json=%<d.json"
                                            .formatted(shard))
                            .verdict())
                    .isEqualTo(Verdict.PASSED);
        }
        Outcome merged = merge("--min-coverage 50% --reporter json=all.json");
        assertThat(merged.verdict()).isEqualTo(Verdict.PASSED);
        assertThat(section(merged).data())
                .hasToString(section(run("ws", "--openapi api.yaml --parallel 2"))
                        .data()
                        .toString());
        assertThat(dir.resolve("all.json"))
                .content(UTF_8)
                .containsIgnoringWhitespaces(
                        "\"coverage\": {\"operations\": {\"covered\": 2, \"total\": 4}, \"statuses\": {\"covered\": 3, \"total\": 5}");

        Outcome tooLow = merge("--min-coverage 50.1");
        assertThat(tooLow.verdict()).isEqualTo(Verdict.FAILED);
        assertThat(tooLow.summary().error())
                .isEqualTo("Coverage is 50% (2 of 4 operations), below --min-coverage 50.1");
    }

    @Test
    void theMarkdownReportShowsTheFiguresAndTheStartOfEachList() throws IOException {
        file(
                "api.yaml",
                API
                        + IntStream.rangeClosed(1, 6)
                                .mapToObj(i -> "  /" + i + ": {get: {}}\n")
                                .collect(joining()));
        request("1", "/v1/pets/mine");
        run("ws", "--openapi api.yaml --reporter markdown=r.md");
        assertThat(dir.resolve("r.md"))
                .content(UTF_8)
                .contains("Operations: 10% (1 of 10)", "Never called", "- `GET /5`\n- … and 1 more\n");
    }

    @Test
    void whatCannotBeCountedIsNeverGreen() throws IOException {
        request("1", "/v1/pets/7");
        assertThat(run("ws", "--min-coverage 0").summary().error()).contains("no operations to count");
        assertThatThrownBy(() -> run("ws", "--openapi none.yaml")).hasMessageContaining("none.yaml can't be read");
        assertThatThrownBy(() -> run("ws", "--openapi ws/zorvik.yaml")).hasMessageContaining("not an OpenAPI");
        assertThatThrownBy(() -> run("ws", "--min-coverage 100.1")).hasMessageContaining("from 0 to 100");
    }

    private static Section section(Outcome outcome) {
        return requireNonNull(outcome.summary().section("coverage"));
    }

    private Outcome run(String paths, String options) {
        tests.clear();
        RunListener listener = new RunListener() {
            @Override
            public void result(Result result) {
                result.tests()
                        .forEach(test -> tests.add(test.name().replaceAll(".*\\((.*)\\)", "$1 " + test.passed())));
            }
        };
        try (Session session = open(
                paths,
                "--no-recap --var base=http://127.0.0.1:" + server.getAddress().getPort() + " " + options)) {
            return session.execute(listener, new Canceller());
        }
    }

    private Outcome merge(String options) {
        try (Session session = open("1.json 2.json", options)) {
            return session.merge(new RunListener() {}, new Canceller());
        }
    }

    private Session open(String paths, String options) {
        RunRequest.Builder request = RunRequest.builder().paths(List.of(paths.split(" ", -1)));
        Pattern.compile("(--\\S+) ?((?!--)\\S*)")
                .matcher(options)
                .results()
                .forEach(option -> request.option(option.group(1), option.group(2)));
        Launcher.Builder launcher = Launcher.builder().workingDirectory(dir).streams(new Streams() {
            @Override
            public OutputStream out() {
                return OutputStream.nullOutputStream();
            }

            @Override
            public OutputStream err() {
                return OutputStream.nullOutputStream();
            }

            @Override
            public void note(String lines) {
                notes.add(lines);
            }
        });
        Adapters.onClassPath().forEach(launcher::builtIn);
        return launcher.build().open(request.build());
    }

    private void request(String name, String target, String... more) throws IOException {
        file("ws/requests/" + name + ".yaml", "url: '{{base}}" + target + "'\n" + String.join("\n", more));
    }

    private void file(String path, String text) throws IOException {
        Files.createDirectories(requireNonNull(dir.resolve(path).getParent()));
        Files.writeString(dir.resolve(path), text);
    }
}
