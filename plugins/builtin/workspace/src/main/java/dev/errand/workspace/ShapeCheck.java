package dev.errand.workspace;

import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Spelling;
import dev.errand.support.yaml.YamlErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds one file's tree against its {@link Shape}. Messages quote keys and choices, never free text. */
final class ShapeCheck {
    /** Of errors, and of warnings, for one file. */
    static final int MAX_PROBLEMS = 100;

    private static final String ROW_HINT = "write each item as '- key: …' with 'value: …' under it";

    private final List<Problem> errors = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();

    ShapeCheck(Node root, Shape shape) {
        check(root, shape, "");
    }

    /** What makes the file unreadable, in file order. */
    List<Problem> errors() {
        return errors;
    }

    /** Keys that nothing reads. */
    List<Problem> warnings() {
        return warnings;
    }

    /** Adds an error, unless its place has one. A warning there gives way. */
    void refuse(Problem problem) {
        warnings.removeIf(warning -> warning.position().equals(problem.position()));
        if (errors.stream().noneMatch(error -> error.position().equals(problem.position()))) {
            fail(problem.position(), problem.message(), problem.hint());
        }
    }

    private void check(Node node, Shape shape, String path) {
        if (!node.isPresent() || errors.size() == MAX_PROBLEMS) {
            return;
        }
        switch (shape.type()) {
            case TEXT -> checkText(node, shape, path);
            case FLAG -> {
                if (!node.text().equalsIgnoreCase("true") && !node.text().equalsIgnoreCase("false")) {
                    wrongType(node, path, "true or false", "");
                }
            }
            case NUMBER -> checkNumber(node, path);
            case GROUP, ROWS -> checkGroup(node, shape, path);
            case ANY -> {}
        }
    }

    private void checkText(Node node, Shape shape, String path) {
        Set<String> choices = shape.choices();
        if (node.type() == Node.Type.MAP || node.type() == Node.Type.LIST) {
            wrongType(node, path, "text", "put it in quotes, or on indented lines after a |");
        } else if (!choices.isEmpty() && !choices.contains(node.text())) {
            String hint = Spelling.hint(node.text(), choices);
            if (hint.isEmpty()) {
                hint = "the nearest is '" + Spelling.nearest(node.text(), choices) + "'; known are "
                        + String.join(", ", choices);
            }
            if (shape.pluggable()) {
                hint += (hint.endsWith("?") ? " If" : "; if") + " a plugin provides it, add --plugin";
            }
            fail(node.position(), "unknown " + path + " '" + node.text() + "'", hint);
        }
    }

    private void checkNumber(Node node, String path) {
        try {
            Long.parseUnsignedLong(node.text().strip());
        } catch (NumberFormatException e) {
            String hint = node.text().contains("{{") ? "variables are not substituted here" : "";
            wrongType(node, path, "a whole number, 0 or more", hint);
        }
    }

    private void checkGroup(Node node, Shape shape, String path) {
        Shape items = shape.items();
        if (node.type() == Node.Type.LIST && items != null) {
            String itemPath = path + "[]";
            for (Node item : node.items()) {
                check(item, items, itemPath);
            }
        } else if (node.type() == Node.Type.MAP && !shape.keys().isEmpty()) {
            checkMap(node, shape, path);
        } else if (items != null) {
            boolean rows = items.keys().containsKey("key");
            wrongType(node, path, "a list", rows ? ROW_HINT : "start each item with '- '");
        } else if (!shape.keys().isEmpty()) {
            String example = shape.requiredKey().isEmpty()
                    ? shape.keys().keySet().iterator().next()
                    : shape.requiredKey();
            String text = node.text();
            boolean unspaced = shape.keys().containsKey(text.substring(0, Math.max(0, text.indexOf(':'))));
            String hint = unspaced ? "a space must follow the colon" : "such as '" + example + ": …'";
            wrongType(node, path, "a map of keys", hint);
        }
    }

    private void checkMap(Node node, Shape shape, String path) {
        int warningsBefore = warnings.size();
        for (Map.Entry<String, Node> entry : node.entries().entrySet()) {
            String key = entry.getKey();
            Shape known = shape.keys().get(key);
            if (known != null) {
                check(entry.getValue(), known, path.isEmpty() ? key : path + "." + key);
            } else if (!key.startsWith("x-") && warnings.size() < MAX_PROBLEMS) {
                String message = "unknown key '" + key + "'" + (path.isEmpty() ? "" : " in '" + path + "'");
                warnings.add(new Problem(entry.getValue().keyPosition(), message, meantKey(key, shape)));
            }
        }
        String required = shape.requiredKey();
        if (!required.isEmpty() && !node.get(required).isPresent()) {
            String hint = warnings.size() > warningsBefore ? "check the spelling of its keys" : "";
            fail(node.position(), "'" + path + "' has no '" + required + "'", hint);
        }
    }

    /** A misspelt key, or one that lost its indentation. */
    private static String meantKey(String key, Shape shape) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (c != ' ' && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT)) {
                return "it holds the invisible character " + YamlErrors.name(c) + "; type the line anew";
            }
        }
        String hint = Spelling.hint(key, shape.keys().keySet());
        if (!hint.isEmpty()) {
            return hint;
        }
        List<String> holders = new ArrayList<>();
        shape.keys().forEach((name, inner) -> {
            if (inner.keys().containsKey(key)) {
                holders.add(name);
            }
        });
        if (holders.size() == 1) {
            return "did you mean to put it under '" + holders.get(0) + "'?";
        }
        return shape.keys().containsKey("key") && shape.keys().containsKey("enabled") ? ROW_HINT : "";
    }

    private void wrongType(Node node, String path, String wanted, String hint) {
        fail(node.position(), (path.isEmpty() ? "the file" : "'" + path + "'") + " must be " + wanted, hint);
    }

    private void fail(Position position, String what, String hint) {
        if (errors.size() < MAX_PROBLEMS) {
            errors.add(YamlErrors.invalid(position, what, hint));
        }
    }
}
