package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okhttp3.mockwebserver.SocketPolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a run ends, in its exit code and in its reports. */
class ExitCodesTest {
    private final CompletableFuture<Void> hanging = new CompletableFuture<>();
    private final Api api = new Api(this::answer);
    private Project project;

    private MockResponse answer(RecordedRequest request) {
        if (request.getPath().equals("/hang")) {
            hanging.complete(null);
            return new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE);
        }
        return Api.json("{}").setResponseCode(request.getPath().equals("/bad") ? 500 : 200);
    }

    @BeforeEach
    void startWithOneGoodRequest(@TempDir Path dir) {
        project = new Project(dir).request("Good", get(api.url()));
    }

    @AfterEach
    void stop() throws IOException {
        api.close();
    }

    @Test
    void zeroWhenAllThatWasSentPassedAndTheMarksSurviveAPlainLocale() {
        project.request("Zoë", Requests.ofKind("tcp")).env("LC_ALL", "C");
        Outcome run = project.launch("run", ".");
        assertThat(run.out())
                .contains(
                        "✓ GET     Good  ",
                        "– TCP     Zoë  ",
                        "\n\nRequests  1 passed, 0 failed, 1 skipped (2 total)\n")
                .doesNotContain("Tests");
        assertThat(run.err()).isEqualTo("note: --plugin sockets would send the tcp requests, which are skipped\n");
        assertThat(run.code()).isZero();
    }

    @Test
    void zeroWhenThereIsNothingToRun() {
        Outcome run = project.file("requests/Empty/_folder.yaml", "").json("-f", "Empty");
        assertThat(run.report().get("results")).isEmpty();
        assertThat(run.summary().get("requests").asInt()).isZero();
        assertThat(run.summary().get("environment").isNull()).isTrue();
        assertThat(run.summary().get("passed").asBoolean()).isTrue();
        assertThat(run.code()).isZero();
    }

    @Test
    void oneWhenARequestFailedAndBailSaysSoLast() {
        project.request("Bad", get(api.url() + "/bad")).request("Next", get(api.url()));
        assertThat(project.run().code()).isEqualTo(1);

        Outcome run = project.run("--bail", "--reporter=json=run.json");
        assertThat(run.out())
                .endsWith(" s\nStopped at the first failure (--bail).\n")
                .doesNotContain("Next");
        assertThat(project.read("run.json")).contains("\"bailed\": true");
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void oneWhenTheRunEndedWithAnErrorWhichEveryReportShows() {
        project.request("Loop", get(api.url()) + Requests.script("preRequest", """
                pm.execution.setNextRequest("Loop");
                pm.execution.skipRequest();
                """));
        Outcome run = project.run("--junit=run.xml", "--reporter=json=run.json");
        String error = "Stopped: iteration 1 sent more than 10000 requests (a setNextRequest loop?)";
        assertThat(run.out().lines().skip(10_000)).last().isEqualTo(error);
        assertThat(project.read("run.json").substring(0, 1000))
                .contains("\"failed\": 0,", "\"error\": \"" + error + "\",\n    \"passed\": false,");
        assertThat(project.read("run.xml").lines().skip(30_000).map(String::strip))
                .contains("<error message=\"" + error + "\" type=\"Error\">" + error + "</error>");
        assertThat(run.code()).isEqualTo(1);
    }

    @Test
    void twoAfterCtrlCWithWholeReportsThatDoNotLookGreen() {
        project.request("Hang", get(api.url() + "/hang"));
        Process process = project.start("run", ".", "--junit=run.xml", "--reporter=json=run.json");
        CompletableFuture.anyOf(hanging, process.onExit())
                .completeOnTimeout(null, 2, TimeUnit.MINUTES)
                .join();
        // SIGTERM, which errand takes as Ctrl+C: a build in the background passes SIGINT on as ignored.
        process.toHandle().destroy();

        Outcome run = Project.await(process);
        assertThat(run.out()).contains("✓ GET     Good").doesNotContain("Hang").endsWith("\nStopped (Ctrl+C).\n");
        assertThat(project.read("run.json")).contains("\"stopped\": true").endsWith("]\n}\n");
        assertThat(project.read("run.xml"))
                .containsSubsequence("GET Good", "<error message=\"Stopped", "</testsuites>");
        assertThat(run.code()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            . --frobnicate                           | --frobnicate
            . -n 0                                   | --iterations
            . --var x                                | --var expects KEY=VALUE, got 'x'
            nowhere                                  | nowhere
            . -f Nope                                | Folder 'Nope' not found
            . -e Nope                                | environment 'Nope' not found
            . -d empty.csv                           | data file empty.csv:
            . --reporter-option junit.strict=perhaps | junit.strict expects true or false, got 'perhaps'
            """)
    void twoWhenTheRunCannotStartWithNothingSentOrWritten(String arguments, String message) {
        Outcome run = project.file("empty.csv", "").errand(("run --junit run.xml " + arguments).split(" "));
        assertThat(run.err()).startsWith("error: ").contains(message).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
        assertThat(project.dir().toFile().list()).containsOnly("zorvik.yaml", "requests", "empty.csv");
        assertThat(api.seen()).isEmpty();
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void twoBeforeAnyRequestWhenTheJunitFileCannotBeWritten() {
        Outcome run = project.run("--junit", "zorvik.yaml/run.xml");
        assertThat(api.seen()).isEmpty();
        assertThat(run.err()).isEqualTo("error: could not save zorvik.yaml/run.xml: Not a directory\n");
        assertThat(run.code()).isEqualTo(2);
    }
}
