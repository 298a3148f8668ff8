package dev.errand.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.BothFormats;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunRequestTest extends BothFormats {
    @Override
    protected MockResponse answer(RecordedRequest request) {
        return Api.json("{\"id\":4}").setResponseCode(request.getPath().equals("/broken") ? 500 : 200);
    }

    @ParameterizedTest
    @ValueSource(strings = {WORKSPACE, COLLECTION})
    void theOtherRequestRunsWithItsScriptsAndCountsForTheCaller(String target) {
        new Project(dir).file("count.js", "let n = 0; module.exports = () => ++n");

        List<String> outcomes = run(target, """
                const who = pm.variables.get("who"); pm.test(`${pm.info.requestName}:${who?.id}:${require("./count")()}`, () => pm.expect(who).to.exist); \
                pm.variables.set("seen", "yes"); if (who) pm.execution.setNextRequest(null)
                mine = data = 1; tests.before = true; const r = await pm.execution.runRequest("R100", {variables: {who: {id: 7}}}); r.to.have.status(200); \
                tests[[pm.info.requestName, r.json().id, mine, data, pm.variables.has("who"), require("./count")()]] = true
                await Promise.all([1, 2].map((id) => pm.execution.runRequest("R100", {variables: {who: {id}}})))
                pm.execution.runRequest("R100")
                throw new Error("inner")
                await pm.execution.runRequest("R104"); tests.after = true
                await pm.execution.runRequest("None")
                await pm.execution.runRequest()""");

        assertThat(outcomes)
                .containsExactly(
                        "-R100:undefined:1",
                        "+R100:7:2 +before +R101,4,1,1,false,3",
                        "+R100:1:4 +R100:2:5",
                        "-R100:undefined:6",
                        "Error: inner",
                        "+after Error: inner",
                        "Error: pm.execution.runRequest None: no request has this path, id or name",
                        "TypeError: pm.execution.runRequest: give the id or the path of a request");
    }

    @Test
    void nestingAndTheNumberOfRequestsAreLimited() {
        List<String> outcomes = run(WORKSPACE, """
                const n = pm.variables.get("n"); if (n) await pm.execution.runRequest("R100", {variables: {n: n - 1}})
                await pm.execution.runRequest("R100", {variables: {n: 7}})
                await pm.execution.runRequest("R100", {variables: {n: 8}})
                for (let i = 1; ; i++) { await pm.execution.runRequest("R100"); if (i >= 100) tests[i] = true }""");

        assertThat(outcomes.get(1)).isEmpty();
        assertThat(outcomes.get(2)).contains("more than 8 deep");
        assertThat(outcomes.get(3)).startsWith("+100 Error").endsWith("at most 100 others");
    }

    @Test
    void anotherRequestsPassesDoNotExcuseAnErrorStatus() {
        Outcome outcome = new Project(dir)
                .request("Tools/Part", """
                        url: "%s/{{part}}"
                        scripts: {postResponse: 'tests.ok = true'}
                        """.formatted(api.url()))
                .request("Tools/Skipped", "url: nowhere\nscripts: {preRequest: pm.execution.skipRequest()}")
                .request("Main/Broken", """
                        url: %s/broken
                        scripts:
                          preRequest: |
                            for (const part of "abc") await pm.execution.runRequest("Tools/Part", {variables: {part}});
                            console.log(await pm.execution.runRequest("Tools/Skipped.yaml"));
                        """.formatted(api.url()))
                .json("--folder", "Main", "--script-timeout", "0");

        assertThat(api.paths()).containsExactly("/a", "/b", "/c", "/broken");
        assertThat(outcome.summary().get("testsPassed").asInt()).isEqualTo(3);
        assertThat(outcome.result(0).get("console").toString()).contains("Skipped.yaml → skipped", "\"null\"");
        assertThat(outcome.code()).isEqualTo(1);
    }

    @Test
    void aCollectionsRequestIsFoundByItsPathAndByTheIdThatPostmanShows() {
        String id = "12345678-aaaa-4bbb-8ccc-0123456789ab";
        String script =
                "for (const it of ['Auth/Login', '%s', '7001-%1$s']) await pm.execution.runRequest(it)".formatted(id);
        Outcome outcome = new Project(dir)
                .file(COLLECTION, """
                {"info": {"name": "C"}, "item": [
                  {"name": "Me", "request": "%s/me", "event": [{"listen": "prerequest", "script": {"exec": "%s"}}]},
                  {"name": "Auth", "item": [{"id": "%s", "name": "Login", "request": "%1$s/login"}]}]}
                """.formatted(api.url(), script, id))
                .errand("run", COLLECTION, "--folder", "Me");

        assertThat(outcome.code()).isZero();
        assertThat(api.paths()).containsExactly("/login", "/login", "/login", "/me");
    }
}
