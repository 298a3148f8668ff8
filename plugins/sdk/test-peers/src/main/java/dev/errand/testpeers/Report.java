package dev.errand.testpeers;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a run of a {@link Project} gave.
 *
 * @param out the JSON report
 * @param err the warnings, one on a line
 */
public record Report(String out, String err) {
    public JsonNode result(int index) {
        return results().get(index);
    }

    /** One field of every result, as text; empty where it is null or absent. */
    public List<String> each(String field) {
        return results()
                .valueStream()
                .map(result -> result.hasNonNull(field) ? result.get(field).asString() : "")
                .toList();
    }

    private JsonNode results() {
        return JsonMapper.shared().readTree(out).get("results");
    }
}
