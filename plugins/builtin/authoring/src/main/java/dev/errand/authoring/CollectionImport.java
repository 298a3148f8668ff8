package dev.errand.authoring;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Turns a Postman collection, as its loader has read it, into the same requests, scripts and order. */
final class CollectionImport {
    static final String FORMAT = "postman";

    private static final Pattern NAME_IN_SCRIPT = Pattern.compile("\\(\\s*+[\"'`](\\w{1,50})[\"'`]");

    private final Map<String, Item> folders = new HashMap<>();
    private final Map<Item, List<Script>> scripts = new LinkedHashMap<>();
    private final Draft draft;
    private final Suite suite;

    private CollectionImport(Draft draft, Suite suite) {
        this.draft = draft;
        this.suite = suite;
    }

    static void into(Draft draft, Suite suite, StartingVariables own, List<StartingVariables> environments) {
        if (suite.requests().isEmpty()) {
            throw new Failure("The collection holds no requests");
        }
        CollectionImport collection = new CollectionImport(draft, suite);
        draft.root.name = suite.name();
        collection.addVariables(own, environments);
        List<Map<String, Value>> scopes = Stream.concat(
                        Stream.of(own.collection()), environments.stream().map(StartingVariables::environment))
                .toList();
        suite.requests().forEach(request -> collection.add(request, scopes));
        new RuleChanges(draft, suite, collection.scripts).note();
    }

    private void addVariables(StartingVariables own, List<StartingVariables> environments) {
        own.collection().forEach((name, value) -> fill(draft.variables.add(name), value, own.secretNames()));
        for (StartingVariables given : environments) {
            String wanted = FileNames.fit(requireNonNullElse(given.environmentName(), "environment"));
            String name = new FileNames(draft.environments.keySet()).claim(wanted, "");
            ObjectNode environment = draft.environment(name);
            given.environment()
                    .forEach((key, value) ->
                            fill(Item.addRow(environment, "variables", key, ""), value, given.secretNames()));
        }
    }

    private void fill(ObjectNode row, Value value, Set<String> secrets) {
        String name = row.path("key").asString();
        draft.variables.reserve(name);
        row.put("value", value.text());
        if (secrets.contains(name)) {
            row.put("secret", true);
        }
        if (value.typed() != null) {
            draft.note("The variable " + name + " is now text; scripts saw it with a type");
        }
    }

    private void add(Request request, List<Map<String, Value>> scopes) {
        Item folder = draft.root;
        for (Level level : request.parents()) {
            Item parent = folder;
            folder = folders.computeIfAbsent(level.path(), path -> addFolder(parent, level));
        }
        if (!request.kind().equals("http") || request.problem() != null) {
            draft.note(request.path() + " is left out: "
                    + (request.problem() == null ? "its kind is " + request.kind() : request.problem()));
            return;
        }
        Item item = draft.addRequest(folder, request.name());
        new CollectionRequest(draft, request, item, scopes).fill(suite.root());
        addScripts(item, request.preRequest(), request.postResponse());
        reserveNames(Scrubber.REFERENCE, item.fields.toString());
    }

    /** In a workspace that exists, the collection's auth and scripts need a folder to hold them. */
    private Item addFolder(Item parent, Level level) {
        boolean isTop = level.path().isEmpty();
        Item folder = isTop && !draft.target.isWorkspace ? parent : parent.addFolder(level.name());
        CollectionAuth.addTo(draft, folder, level.fields().get("auth"));
        if (isTop && !folder.fields.has("auth") && draft.target.handsDown("auth")) {
            folder.fields.putObject("auth").put("type", "none");
        }
        level.variables().forEach((key, value) -> fill(folder.addRow("variables", key, ""), value, Set.of()));
        addScripts(folder, level.preRequest(), level.postResponse());
        reserveNames(Scrubber.REFERENCE, folder.fields.toString());
        return folder;
    }

    private void addScripts(Item item, List<Script> before, List<Script> after) {
        addScript(item, "preRequest", before);
        addScript(item, "postResponse", after);
        scripts.put(item, Stream.concat(before.stream(), after.stream()).toList());
    }

    private void addScript(Item item, String phase, List<Script> parts) {
        if (parts.isEmpty()) {
            return;
        }
        // A block scalar holds no carriage return, and people see none.
        List<String> sources = parts.stream()
                .map(part ->
                        part.source().replace("\r\n", "\n").replace("\r", "\n").stripTrailing() + "\n")
                .toList();
        sources.forEach(source -> reserveNames(NAME_IN_SCRIPT, source));
        String joined = sources.size() == 1
                ? sources.get(0)
                : sources.stream()
                        .map(source -> "(() => {\n" + source + "})();\n")
                        .collect(joining());
        item.fields.withObjectProperty("scripts").put(phase, joined);
    }

    /** A new secret must not take the name of a variable that a script sets, or that a run is given. */
    private void reserveNames(Pattern names, String text) {
        names.matcher(text).results().forEach(name -> draft.variables.reserve(name.group(1)));
    }
}
