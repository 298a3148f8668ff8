package dev.errand.authoring;

import static java.util.stream.Collectors.joining;

import dev.errand.model.Failure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import tools.jackson.databind.JsonNode;

/** Adds variables to a file of the user's by inserting text, so that its comments and layout stay. */
final class VariableEdit {
    private static final String KEY = "variables";
    private static final String BOM = "\uFEFF";

    private final String text;
    private final List<String> rows;
    private final String newline;

    private VariableEdit(String text, List<String> rows) {
        this.text = text;
        this.rows = rows;
        newline = text.contains("\r\n") ? "\r\n" : "\n";
    }

    static String add(String file, String content, List<? extends JsonNode> variables) {
        String bom = content.startsWith(BOM) ? BOM : "";
        VariableEdit edit = new VariableEdit(
                content.substring(bom.length()),
                variables.stream().map(Yaml::inline).toList());
        try {
            String edited = edit.edited();
            if (count(edited) == count(edit.text) + variables.size()) {
                return bom + edited;
            }
        } catch (YamlEngineException unusualLayout) {
            // Told below.
        }
        throw new Failure("Variables can't be added to " + file + " as it is written. Make 'variables' a plain list");
    }

    private String edited() {
        Node root = compose(text);
        NodeTuple entry = entry(root);
        if (entry == null) {
            return root instanceof MappingNode map && map.getFlowStyle() == FlowStyle.FLOW
                    ? insert(
                            text.indexOf('{', offset(map.getStartMark())) + 1,
                            KEY + ": [" + String.join(", ", rows) + "]"
                                    + (map.getValue().isEmpty() ? "" : ", "))
                    : insertLines(
                            root instanceof MappingNode ? offset(root.getEndMark()) : text.length(),
                            KEY + ":" + newline + lines("  "));
        }
        Node list = entry.getValueNode();
        int start = offset(list.getStartMark());
        int end = offset(list.getEndMark());
        if (!(list instanceof SequenceNode sequence)) {
            return text.substring(0, start) + " [" + String.join(", ", rows) + "]" + text.substring(end);
        }
        if (sequence.getFlowStyle() == FlowStyle.FLOW) {
            return insert(
                    text.indexOf('[', start) + 1,
                    String.join(", ", rows) + (sequence.getValue().isEmpty() ? "" : ", "));
        }
        int dash = text.lastIndexOf('-', offset(sequence.getValue().get(0).getStartMark()) - 1);
        return insertLines(beforeHeading(end), lines(" ".repeat(dash - lineStart(dash))));
    }

    /** Blank lines and unindented comments after a list belong to the next key. */
    private int beforeHeading(int end) {
        int at = end;
        while (at > 0 && text.substring(lineStart(at - 1), at).matches("(#.*)?\\r?\\n")) {
            at = lineStart(at - 1);
        }
        return at;
    }

    private int lineStart(int at) {
        return text.lastIndexOf('\n', at - 1) + 1;
    }

    private String lines(String indent) {
        return rows.stream().map(row -> indent + "- " + row + newline).collect(joining());
    }

    private String insertLines(int at, String lines) {
        return insert(at, at == lineStart(at) ? lines : newline + lines);
    }

    private String insert(int at, String more) {
        return text.substring(0, at) + more + text.substring(at);
    }

    private int offset(Optional<Mark> mark) {
        return text.offsetByCodePoints(0, mark.orElseThrow().getIndex());
    }

    private static int count(String text) {
        NodeTuple entry = entry(compose(text));
        return entry != null && entry.getValueNode() instanceof SequenceNode list
                ? list.getValue().size()
                : 0;
    }

    private static @Nullable NodeTuple entry(@Nullable Node root) {
        List<NodeTuple> entries = root instanceof MappingNode map ? map.getValue() : List.of();
        return entries.stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode key
                        && key.getValue().equals(KEY))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Node compose(String text) {
        LoadSettings settings =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        return new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text)))
                .getSingleNode()
                .orElse(null);
    }
}
