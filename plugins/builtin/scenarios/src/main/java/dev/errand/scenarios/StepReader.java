package dev.errand.scenarios;

import dev.errand.checks.Reading;
import dev.errand.load.Document;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.Spelling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the steps of one file, and gathers what is wrong with them. */
final class StepReader {
    static final List<String> OF_EVERY_STEP = List.of("type", "name", "enabled", "continueOnFailure");
    static final List<String> OF_A_RETRY = List.of("times", "delayMs");
    static final List<String> OF_A_BRANCH = List.of("when", "steps");
    static final List<String> OF_A_CONDITION = List.of("any", "rules");
    static final List<String> OF_A_RULE = List.of("value", "op", "to", "enabled");
    static final List<String> OF_A_ROW = List.of("key", "value", "enabled", "secret", "description");
    static final Map<String, List<String>> OF_TYPE = keysByType();

    final Reading reading = Reading.lenient();
    final List<Script> scripts = new ArrayList<>();
    private final Document document;
    private final Library library;
    private int levels;
    private int loops;

    StepReader(Document document, Library library) {
        this.document = document;
        this.library = library;
    }

    private static Map<String, List<String>> keysByType() {
        Map<String, List<String>> keys = new LinkedHashMap<>();
        keys.put("request", List.of("request", "inputs", "outputs", "checks", "retry"));
        keys.put("if", List.of("when", "steps", "elseIf", "else"));
        keys.put("forEach", List.of("list", "as", "steps"));
        keys.put("repeat", List.of("times", "until", "delayMs", "steps"));
        keys.put("parallel", List.of("steps"));
        keys.put("set", List.of("values"));
        keys.put("wait", List.of("ms"));
        keys.put("stop", List.of("what", "message"));
        keys.put("scenario", List.of("scenario", "inputs", "outputs"));
        keys.put("script", List.of("code"));
        keys.put("ask", List.of("variable", "message", "secret"));
        return keys;
    }

    /** The steps under a key. One that cannot be read is an error, and is left out. */
    List<Instruction> steps(Node owner, String key, String ownerPath) {
        List<Instruction> steps = new ArrayList<>();
        levels++;
        attempt(() -> {
            List<Node> items = list(owner.get(key), key);
            if (levels > Limits.MAX_LEVELS && !items.isEmpty()) {
                throw fault(
                        items.get(0),
                        "steps are nested more than " + Limits.MAX_LEVELS + " levels deep",
                        "move some into a scenario of their own");
            }
            for (int i = 0; i < items.size(); i++) {
                Node item = items.get(i);
                String path = ownerPath + key + "/" + i;
                attempt(() -> steps.add(step(item, path)));
            }
        });
        levels--;
        return steps;
    }

    void attempt(Runnable work) {
        try {
            work.run();
        } catch (Failure failure) {
            reading.errors().add(failure.problem());
        }
    }

    private Instruction step(Node node, String path) {
        String type = node.get("type").text();
        List<String> own = OF_TYPE.get(type);
        if (own == null) {
            String known = "the types are " + String.join(", ", OF_TYPE.keySet());
            String near = Spelling.hint(type, OF_TYPE.keySet());
            throw type.isEmpty()
                    ? fault(node, "the step has no 'type'", known)
                    : fault(node.get("type"), "unknown step type '" + type + "'", near.isEmpty() ? known : near);
        }
        Fields fields = map(
                node,
                "a step",
                Stream.concat(OF_EVERY_STEP.stream(), own.stream()).toList());
        return new Instruction(
                path,
                type,
                fields.literal("name", ""),
                node.position(),
                fields.flag("enabled", true),
                fields.flag("continueOnFailure", false),
                action(type, fields, path + "/"));
    }

    private Instruction.Action action(String type, Fields step, String path) {
        Node node = step.node();
        return switch (type) {
            case "request" -> request(step);
            case "if" -> branching(node, path);
            case "forEach" ->
                new Loops.ForEach(
                        reading.value(node.get("list")), nameOr(step.literal("as", ""), "item"), loop(node, path));
            case "repeat" ->
                new Loops.Repeat(
                        amount(node, "times", 1, Integer.MAX_VALUE),
                        node.get("until").get("rules").items().isEmpty()
                                ? noCondition(node.get("until"))
                                : condition(node.get("until")),
                        amount(node, "delayMs", 0, Limits.MAX_WAIT_MS),
                        loop(node, path));
            case "parallel" -> together(node, path);
            case "set" -> new Simple.SetValues(rows(node, "values"));
            case "wait" -> new Simple.Wait(amount(node, "ms", 0, Limits.MAX_WAIT_MS));
            case "stop" -> stop(step);
            case "scenario" ->
                new CallScenario(required(step, "scenario"), rows(node, "inputs"), rows(node, "outputs"), library);
            case "script" -> script(step);
            default ->
                new Simple.Ask(
                        required(step, "variable").text().strip(),
                        step.literal("message", ""),
                        step.flag("secret", false));
        };
    }

    private SendRequest request(Fields step) {
        Node node = step.node();
        Node path = required(step, "request");
        Request request = library.request(path.text());
        Fields retry = map(node.get("retry"), "retry", OF_A_RETRY);
        long times = bounded(retry, "times", Limits.MAX_RETRIES);
        Duration delay = Duration.ofMillis(bounded(retry, "delayMs", Limits.MAX_WAIT_MS));
        if (request == null) {
            reading.latent().add(library.missingRequest(path));
        } else if (retry.has("times")) {
            request = request.toBuilder()
                    .retries((int) times)
                    .retryDelay(retry.has("delayMs") ? delay : null)
                    .build();
        }
        return new SendRequest(
                path,
                request,
                rows(node, "inputs"),
                reading.checks(node.get("checks")),
                reading.outputs(node.get("outputs")));
    }

