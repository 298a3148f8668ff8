package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.errand.cli.testing.Api;
import dev.errand.cli.testing.Outcome;
import dev.errand.cli.testing.Peer;
import dev.errand.cli.testing.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes the reports that {@code html-report.mjs} then uses in a browser. */
class HtmlReportTest {
    @TempDir
    Path dir;

    @Test
    void theReportWorksInABrowser() throws IOException {
        Optional<String> chromium =
                Optional.ofNullable(System.getenv("CHROMIUM")).or(HtmlReportTest::chromiumOnPath);
        assumeTrue(chromium.isPresent(), "No browser for the HTML report: put chromium on PATH, or set CHROMIUM");
        writeShop();
        writeMarkup();
        writeLarge();

        String script = Peer.FOLDER.resolve("html-report.mjs").toString();
        Outcome browser = Project.await(new Project(dir).exec("node", script, chromium.get(), dir.toString()));
        assertThat(browser.code()).as(browser.out() + browser.err()).isZero();
        assertThat(browser.out()).containsPattern("pass [1-9]");
    }

    private static Optional<String> chromiumOnPath() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst();
    }

    private void writeShop() throws IOException {
        AtomicInteger polls = new AtomicInteger();
        AtomicInteger stock = new AtomicInteger();
        try (Api api = new Api(request -> Api.json("{}")
                .setResponseCode(
                        switch (request.getPath()) {
                            case "/export" -> polls.incrementAndGet() % 3 == 0 ? 200 : 202;
                            case "/stock" -> stock.incrementAndGet() == 1 ? 503 : 200;
                            default -> 200;
                        }))) {
            Outcome run = new Project(dir.resolve("shop"))
                    .file("users.csv", "user\nann\nbob\ncy\n")
                    .request("Start/Log in", get(api.url()))
                    .request("Users/Profile", get(api.url(), """
                            const user = pm.iterationData.get("user");
                            console.log("user", user);
                            pm.test("answers", () => {});
                            pm.test("is ann", () => pm.expect(user).to.equal("ann"));
                            """))
                    .request("Export", get(api.url() + "/export") + Requests.polled(60_000, "pm.response.code < 202"))
                    .request("Stock", get(api.url() + "/stock"))
                    .request("Live", Requests.ofKind("websocket"))
                    .run("--data=users.csv", "--setup=Start", "--retries=1", "--reporter=html=../shop.html");
            assertThat(run.beforeRecap()).isEmpty();
        }
    }

    private void writeMarkup() throws IOException {
        String markup = "</script><img src=x onerror=alert(1)><!--";
        try (Api api = new Api()) {
            Outcome run = new Project(dir.resolve("markup"))
                    .file("zorvik.yaml", "name: '" + markup + "'")
                    .request("Odd", "name: '" + markup + "'\n" + get(api.url() + "/?" + markup, """
                            const text = pm.info.requestName;
                            console.log(text + "\\u001b\\u202e");
                            pm.test(text, () => pm.expect.fail(text));
                            """))
                    .run("--reporter=html=../markup.html");
            assertThat(run.beforeRecap()).isEmpty();
        }
    }

    private void writeLarge() {
        StringJoiner report = new StringJoiner(",", """
                {"summary": {"name": "Large", "startedAt": 0, "durationMs": 100000, "iterations": 1000,
                  "requests": 50000, "failed": 1, "skipped": 0, "testsPassed": 0, "testsFailed": 0, "testsSkipped": 0,
                  "stopped": false, "bailed": false, "passed": false, "omitted": 0}, "results": [""", "]}");
        for (int i = 0; i < 50_000; i++) {
            boolean passed = i != 777 * 50;
            report.add("""
                    {"iteration": %d, "path": "Item %d.yaml", "name": "Item %<d", "kind": "http", "method": "GET",
                      "url": "/items/%d", "status": %d, "durationMs": 2, "passed": %b, "skipped": false}
                    """.formatted(i / 50, i % 50, i, passed ? 200 : 500, passed));
        }
        Outcome merged = new Project(dir)
                .file("large.json", report.toString())
                .errand("merge", "large.json", "--reporter=html=large.html");
        assertThat(merged.beforeRecap()).isEmpty();
    }
}
