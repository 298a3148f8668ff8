package dev.errand.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** {@code errand run --watch}, as a real process. */
@Timeout(120)
class WatchTest extends RunFixture {
    private BufferedReader stderr;
    private int seen;

    /** Waits for the end of a run, and gives the paths that it asked for and what it said. */
    private List<String> nextRun() throws IOException {
        List<String> events = new ArrayList<>();
        for (String line = stderr.readLine(); !line.startsWith("Watching"); line = stderr.readLine()) {
            if (line.startsWith("error: ")) {
                events.add(line);
            }
        }
        api.seen().stream()
                .skip(seen)
                .forEach(request -> events.add(request.getPath() + " " + request.getHeader("Cookie")));
        seen = api.seen().size();
        return events;
    }

    @Test
    void aSavedRequestRunsAloneFromWhereItStoodAndAnythingElseRunsEverything() throws Exception {
        project.file("lib.js", "exports.id = 7;");
        get("Login", "/cookie/sid", post("pm.variables.set('id', require('./lib.js').id);"));
        get("Read", "/read/{{id}}", "seq: 2");
        get("Later", "/cookie/later", "seq: 3", post("pm.variables.set('id', 'later');"));
        Process errand = project.start("run", ".", "--watch", "--reporter", "json=out.yaml");
        try {
            stderr = errand.errorReader(UTF_8);
            assertThat(nextRun()).containsExactly("/cookie/sid null", "/read/7 sid=1", "/cookie/later sid=1");

            get("Read", "/edited/{{id}}", "seq: 2");
            assertThat(nextRun()).containsExactly("/edited/7 sid=1");

            project.file("requests/Read.yaml", "url: [");
            assertThat(nextRun()).isEmpty();
            assertThat(project.read("out.yaml")).contains("The request can't be read");
            get("Read", "/mended/{{id}}", "seq: 2");
            assertThat(nextRun()).containsExactly("/mended/7 sid=1");

            project.file("lib.js", "exports.id = 80;");
            assertThat(nextRun()).containsExactly("/cookie/sid null", "/mended/80 sid=1", "/cookie/later sid=1");

            project.file("zorvik.yaml", "name: [");
            assertThat(nextRun()).singleElement().asString().contains("zorvik.yaml:1:");
            project.file("zorvik.yaml", "name: Shop");
            assertThat(nextRun()).hasSize(3);

            errand.getOutputStream().write('\n');
            errand.getOutputStream().flush();
            assertThat(nextRun()).hasSize(3);

            errand.toHandle().destroy();
            assertThat(errand.waitFor()).isEqualTo(2);
        } finally {
            errand.destroyForcibly();
        }
    }
}
