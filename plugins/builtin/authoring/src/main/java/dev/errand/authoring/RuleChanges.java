package dev.errand.authoring;

import dev.errand.load.Suite;
import dev.errand.model.Script;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ObjectNode;

/**
 * Names the places of an imported collection where a workspace's rules may change the outcome. It searches the text of
 * scripts, which is enough for advice: nothing is changed on its word.
 */
record RuleChanges(Draft draft, Suite suite, Map<Item, List<Script>> scripts) {
    private record Rule(Pattern sign, String message) {
        Rule(String sign, String message) {
            this(Pattern.compile(sign), message);
        }
    }

    private static final List<Rule> IN_SCRIPTS = List.of(
            new Rule("skipRequest\\s*\\(", "After skipRequest(), the script and the later ones now go on"),
            new Rule("execution\\.location", "pm.execution.location no longer starts with the collection's name"),
            new Rule(
                    "\\b(setTimeout|setInterval)\\s*\\(",
                    "A script that waits now has 5 s, unless --script-timeout gives more"),
            new Rule(
                    "pm\\.test\\s*\\(\\s*(\"[^\"\\n]*+\"|'[^'\\n]*+')\\s*\\)",
                    "pm.test without a function now counts as skipped"),
            new Rule(
                    "\\)\\s*\\.test\\s*\\(\\s*[\"'`][^\\n]{0,200},\\s*(function|\\()|pm\\.test\\.index",
                    "pm.test no longer chains, and has no index()"),
            new Rule(
                    "\\biterationData\\b|(?<![\\w.])data[.\\[]",
                    "A number in a CSV data file now reaches scripts as text"),
            new Rule("cookies\\.jar\\s*\\(", "The cookie jar now serves only the request's own site"),
            new Rule(
                    "\\bpm\\.request\\.(url|body|auth)\\b",
                    "pm.request's parts are errand's own objects, with fewer methods than Postman's"),
            new Rule(
                    "(?i)(password|secret|token|api_?key)[\"']?\\s*[:=,]\\s*[\"'][^\"'{\\s]{6,}+[\"']",
                    "A script may hold a credential, which is still there"));
    private static final Rule IN_FIELDS = new Rule(
            "\\{\\{[^{}\"]*+\\{|\\{\\{ [^{}\"]*+}}|\\{\\{[^{}\"]* }}",
            "A variable with spaces or another variable inside its braces is read differently");
    private static final Pattern TEST = Pattern.compile("\\bpm\\.test\\b|\\btests\\s*[\\[.]");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?m)(?:^|;)[ \\t]*+(?:globalThis\\.|this\\.)?([A-Za-z_$][\\w$]*+)\\s*+=(?![=>])");
    private static final Pattern JUMP = Pattern.compile("setNextRequest\\s*\\(\\s*([\"'`])(.{1,300}?)\\1");

    void note() {
        scripts.forEach((item, own) -> {
            for (Script script : own) {
                IN_SCRIPTS.stream()
                        .filter(rule -> rule.sign().matcher(script.source()).find())
                        .forEach(rule -> draft.note(item, rule.message()));
                noteGlobals(item, script);
                noteJumps(item, script);
            }
            ObjectNode sent = item.fields.deepCopy().without(List.of("scripts", "docs"));
            if (IN_FIELDS.sign().matcher(sent.toString()).find()) {
                draft.note(item, IN_FIELDS.message());
            }
        });
        noteUntested(draft.root);
        if (scripts.values().stream().anyMatch(own -> !own.isEmpty())) {
            draft.note(
                    "A request whose pre-request script throws is no longer sent, and tests no longer run without a response");
        }
        draft.note("Cache-Control: no-cache and Postman-Token are no longer added, and a redirect adds no Referer");
    }

    private void noteUntested(Item item) {
        if (scripts.getOrDefault(item, List.of()).stream()
                .anyMatch(script -> TEST.matcher(script.source()).find())) {
            return;
        }
        if (!item.isFolder) {
            draft.note(item, "Without a test, a status of 400 or more now fails the request");
        }
        item.children.forEach(this::noteUntested);
    }

    private void noteGlobals(Item item, Script script) {
        ASSIGNMENT
                .matcher(script.source())
                .results()
                .map(match -> match.group(1))
                .distinct()
                .filter(name -> !name.equals("tests") && !declares(script, name))
                .filter(name -> {
                    Pattern use = Pattern.compile("(?<![\\w$.\"'])" + Pattern.quote(name) + "(?![\\w$])(?!\\s*=[^=])");
                    return scripts.values().stream()
                            .flatMap(List::stream)
                            .anyMatch(other -> other != script
                                    && use.matcher(other.source()).find()
                                    && !declares(other, name));
                })
                .forEach(name -> draft.note(
                        item,
                        "The global " + name
                                + " no longer reaches other scripts. Share it through a variable or require()"));
    }

    private static boolean declares(Script script, String name) {
        return Pattern.compile(
                        "\\b(var|let|const)\\s++([\\w$]++\\s*+,\\s*+){0,20}" + Pattern.quote(name) + "(?![\\w$])")
                .matcher(script.source())
                .find();
    }

    private void noteJumps(Item item, Script script) {
        JUMP.matcher(script.source()).results().map(match -> match.group(2)).forEach(target -> {
            if (suite.requests().stream().anyMatch(request -> request.id().equals(target))) {
                draft.note(item, "setNextRequest names an id, and a workspace has none. Give the request's name");
            } else if (suite.requests().stream()
                            .filter(request -> request.name().equals(target))
                            .count()
                    > 1) {
                draft.note(item, "setNextRequest names several requests, and now takes the first in place of the last");
            }
        });
    }
}
