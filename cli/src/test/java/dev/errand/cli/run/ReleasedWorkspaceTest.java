package dev.errand.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.Headers;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Each release leaves a workspace, and in {@code wire.txt} what it sent; every later version must send the same. Those
 * files never change. Each run leaves what it sent in {@code target/surface}, to be copied when it is released.
 */
class ReleasedWorkspaceTest {
    /** What a later version may change without changing a workspace's meaning. */
    private static final Set<String> NOT_PROMISED = Set.of("host", "user-agent", "content-length");

    @TempDir
    Path dir;

    static Stream<Path> releases() throws IOException {
        try (Stream<Path> folders =
                Files.list(Path.of("src/test/resources/released").toAbsolutePath())) {
            return folders.toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void passesTheCheck(Path release) {
        Outcome check =
                new Project(dir).errand("check", release.resolve("workspace").toString());
        assertThat(check.out() + check.err()).matches("No problems in \\d\\d+ requests.\n");
        assertThat(check.code()).isZero();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void runsWithoutAWarningAndSendsWhatItDidThen(Path release) throws IOException {
        try (Api api = new Api(ReleasedWorkspaceTest::answer)) {
            Path workspace = release.resolve("workspace");
            assertPasses(workspace, api, "--iterations=1");
            if (Files.exists(workspace.resolve("scenarios"))) {
                assertPasses(workspace, api, "--scenario=**");
            }
            String wire = api.seen().stream()
                    .filter(ReleasedWorkspaceTest::isPromised)
                    .map(ReleasedWorkspaceTest::describe)
                    .collect(Collectors.joining("\n"));
            Path surface = Files.createDirectories(Path.of("target/surface"));
            Files.writeString(surface.resolve("wire-" + release.getFileName() + ".txt"), wire);
            assertThat(wire).isEqualTo(Files.readString(release.resolve("wire.txt")));
        }
    }

    private void assertPasses(Path workspace, Api api, String option) {
        Outcome run = new Project(dir)
                .errand(
                        "run",
                        workspace.toString(),
                        "--env=ci",
                        "--var=base=" + api.url(),
                        "--strict",
                        "--json",
                        option);
        assertThat(run.problems()).isEmpty();
        assertThat(run.beforeRecap().lines()).allMatch(line -> line.startsWith("note: --plugin "));
        assertThat(run.code()).isZero();
    }

    private static MockResponse answer(RecordedRequest request) {
        return switch (request.getPath()) {
            case "/token" -> Api.json("{\"access_token\": \"granted\"}");
            case "/moved" -> new MockResponse().setResponseCode(302).setHeader("Location", "/arrived");
            case "/events" ->
                new MockResponse()
                        .setHeader("Content-Type", "text/event-stream")
                        .setBody("event: next\ndata: {\"data\": {}}\n\nevent: complete\ndata:\n\n");
            case "/digest" ->
                new MockResponse()
                        .setResponseCode(request.getHeader("Authorization") == null ? 401 : 200)
                        .setHeader("WWW-Authenticate", "Digest realm=\"shop\", nonce=\"once\"");
            case "/mcp" -> answerMcp(request);
            default -> Api.json("{}");
        };
    }

    private static MockResponse answerMcp(RecordedRequest request) {
        if (!request.getMethod().equals("POST")) {
            return new MockResponse().setResponseCode(405);
        }
        JsonNode id = JsonMapper.shared().readTree(body(request)).get("id");
        String result = "{\"protocolVersion\": \"2025-06-18\", \"capabilities\": {}, \"content\": []}";
        return id == null
                ? new MockResponse().setResponseCode(202)
                : Api.json("{\"jsonrpc\": \"2.0\", \"id\": " + id + ", \"result\": " + result + "}");
    }

    /** An MCP handshake follows the protocol's versions, so only the call is. */
    private static boolean isPromised(RecordedRequest request) {
        return !request.getPath().equals("/mcp") || body(request).contains("tools/call");
    }

    private static String describe(RecordedRequest request) {
        Headers headers = request.getHeaders();
        String lines = IntStream.range(0, headers.size())
                .filter(i -> !NOT_PROMISED.contains(headers.name(i).toLowerCase(Locale.ROOT)))
                .mapToObj(i -> headers.name(i) + ": " + headers.value(i) + "\n")
                .sorted()
                .collect(Collectors.joining());
        String body = body(request).replace("\r\n", "\n").indent(2).replaceAll("(?m) +$", "");
        return steady(request.getMethod() + " " + request.getPath() + "\n" + lines + body);
    }

    /** Without what depends on chance, the clock or the server's port. */
    private static String steady(String request) {
        return request.replaceAll("(?m)(boundary=|^  --)\\S+", "$1…")
                .replaceAll("(?im)^(x-amz-date|accept-encoding): .*", "$1: …")
                .replaceAll("(Credential=\\w+/|Signature=)\\w+", "$1…")
                .replaceAll("mac=\"[^\"]+", "mac=\"…");
    }

    private static String body(RecordedRequest request) {
        return request.getBody().clone().readString(UTF_8);
    }
}
