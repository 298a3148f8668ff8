package dev.errand.testpeers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One request's result in a workspace that has {@link #ROOT_FILE}, with the response that its scripts saw. */
public record Reported(JsonNode json) {
    public static final String ROOT_FILE = """
            name: Shop
            scripts:
              postResponse: |
                if (pm.response.responseSize < 3000) {
                  const { status, events } = pm.response;
                  const headers = Object.fromEntries(pm.response.headers.all().map((h) => [h.key.toLowerCase(), h.value]));
                  console.debug(JSON.stringify({ status, events, headers, body: pm.response.json() }));
                }
            """;

    public static Reported in(Report outcome, String name) {
        int index = outcome.each("name").indexOf(name);
        if (index < 0) {
            throw new AssertionError("no result named " + name + " in " + outcome.each("name"));
        }
        return new Reported(outcome.result(index));
    }

    public boolean passed() {
        return json.get("passed").asBoolean();
    }

    public int status() {
        return json.path("status").asInt(0);
    }

    public @Nullable String error() {
        return json.hasNonNull("error") ? json.get("error").asString() : null;
    }

    /** Each as its name, an arrow, and {@code ok}, {@code skipped} or its error. */
    public List<String> tests() {
        return json.get("tests")
                .valueStream()
                .map(test -> test.get("name").asString() + " -> "
                        + (test.get("passed").asBoolean()
                                ? "ok"
                                : test.get("skipped").asBoolean()
                                        ? "skipped"
                                        : test.get("error").asString()))
                .toList();
    }

    public List<String> console() {
        return lines(false);
    }

    /** Its {@code status}, {@code events}, {@code headers} and parsed {@code body}. */
    public JsonNode response() {
        if (lines(true).isEmpty()) {
            throw new AssertionError("no response: " + json);
        }
        return JsonMapper.shared().readTree(lines(true).get(0));
    }

    /** One key of each item of the body; empty where an item lacks it. */
    public List<String> each(String key) {
        return response()
                .get("body")
                .valueStream()
                .map(item -> item.has(key) ? item.get(key).asString() : "")
                .toList();
    }

    private List<String> lines(boolean debug) {
        return json.get("console")
                .valueStream()
                .filter(line -> line.get("level").asString().equals("debug") == debug)
                .map(line -> line.get("message").asString())
                .toList();
    }
}
