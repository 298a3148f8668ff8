package dev.errand.reports.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.errand.launch.Launcher;
import dev.errand.launch.Session;
import dev.errand.plan.RunListener;
import dev.errand.plan.RunRequest;
import dev.errand.plugin.Canceller;
import dev.errand.testkit.Adapters;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import okhttp3.mockwebserver.Dispatcher;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes the reports that {@code html-report.mjs} then uses in one browser. */
class BrowserTest {
    private static final Logger SERVER_LOG = Logger.getLogger(MockWebServer.class.getName());

    @TempDir
    Path dir;

    private final MockWebServer server = new MockWebServer();

    @Test
    void theReportWorksInABrowser() throws IOException, InterruptedException {
        Optional<String> chromium =
                Optional.ofNullable(System.getenv("CHROMIUM")).or(BrowserTest::chromiumOnPath);
        assumeTrue(chromium.isPresent(), "No browser for the HTML report: put chromium on PATH, or set CHROMIUM");
        SERVER_LOG.setLevel(Level.OFF);
        try (server) {
            server.setDispatcher(new Shop());
            server.start(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0);
            run("shop", List.of("shop"), "data=shop/users.csv", "retries=1");
            run("broken", List.of("broken"), "secret=key=open-sesame");
            run("people", List.of("people.postman_collection.json"), "iterations=2");
            run("plans", List.of("plans", "markup"), "iterations=2");
            run("scenario", List.of("broken"), "scenario=checkout");
            run("rounds", List.of("broken"), "scenario=checkout", "iterations=2");
            run("markup", List.of("markup"));
        }
        Files.writeString(dir.resolve("large.html"), Samples.large());
        Files.writeString(dir.resolve("bodies.html"), Samples.bodies());

        Path log = dir.resolve("log");
        Process node = new ProcessBuilder(
                        "node", "--test-reporter=spec", "src/test/node/html-report.mjs", chromium.get(), dir.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(node.waitFor(5, TimeUnit.MINUTES)).isTrue();
            String said = Files.readString(log);
            assertThat(said.substring(Math.max(0, said.lastIndexOf("ℹ tests"))))
                    .containsPattern("pass [1-9]")
                    .contains("fail 0");
            assertThat(node.exitValue()).isZero();
        } finally {
            node.destroy();
        }
    }

    private static Optional<String> chromiumOnPath() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst();
    }

    private void run(String report, List<String> suites, String... options) {
        Launcher.Builder launcher = Launcher.builder().workingDirectory(Path.of("src/test/resources"));
        Adapters.onClassPath().forEach(launcher::builtIn);
        RunRequest.Builder request = RunRequest.builder()
                .paths(suites)
                .option("--var", "base=http://127.0.0.1:" + server.getPort())
                .option("--reporter", "html=" + dir.resolve(report + ".html"));
        for (String option : options) {
            String[] parts = option.split("=", 2);
            request.option("--" + parts[0], parts[1]);
        }
        try (Session session = launcher.build().open(request.build())) {
            session.execute(new RunListener() {}, new Canceller());
        }
    }

    private static final class Shop extends Dispatcher {
        private final AtomicInteger polls = new AtomicInteger();
        private final AtomicInteger stock = new AtomicInteger();

        @Override
        public MockResponse dispatch(RecordedRequest request) {
            MockResponse response = new MockResponse();
            return switch (request.getRequestUrl().encodedPath()) {
                case "/export" -> response.setResponseCode(polls.incrementAndGet() % 3 == 0 ? 200 : 202);
                case "/stock" -> response.setResponseCode(stock.incrementAndGet() == 1 ? 503 : 200);
                case "/crash" -> response.setResponseCode(500).setBody("The database is read-only");
                case "/job" -> response.setBody("{\"state\": \"stuck\", \"reason\": \"disk full\"}");
                case "/account" -> response.setResponseCode(302).setHeader("Location", "/login");
                case "/login" -> response.setBody("<h1>Sign in</h1>");
                case "/markup" -> response.setBody(request.getRequestUrl().query());
                case "/order" ->
                    response.setHeader("Content-Type", "application/json").setBody("""
                        {"id": 12345678901234567890, "lines": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
                         "shop": {"zip": "10117"}, "customer": {"address": {"zip": "10117", "city": "Berlin"}}}""");
                default -> response;
            };
        }
    }
}
