package dev.errand.cli.testing;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one start of errand printed and returned. */
public record Outcome(int code, String out, String err) {
    /** Stdout as a JSON report. */
    public JsonNode report() {
        if (!out.startsWith("{")) {
            throw new AssertionError("no JSON report (exit " + code + "): " + out + err);
        }
        return JsonMapper.shared().readTree(out);
    }

    public JsonNode summary() {
        return report().get("summary");
    }

    public JsonNode result(int index) {
        return report().get("results").get(index);
    }

    /** One field of every result, as text; empty where it is null or absent. */
    public List<String> each(String field) {
        return report().get("results")
                .valueStream()
                .map(result -> result.hasNonNull(field) ? result.get(field).asString() : "")
                .toList();
    }

    /** Every error, script error and failed test, for an assertion that says why. */
    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        for (JsonNode result : report().get("results")) {
            if (result.hasNonNull("error")) {
                problems.add(result.get("name").asString() + ": "
                        + result.get("error").asString());
            }
            result.get("scriptErrors").forEach(error -> problems.add(error.asString()));
            for (JsonNode test : result.get("tests")) {
                if (!test.get("passed").asBoolean() && !test.get("skipped").asBoolean()) {
                    problems.add(test.get("name").asString() + ": "
                            + test.get("error").asString());
                }
            }
        }
        return problems;
    }

    /** Stderr up to the recap of failures: its warnings and notes. */
    public String beforeRecap() {
        return err.split("\nFailures\n", 2)[0];
    }
}
