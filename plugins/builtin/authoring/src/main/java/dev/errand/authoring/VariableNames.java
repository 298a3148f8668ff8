package dev.errand.authoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Chooses the names of new variables, so that none takes over one that has another meaning. */
final class VariableNames {
    private static final int LONGEST_NAME = 40;

    /** The variables to add to the root file, by name. */
    final Map<String, ObjectNode> added = new LinkedHashMap<>();

    /** The secrets that a run has to be given. */
    final Set<String> needed = new LinkedHashSet<>();

    private final Map<String, List<JsonNode>> existing = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<List<String>, String> chosen = new HashMap<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private boolean sharing;

    VariableNames(Target target) {
        target.variables
                .values()
                .forEach(rows -> rows.forEach((name, row) ->
                        existing.computeIfAbsent(name, key -> new ArrayList<>()).add(row)));
    }

    /** Lets new requests use the workspace's variables by name. Only for an API that it already talks to. */
    void share() {
        sharing = true;
    }

    void reserve(String name) {
        taken.add(name);
    }

    boolean exists(String name) {
        return existing.containsKey(name);
    }

    /** A variable that holds just this value. */
    String holding(String wanted, String value) {
        return choose(
                wanted, value, row -> row.path("value").asString("").equals(value), row -> row.put("value", value));
    }

    /** A variable for the user to fill in, which starts with a made-up value. A number serves as text too, so it wins. */
    String placeholder(String wanted, String value) {
        String name = choose(
                wanted, "", row -> sharing && !row.path("secret").asBoolean(false), row -> row.put("value", value));
        ObjectNode row = added.get(name);
        if (row != null && row.path("value").asString().equals(Samples.TEXT)) {
            row.put("value", value);
        }
        return name;
    }

    /** A secret without a value. Calls with one name and one {@code identity} share it. */
    String secret(String wanted, String identity) {
        String name = choose(
                wanted,
                "secret " + identity,
                row -> sharing && row.path("secret").asBoolean(false),
                row -> row.put("secret", true));
        needed.add(name);
        return name;
    }

    private String choose(String wanted, String identity, Predicate<JsonNode> serves, Consumer<ObjectNode> fill) {
        String stem = camel(wanted);
        return chosen.computeIfAbsent(List.of(stem, identity), key -> {
            int number = lastNumbers.getOrDefault(stem, 0);
            String name;
            do {
                name = ++number == 1 ? stem : stem + number;
            } while (taken.contains(name)
                    || (exists(name)
                            && existing.getOrDefault(name, List.of()).stream().noneMatch(serves)));
            taken.add(name);
            if (!exists(name)) {
                lastNumbers.put(stem, number);
                fill.accept(add(name));
            }
            return name;
        });
    }

    /** The row of a variable that must have this very name. */
    ObjectNode add(String name) {
        taken.add(name);
        return added.computeIfAbsent(
                name, key -> JsonNodeFactory.instance.objectNode().put("key", key));
    }

    /** {@code X-API-Key} gives {@code apiKey}, which also fits in the name of an environment variable. */
    static String camel(String words) {
        StringBuilder name = new StringBuilder();
        for (String word : words.replaceFirst("(?i)^x-", "").split("[^A-Za-z0-9_]+", -1)) {
            if (!word.isEmpty() && name.length() < LONGEST_NAME) {
                String rest = word.equals(word.toUpperCase(Locale.ROOT)) ? word.toLowerCase(Locale.ROOT) : word;
                char first = rest.charAt(0);
                name.append(name.isEmpty() ? Character.toLowerCase(first) : Character.toUpperCase(first))
                        .append(rest, 1, Math.min(rest.length(), LONGEST_NAME));
            }
        }
        return name.isEmpty() ? "value" : name.toString();
    }

    static String reference(String name) {
        return "{{" + name + "}}";
    }
}
