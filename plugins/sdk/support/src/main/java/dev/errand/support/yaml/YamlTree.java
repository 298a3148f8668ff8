package dev.errand.support.yaml;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;

/** Builds the {@link Node} tree of one YAML document, with aliases and {@code <<} resolved. */
public final class YamlTree {
    static final int MAX_DEPTH = 200;
    static final int MAX_NODES = 1_000_000;

    /** Aliases give a file no more text than it could hold without them. */
    static final int MAX_CHARACTERS = SourceText.MAX_BYTES;

    private static final String CORE_TAG = "tag:yaml.org,2002:";
    private static final Set<String> CORE_TAGS = Set.of("str", "int", "float", "bool", "null", "map", "seq", "merge");

    /** An alias shares its anchor's node, and is charged as a copy. */
    private record Anchored(Node node, int size, int characters, int height) {}

    private final YamlTokens tokens;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int nodes;
    private int characters;
    private int deepest;

    private YamlTree(YamlTokens tokens) {
        this.tokens = tokens;
    }

    /** The tree; a document with nothing in it is an empty map. Throws a {@link Failure} with the fault's place. */
    public static Node parse(SourceText source) {
        return parse(source, source.text());
    }

    private static Node parse(SourceText source, String text) {
        try (YamlTokens tokens = new YamlTokens(source.file(), text)) {
            try {
                return new YamlTree(tokens).document();
            } catch (JacksonException e) {
                boolean overIndented = String.valueOf(e.getMessage()).contains("leading empty lines");
                String tidied = overIndented ? withoutIndentedBlanks(text) : text;
                if (tidied.equals(text)) {
                    throw new Failure(YamlErrors.explain(e, tokens, source));
                }
                return parse(source, tidied);
            }
        }
    }

    /** Editors leave spaces on the blank lines after {@code |}, and the parser refuses more than the next line has. */
    private static String withoutIndentedBlanks(String text) {
        return Pattern.compile("(?m)([ \\t][|>][+-]?+[ \\t]*+(?:#.*+)?+\\R)((?: *+(?:\\R|\\z))++)")
                .matcher(text)
                .replaceAll(found -> "$1" + found.group(2).replace(" ", ""));
    }

    private Node document() {
        Position start = tokens.position();
        Node root = tokens.nextToken() == null ? Node.MISSING : value("", 0);
        while (tokens.nextToken() != null) {
            if (!tokens.isPlain() || !tokens.getString().isEmpty()) {
                throw invalid(tokens.position(), "a second document starts here", "give it a file of its own");
            }
        }
        return root.isPresent() ? root : Node.map(Map.of(), start);
    }

