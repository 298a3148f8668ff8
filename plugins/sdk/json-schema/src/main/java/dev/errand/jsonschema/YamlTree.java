package dev.errand.jsonschema;

import dev.errand.model.Failure;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads YAML 1.2 into a JSON tree, from events, so that the limits hold before memory is spent. */
final class YamlTree {
    static final int MAX_DEPTH = 200;
    static final int MAX_NODES = 1_000_000;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\.\\d{1,99}|\\d{1,400}(\\.\\d{0,99})?)([eE][-+]?\\d{1,3})?");

    private record Anchored(JsonNode node, int size) {}

    private final Map<Anchor, Anchored> anchors = new HashMap<>();
    private final Iterator<Event> events;
    private int nodes;

    private YamlTree(Iterator<Event> events) {
        this.events = events;
    }

    static JsonNode parse(byte[] bytes) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(1 << 18)
                .build();
        try {
            StreamReader text = new StreamReader(settings, new YamlUnicodeReader(new ByteArrayInputStream(bytes)));
            Iterator<Event> events = new ParserImpl(settings, text);
            while (events.hasNext()) {
                if (events.next() instanceof NodeEvent first) {
                    return new YamlTree(events).node(first, 1);
                }
            }
            return NODES.objectNode();
        } catch (MarkedYamlEngineException e) {
            throw new Failure(e.getProblem() + place(e.getProblemMark()), e);
        } catch (YamlEngineException e) {
            throw new Failure("it is not UTF-8 text", e);
        }
    }

    private JsonNode node(NodeEvent event, int depth) {
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias());
            if (anchored == null) {
                throw wrong(event, "the alias *" + alias.getAlias() + " has no anchor before it");
            }
            count(event, anchored.size());
            return anchored.node();
        }
        int before = nodes;
        count(event, 1);
        JsonNode node;
        if (event instanceof ScalarEvent scalar) {
            node = scalar(scalar);
        } else if (depth > MAX_DEPTH) {
            throw wrong(event, "it is nested more than " + MAX_DEPTH + " levels deep");
        } else {
            node = event.getEventId() == Event.ID.MappingStart ? map(depth) : list(depth);
        }
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor, new Anchored(node, nodes - before)));
        return node;
    }

    private JsonNode list(int depth) {
        ArrayNode list = NODES.arrayNode();
        while (events.next() instanceof NodeEvent item) {
            list.add(node(item, depth + 1));
        }
        return list;
    }

    private JsonNode map(int depth) {
        ObjectNode map = NODES.objectNode();
        List<JsonNode> merged = new ArrayList<>();
        while (events.next() instanceof NodeEvent key) {
            JsonNode keyNode = node(key, depth + 1);
            String name = key instanceof ScalarEvent scalar ? scalar.getValue() : keyNode.asString("");
            JsonNode value = node((NodeEvent) events.next(), depth + 1);
            if (name.equals("<<") && value.isContainer()) {
                merged.addAll(value.isArray() ? value.values() : List.of(value));
            } else if (map.replace(name, value) != null) {
                throw wrong(key, "the key '" + name + "' is repeated");
            }
        }
        merged.forEach(other -> other.forEachEntry(map::putIfAbsent));
        return map;
    }

    private static JsonNode scalar(ScalarEvent event) {
        String text = event.getValue();
        if (!event.isPlain()
                || event.getTag().filter(tag -> tag.endsWith(":str")).isPresent()) {
            return NODES.stringNode(text);
        }
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> NODES.nullNode();
            case "true", "True", "TRUE" -> NODES.booleanNode(true);
            case "false", "False", "FALSE" -> NODES.booleanNode(false);
            default -> NUMBER.matcher(text).matches() ? NODES.numberNode(new BigDecimal(text)) : NODES.stringNode(text);
        };
    }

    private void count(Event event, int more) {
        nodes += more;
        if (nodes > MAX_NODES) {
            throw wrong(event, "it has more than " + MAX_NODES + " nodes once aliases are expanded");
        }
    }

    private static Failure wrong(Event event, String what) {
        return new Failure(what + place(event.getStartMark()));
    }

    private static String place(Optional<Mark> mark) {
        return mark.map(at -> " at line " + (at.getLine() + 1) + ", column " + (at.getColumn() + 1))
                .orElse("");
    }
}
