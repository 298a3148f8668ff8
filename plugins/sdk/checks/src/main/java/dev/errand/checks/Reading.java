package dev.errand.checks;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.model.Spelling;
import dev.errand.support.RegexSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads the values, checks and outputs of a file, and gathers what is wrong with them. Not thread-safe. */
public final class Reading {
    private static final List<String> CHECK_KEYS = List.of("from", "path", "op", "value", "enabled", "name");
    private static final List<String> OUTPUT_KEYS =
            List.of("variable", "from", "path", "secret", "optional", "collect", "enabled");

    private final boolean strict;
    private final List<Problem> errors = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final List<Problem> latent = new ArrayList<>();
    private final List<Script> expressions = new ArrayList<>();
    private final List<Node> schemas = new ArrayList<>();

    private Reading(boolean strict) {
        this.strict = strict;
    }

    /** For a request or a folder: whatever cannot be meant is an error. */
    public static Reading strict() {
        return new Reading(true);
    }

    /** For a scenario: a missing value is empty, an unknown key warns, and a bad path fails its test. */
    public static Reading lenient() {
        return new Reading(false);
    }

    /** The checks of a list that are switched on and have no error. */
    public List<Check> checks(Node list) {
        return rows(list, "a check", CHECK_KEYS, this::check);
    }

    /** The outputs of a list that are switched on and have no error. */
    public List<Output> outputs(Node list) {
        return rows(list, "an output", OUTPUT_KEYS, this::output);
    }

    /** One that is absent is empty text. */
    public Operand value(Node node) {
        Operand value = new Operand(node);
        expressions.addAll(value.expressions());
        return value;
    }

    /** {@code equals} when it is absent, or is an error. */
    public Op op(Node node) {
        return List.of(Op.values()).get(choice(node, "op", Op.keys()));
    }

    /** What makes the file unreadable. */
    public List<Problem> errors() {
        return errors;
    }

    /** The unknown keys of a lenient reading. */
    public List<Problem> warnings() {
        return warnings;
    }

    /** What a lenient reading leaves for a run to meet, and {@code errand check} should show. */
    public List<Problem> latent() {
        return latent;
    }

    /** What stands after each {@code =}. */
    public List<Script> expressions() {
        return expressions;
    }

    /** For {@code errand check}: the schema files that checks name, and that cannot be used. */
    public List<Problem> brokenSchemas(Path root) {
        List<Problem> problems = new ArrayList<>();
        for (Node file : schemas) {
            try {
                new SchemaFiles(root).open(file.text());
            } catch (Failure failure) {
                problems.add(new Problem(
                        file.position(), failure.getMessage(), "name a JSON Schema file, from the workspace's root"));
            }
        }
        return problems;
    }

    private <T> List<T> rows(Node list, String noun, List<String> keys, Function<Fields, T> reader) {
        if (list.isPresent() && list.type() != Node.Type.LIST) {
            errors.add(new Problem(list.position(), "this must be a list", "start each item with '- '"));
        }
        List<T> rows = new ArrayList<>();
        for (Node row : list.items()) {
            int before = errors.size();
            try {
                if (row.type() != Node.Type.MAP) {
                    throw new Failure(
                            new Problem(row.position(), noun + " must be a map of keys", "such as 'path: $.id'"));
                }
                if (Fields.verbatim(row).flag("enabled", true)) {
                    noteUnknownKeys(row, noun, keys);
                    T read = reader.apply(Fields.verbatim(row));
                    if (errors.size() == before) {
                        rows.add(read);
                    }
                }
            } catch (Failure failure) {
                errors.add(failure.problem());
            }
        }
        return rows;
    }

    private void noteUnknownKeys(Node row, String noun, List<String> known) {
        for (String key : row.entries().keySet()) {
            if (!known.contains(key) && !key.startsWith("x-")) {
                String hint = Op.keys().contains(key) ? "write 'op: " + key + "', and 'value: …'" : hint(key, known);
                (strict ? errors : warnings)
                        .add(new Problem(row.get(key).keyPosition(), "unknown key '" + key + "' in " + noun, hint));
            }
        }
    }

    private Check check(Fields row) {
        int before = errors.size();
        Node node = row.node();
        Probe probe = probe(row);
        Op op = op(node.get("op"));
        Node written = node.get("value");
        Operand value = value(op.takesValue() ? written : Node.MISSING);
        if (!op.takesValue()) {
            if (written.text().equals("false") && op != Op.IS_FALSE) {
                flaw(
                        written.position(),
                        "this op takes no 'value'",
                        "use the opposite op, such as notExists or isFalse");
            }
        } else if (!written.isPresent()) {
            // After another error, it is likely to be only that one's echo.
            if (strict
                    && errors.size() == before
                    && CHECK_KEYS.containsAll(node.entries().keySet())) {
                flaw(node.position(), "the check has no 'value'", "give one, or use 'op: exists'; empty text is \"\"");
            }
        } else if (value.isConstant()) {
            verify(op, written);
        }
        return new Check(row.literal("name", ""), probe, op, value, node.position());
    }

    private void verify(Op op, Node value) {
        if (op == Op.SCHEMA) {
            schemas.add(value);
        } else if (op == Op.TYPE && !Op.TYPES.contains(value.text())) {
            flaw(value.position(), "unknown type '" + value + "'", hint(value.text(), Op.TYPES));
        } else if (op == Op.MATCHES) {
            try {
                var unused = new RegexSearch(value.text());
            } catch (Failure failure) {
                flaw(value.position(), failure.getMessage(), "put a \\ before a bracket that is meant as text");
            }
        }
    }

    private Output output(Fields row) {
        String variable = row.literal("variable", "").strip();
        if (variable.isEmpty()) {
            errors.add(new Problem(
                    row.node().position(), "the output has no 'variable'", "name the variable that it sets"));
        }
        return new Output(variable, probe(row), row);
    }

    private Probe probe(Fields row) {
        int before = errors.size();
        String from = Probe.SOURCES.get(choice(row.node().get("from"), "from", Probe.SOURCES));
        Probe probe = new Probe(from, row.literal("path", ""));
        Failure flaw = probe.flaw();
        if (flaw != null && errors.size() == before) {
            flaw((row.has("path") ? row.node().get("path") : row.node()).position(), flaw.getMessage(), probe.advice());
        }
        return probe;
    }

    private int choice(Node node, String key, List<String> known) {
        int index = known.indexOf(node.text());
        if (index < 0 && node.isPresent()) {
            errors.add(new Problem(node.position(), "unknown " + key + " '" + node + "'", hint(node.text(), known)));
        }
        return Math.max(0, index);
    }

    private void flaw(Position place, String message, String hint) {
        (strict ? errors : latent).add(new Problem(place, message, hint));
    }

    private static String hint(String typed, List<String> known) {
        String near = Spelling.hint(typed, known);
        return near.isEmpty() ? "known are " + String.join(", ", known) : near;
    }
}
