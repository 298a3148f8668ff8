package dev.errand.cli.reports;

import static dev.errand.cli.reports.Requests.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What retries, set-up, tear-down and shards add to reports. */
class FeatureMarksTest {
    @Test
    void eachFeatureLeavesItsMarkInEveryReport(@TempDir Path dir) throws IOException {
        AtomicInteger tries = new AtomicInteger();
        try (Api api = new Api(request -> Api.json("{}")
                .setResponseCode(request.getPath().equals("/stock") && tries.incrementAndGet() == 1 ? 503 : 200))) {
            Project project = new Project(dir)
                    .request("Start/Log in", get(api.url()))
                    .request("Stock", get(api.url() + "/stock"))
                    .request("End/Log out", get(api.url()));
            Outcome run = project.json(
                    "--iterations=2",
                    "--shard=2/2",
                    "--retries=2",
                    "--setup=Start",
                    "--teardown=End",
                    "--reporter=text=run.txt",
                    "--junit=run.xml",
                    "--reporter-option=junit.strict=true");

            assertThat(run.each("phase")).containsExactly("setup", "", "teardown");
            assertThat(run.each("retries")).containsExactly("", "1", "");
            assertThat(run.each("flaky")).containsExactly("", "true", "");
            assertThat(run.result(1).toString())
                    .endsWith("\"unit\":1,\"retries\":1,\"flaky\":true,\"retryErrors\":[\"HTTP 503\"]}");
            assertThat(run.summary().toString())
                    .matches(".*\"flaky\":1,\"shard\":\\{\"index\":2,\"count\":2},\"plan\":\"\\w{32}\"}");
            assertThat(project.read("run.txt"))
                    .containsSubsequence(
                            "Set-up\n✓ GET     Log in",
                            "\n\nIteration 2 of 2\n✓ GET     Stock",
                            "  (flaky: passed on try 2)\n    ! try 1 failed: HTTP 503\n",
                            "\nTear-down\n✓ GET     Log out",
                            "\nFlaky     1 passed on a retry\n");
            assertThat(project.read("run.xml"))
                    .containsSubsequence(
                            "<testsuites name=\"Shop\" tests=\"3\" failures=\"0\" errors=\"0\" time=\"",
                            "<testcase name=\"GET Log in\" ",
                            "<testcase name=\"GET Stock (iteration 2)\" ",
                            "<flakyFailure type=\"AssertionError\" message=\"HTTP 503\">",
                            "<testcase name=\"GET Log out\" ")
                    .doesNotContain("timestamp");
            assertThat(run.code()).isZero();
        }
    }
}