    private Branching branching(Node node, String path) {
        List<Branching.Branch> branches =
                new ArrayList<>(List.of(new Branching.Branch(condition(node.get("when")), steps(node, "steps", path))));
        for (Node other : list(node.get("elseIf"), "elseIf")) {
            map(other, "a branch", OF_A_BRANCH);
            branches.add(new Branching.Branch(
                    condition(other.get("when")),
                    steps(other, "steps", path + "elseIf/" + (branches.size() - 1) + "/")));
        }
        return new Branching(branches, steps(node, "else", path));
    }

    private List<Instruction> loop(Node node, String path) {
        loops++;
        List<Instruction> steps = steps(node, "steps", path);
        loops--;
        return steps;
    }

    private Together together(Node node, String path) {
        List<Instruction> steps = steps(node, "steps", path);
        if (steps.size() > Limits.MAX_AT_ONCE) {
            throw fault(node, "at most " + Limits.MAX_AT_ONCE + " steps can run at the same time", "split them up");
        }
        return new Together(steps);
    }

    private Simple.Stop stop(Fields step) {
        String what = nameOr(step.literal("what", ""), "scenario");
        if (!Simple.Stop.CHOICES.contains(what)) {
            throw fault(
                    step.node().get("what"),
                    "unknown what '" + what + "'",
                    "it is one of " + String.join(", ", Simple.Stop.CHOICES));
        }
        if (what.equals("loop") && loops == 0) {
            reading.latent()
                    .add(new Problem(step.node().get("what").position(), Simple.Stop.NO_LOOP, "use 'what: scenario'"));
        }
        return new Simple.Stop(what, reading.value(step.node().get("message")), loops > 0);
    }

    private Simple.RunScript script(Fields step) {
        String code = step.literal("code", "");
        Script script = code.isBlank()
                ? Script.at("", step.node().position())
                : document.script(step.node().get("code"));
        scripts.add(script);
        return new Simple.RunScript(script);
    }

    /** An {@code until} with no rules would hold after the first round, so it stands for none. */
    private @Nullable Condition noCondition(Node node) {
        condition(node);
        return null;
    }

    private Condition condition(Node node) {
        Fields condition = map(node, "a condition", OF_A_CONDITION);
        if (!condition.has("rules") && (condition.has("op") || condition.has("value"))) {
            throw fault(
                    node,
                    "the condition has no 'rules', so it would always hold",
                    "write rules: [{value: …, op: …, to: …}]");
        }
        List<Condition.Rule> rules = new ArrayList<>();
        for (Node rule : list(node.get("rules"), "rules")) {
            if (map(rule, "a rule", OF_A_RULE).flag("enabled", true)) {
                rules.add(new Condition.Rule(
                        reading.value(rule.get("value")), reading.op(rule.get("op")), reading.value(rule.get("to"))));
            }
        }
        return new Condition(condition.flag("any", false), rules);
    }

    List<Assignment> rows(Node owner, String key) {
        List<Assignment> rows = new ArrayList<>();
        for (Node item : list(owner.get(key), key)) {
            Fields row = map(item, "a row", OF_A_ROW);
            if (row.flag("enabled", true) && !row.literal("key", "").isBlank()) {
                rows.add(new Assignment(
                        row.literal("key", "").strip(), reading.value(item.get("value")), row.flag("secret", false)));
            }
        }
        return rows;
    }

    private Amount amount(Node owner, String key, long absent, long most) {
        Node node = owner.get(key);
        Amount amount = new Amount(
                key,
                reading.value(
                        node.text().isBlank()
                                        && node.items().isEmpty()
                                        && node.entries().isEmpty()
                                ? Node.of(absent)
                                : node),
                most);
        try {
            if (amount.value().isConstant()) {
                amount.parse(amount.toString());
            }
        } catch (Failure failure) {
            throw fault(node, failure.getMessage(), "");
        }
        return amount;
    }

    static long bounded(Fields owner, String key, long most) {
        long number = owner.number(key, 0);
        if (number > most) {
            throw fault(owner.node().get(key), key + " must be at most " + most, "");
        }
        return number;
    }

    /** A map, or nothing, with a warning for each key that is not known. */
    Fields map(Node node, String noun, List<String> known) {
        if (node.isPresent() && node.type() != Node.Type.MAP) {
            throw fault(node, noun + " must be a map of keys", "it has " + String.join(", ", known));
        }
        node.entries().forEach((key, value) -> {
            if (!known.contains(key) && !key.startsWith("x-")) {
                reading.warnings()
                        .add(new Problem(
                                value.keyPosition(),
                                "unknown key '" + key + "' in " + noun,
                                Spelling.hint(key, known)));
            }
        });
        return Fields.verbatim(node);
    }

    private static List<Node> list(Node node, String key) {
        if (node.isPresent() && node.type() != Node.Type.LIST) {
            throw fault(node, key + " must be a list", "start each item with '- '");
        }
        return node.items();
    }

    private static Node required(Fields step, String key) {
        if (step.literal(key, "").isBlank() && step.flag("enabled", true)) {
            throw fault(step.node(), "the step has no '" + key + "'", "");
        }
        return step.node().get(key);
    }

    private static String nameOr(String given, String absent) {
        return given.isBlank() ? absent : given.strip();
    }

    private static Failure fault(Node node, String message, String hint) {
        return new Failure(new Problem(node.position(), message, hint));
    }
}
