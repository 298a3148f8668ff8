package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The scripts of an {@code event} list. */
record Events(List<Script> preRequest, List<Script> postResponse) {
    static final Events NONE = new Events(List.of(), List.of());

    static Events read(Node list, Consumer<Problem> warnings) {
        List<Script> preRequest = new ArrayList<>();
        List<Script> postResponse = new ArrayList<>();
        for (Node event : Js.members(list)) {
            Node script = event.get("script");
            if (Js.truthy(event.get("disabled"))) {
                continue;
            }
            if (Js.isText(event)) {
                warnings.accept(new Problem(
                        event.position(),
                        "This event is text and not an object, so it does not run",
                        "PowerShell's ConvertTo-Json does that unless it gets -Depth 100"));
                continue;
            }
            if (script.get("src").type() != Node.Type.MISSING) {
                warnings.accept(new Problem(
                        script.get("src").position(),
                        "A script with 'src' does not run, as in newman",
                        "remove 'src' and put the code in 'exec'"));
                continue;
            }
            Node exec = script.type() == Node.Type.MAP ? script.get("exec") : script;
            List<Node> lines = Js.isText(exec) ? List.of(exec) : exec.items();
            String source = Js.join(lines, "\n");
            if (source.isBlank()) {
                continue;
            }
            Script code = new Script(source, (line, column) -> locate(lines, line, column));
            switch (event.get("listen").text()) {
                case "prerequest" -> preRequest.add(code);
                case "test" -> postResponse.add(code);
                default ->
                    warnings.accept(new Problem(
                            event.position(),
                            "This script does not run, as in newman",
                            "'listen' must be 'prerequest' or 'test'"));
            }
        }
        return new Events(List.copyOf(preRequest), List.copyOf(postResponse));
    }

    /** Each of the JSON strings may itself hold several lines, and escapes make it wider than its text. */
    private static Position locate(List<Node> strings, int line, int column) {
        int current = 1;
        for (Node string : strings) {
            String text = string.text();
            int start = 0;
            while (current < line && text.indexOf('\n', start) >= 0) {
                start = text.indexOf('\n', start) + 1;
                current++;
            }
            if (current >= line) {
                String before = text.substring(0, Math.min(text.length(), start + Math.max(0, column - 1)));
                Position at = string.position();
                return new Position(
                        at.file(), at.line(), at.column() + Json.write(before).length() - 1);
            }
            current++;
        }
        return strings.get(strings.size() - 1).position();
    }
}