    private Node value(String key, int depth) {
        Position position = tokens.position();
        String anchor = tokens.anchor();
        if (tokens.isCurrentAlias()) {
            return alias(anchors.get(anchor), position, depth);
        }
        String tag = checkedTag(position);
        int nodesBefore = nodes;
        int charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = depth;
        JsonToken token = tokens.currentToken();
        charge(1, token.isStructStart() ? depth + 1 : depth, position);
        Node node = switch (token) {
            case START_OBJECT -> map(position, depth + 1);
            case START_ARRAY -> list(position, depth + 1);
            default -> scalar(key, tokens.isPlain() && !tag.equals("str"), position);
        };
        if (anchor != null) {
            anchors.put(
                    anchor, new Anchored(node, nodes - nodesBefore, characters - charactersBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    // `condition: !done` is a tag on an empty value to YAML. Ignoring it would silently lose the text.
    private String checkedTag(Position position) {
        String tag = tokens.tag();
        String name = tag.startsWith(CORE_TAG) ? tag.substring(CORE_TAG.length()) : "";
        if (!tag.isEmpty() && !CORE_TAGS.contains(name)) {
            throw new Failure(YamlErrors.unknownTag(position));
        }
        return name;
    }

    private Node alias(@Nullable Anchored anchored, Position position, int depth) {
        if (anchored == null) {
            throw invalid(position, "this alias has no anchor before it", "put text that starts with * in quotes");
        }
        charge(anchored.size(), depth + anchored.height(), position);
        chargeText(anchored.characters(), position);
        return anchored.node();
    }

    private void charge(int size, int depth, Position position) {
        nodes += size;
        deepest = Math.max(deepest, depth);
        if (depth > MAX_DEPTH) {
            throw invalid(position, "nested more than " + MAX_DEPTH + " levels deep", "");
        }
        if (nodes > MAX_NODES) {
            throw invalid(position, "more than " + MAX_NODES + " values, with aliases expanded", "");
        }
    }

    private void chargeText(int length, Position position) {
        characters += length;
        if (characters > MAX_CHARACTERS) {
            throw invalid(position, "more than " + (MAX_CHARACTERS >> 20) + " MB of text, with aliases expanded", "");
        }
    }

    private Node list(Position position, int depth) {
        List<Node> items = new ArrayList<>();
        while (tokens.nextToken() != JsonToken.END_ARRAY) {
            items.add(value("", depth));
        }
        return Node.list(items, position);
    }

    private Node map(Position position, int depth) {
        Map<String, Node> entries = new LinkedHashMap<>();
        List<Node> merged = new ArrayList<>();
        while (tokens.nextToken() != JsonToken.END_OBJECT) {
            String key = tokens.currentName();
            Position keyPosition = tokens.position();
            chargeText(key.length(), keyPosition);
            boolean merge = key.equals("<<") && tokens.isPlain();
            String anchor = tokens.anchor();
            if (anchor != null) {
                anchors.put(anchor, new Anchored(Node.scalar(Node.Type.TEXT, key, keyPosition), 1, key.length(), 0));
            }
            tokens.nextToken();
            Node value = value(key, depth);
            if (merge) {
                merged.addAll(mapsToMerge(value, keyPosition));
                continue;
            }
            Node first = entries.put(key, value.underKeyAt(keyPosition));
            if (first != null) {
                String hint = "the first is on line " + first.keyPosition().line();
                throw invalid(keyPosition, "the key '" + key + "' appears twice", hint);
            }
        }
        for (Node map : merged) {
            map.entries().forEach(entries::putIfAbsent);
        }
        return Node.map(entries, position);
    }

    private static List<Node> mapsToMerge(Node value, Position position) {
        List<Node> maps = value.type() == Node.Type.LIST ? value.items() : List.of(value);
        for (Node map : maps) {
            if (map.type() != Node.Type.MAP) {
                throw invalid(position, "'<<' takes a map or a list of maps", "");
            }
        }
        return maps;
    }

    private Node scalar(String key, boolean plain, Position position) {
        String text = tokens.getString();
        chargeText(text.length(), position);
        Node.Type type = plain ? typeOf(text) : Node.Type.TEXT;
        // Where the user's own data goes, `null` is that word: a row's value, a JSON body.
        if (type == Node.Type.NULL && !text.isEmpty() && (key.equals("value") || key.equals("text"))) {
            type = Node.Type.TEXT;
        }
        return Node.scalar(type, type == Node.Type.NULL ? "" : text, position);
    }

    private static Node.Type typeOf(String plain) {
        return switch (plain) {
            case "", "~", "null", "Null", "NULL" -> Node.Type.NULL;
            case "true", "True", "TRUE", "false", "False", "FALSE" -> Node.Type.BOOLEAN;
            default -> isDecimal(plain) ? Node.Type.NUMBER : Node.Type.TEXT;
        };
    }

    // Only what is a number in JSON too, so that whoever passes a NUMBER on can do so as it stands.
    private static boolean isDecimal(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        int end = digitsEnd(text, start);
        if (end == start || (text.charAt(start) == '0' && end > start + 1)) {
            return false;
        }
        boolean fraction = end + 1 < text.length() && text.charAt(end) == '.';
        return (fraction ? digitsEnd(text, end + 1) : end) == text.length();
    }

    private static int digitsEnd(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private static Failure invalid(Position position, String what, String hint) {
        return new Failure(YamlErrors.invalid(position, what, hint));
    }
}
