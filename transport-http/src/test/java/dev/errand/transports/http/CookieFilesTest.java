package dev.errand.transports.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import okhttp3.mockwebserver.MockResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class CookieFilesTest {
    /** As newman writes it. */
    private static final String JAR = """
            {"version": "tough-cookie@4.1.3-postman.1", "cookies": [
              {"key": "kept", "value": "1", "domain": "127.0.0.1", "path": "/", "hostOnly": true, "pathIsDefault": true},
              {"key": "aged", "value": "2", "maxAge": 900, "creation": "2020-01-01T00:00:00.000Z", "domain": "127.0.0.1"},
              {"key": "far", "value": "3", "expires": "2131-01-01T00:00:00.000Z", "domain": "shop.test", "secure": true},
              {"key": "out", "value": "4", "expires": "Infinity", "domain": "127.0.0.1", "path": "/", "hostOnly": true}]}""";

    @TempDir
    Path dir;

    @Test
    void everyUnitStartsFromTheFileAndTheExportHasWhatEachOneChanged() throws IOException {
        try (Api api = new Api(request -> new MockResponse()
                .addHeader("Set-Cookie", request.getPath().equals("/a") ? "new=5; HttpOnly" : "out=; Max-Age=0"))) {
            Project project = new Project(dir)
                    .file("jar.json", JAR)
                    .request("A/a", "url: " + api.url() + "/a")
                    .request("B/b", "url: " + api.url() + "/b");

            assertThat(project.run("--cookie-jar", "jar.json", "--export-cookie-jar", "jar.json", "--parallel", "2")
                            .code())
                    .isZero();
            project.run("--cookie-jar", "jar.json", "--folder", "A");

            assertThat(api.seen())
                    .extracting(request -> request.getHeader("Cookie"))
                    .containsExactly("kept=1; out=4", "kept=1; out=4", "kept=1; new=5");
            assertThat(JsonMapper.shared().readTree(project.read("jar.json")).at("/cookies/1"))
                    .hasToString(
                            "{\"key\":\"far\",\"value\":\"3\",\"expires\":\"2131-01-01T00:00:00Z\",\"domain\":\"shop.test\","
                                    + "\"path\":\"/\",\"secure\":true,\"httpOnly\":false,\"hostOnly\":false}");
        }
    }

    @Test
    void aBrokenJarStopsTheStartAndAnUnwritableOneIsExitTwo() throws IOException {
        try (Api api = new Api()) {
            Project project = new Project(dir).request("a", "url: " + api.url());
            Map.of(
                            "{\"cookies\": [",
                            "the file ends too soon",
                            "[]",
                            "j:1:1: This is not a cookie jar",
                            "{\"cookies\": [{\"key\": \"a\"}]}",
                            "j:1:14: This cookie has no 'domain'",
                            "{\"cookies\": [{\"domain\": \"a\", \"expires\": \"soon\"}]}",
                            "j:1:41: This is not a time",
                            "{\"cookies\": [" + "{},".repeat(3000) + "{}]}",
                            "at most 3000 cookies")
                    .forEach((text, message) -> {
                        Outcome outcome = project.file("j", text).run("--cookie-jar", "j", "--export-cookie-jar", "j");
                        assertThat(outcome.err()).startsWith("error: ").contains(message);
                        assertThat(project.read("j")).isEqualTo(text);
                    });
            assertThat(api.seen()).isEmpty();

            Outcome outcome = project.run("--export-cookie-jar", "j/out.json");
            assertThat(outcome.err()).startsWith("error: could not save j/out.json");
            assertThat(outcome.code()).isEqualTo(2);
        }
    }
}
