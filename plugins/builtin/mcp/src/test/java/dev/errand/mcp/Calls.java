package dev.errand.mcp;

import dev.errand.fixtures.Outcome;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Request files for MCP calls, and what their scripts saw. */
final class Calls {
    private Calls() {}

    static String request(String url, String mcp) {
        return "kind: mcp\nurl: >-\n  " + url + "\nmcp: {" + mcp + "}\n";
    }

    /** As {@link #request}, with a script that logs the body. */
    static String logged(String url, String mcp) {
        return request(url, mcp) + "scripts: {postResponse: 'console.log(pm.response.text())'}\n";
    }

    static JsonNode body(Outcome outcome, int index) {
        return JsonMapper.shared()
                .readTree(outcome.result(index).at("/console/0/message").asString());
    }

    static String toolText(Outcome outcome, int index) {
        return body(outcome, index).at("/content/0/text").asString();
    }
}
