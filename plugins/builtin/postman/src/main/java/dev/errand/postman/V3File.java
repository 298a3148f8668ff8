package dev.errand.postman;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.model.Spelling;
import dev.errand.support.yaml.ScalarLocator;
import dev.errand.support.yaml.SourceText;
import dev.errand.support.yaml.YamlTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** One YAML file of format v3, with readers that give its parts the shapes of v2.1. A mistake is a {@link Failure} with its place. */
record V3File(SourceText source, Node root, Consumer<Problem> warnings) {
    private static final List<String> RAW_TYPES = List.of("json", "text", "xml", "html", "javascript");

    static V3File read(Path path, String shown, Consumer<Problem> warnings) {
        SourceText source = SourceText.read(path, shown);
        return new V3File(
                source, expect(YamlTree.parse(source), Node.Type.MAP, "This file must be a map of keys"), warnings);
    }

    private static Node expect(Node node, Node.Type type, String complaint) {
        if (node.isPresent() && node.type() != type) {
            throw new Failure(new Problem(node.position(), complaint));
        }
        return node;
    }

    static Failure unknown(Node value, String what, Collection<String> known) {
        String hint = Spelling.hint(value.text(), known);
        return new Failure(new Problem(
                value.position(),
                "Unknown " + what + " '" + value.text() + "'",
                hint.isEmpty() ? "use one of " + String.join(", ", known) : hint));
    }

    String text(String key) {
        return Fields.verbatim(root).literal(key, "");
    }

    void warnOfKeysBeyond(List<String> known) {
        root.entries().forEach((key, value) -> {
            if (!known.contains(key)) {
                warnings.accept(
                        new Problem(value.keyPosition(), "Unknown key '" + key + "'", Spelling.hint(key, known)));
            }
        });
    }

    /** Without one, it comes last. */
    double order() {
        Node order = root.get("order");
        double number = order.isPresent() ? Js.number(order) : Double.POSITIVE_INFINITY;
        if (Double.isNaN(number)) {
            throw new Failure(new Problem(order.position(), "'order' must be a number"));
        }
        return number;
    }

    /** A list of rows or a map of key to value, as a list of rows whose scalars are the text that was typed. */
    static Node rows(Node owner, String key) {
        Node saved = owner.get(key);
        List<Node> rows = new ArrayList<>();
        if (saved.type() == Node.Type.MAP) {
            saved.entries()
                    .forEach((name, value) -> rows.add(row(new Shape(value)
                            .text("key", name)
                            .node("value", value)
                            .build())));
        } else {
            for (Node row :
                    Js.members(expect(saved, Node.Type.LIST, "'" + key + "' must be a list of rows, or a map"))) {
                rows.add(row(row));
            }
        }
        return Node.list(rows, saved.position());
    }

    private static Node row(Node saved) {
        if (saved.get("key").type() == Node.Type.MISSING) {
            throw new Failure(new Problem(saved.position(), "This row has no 'key'"));
        }
        Fields fields = Fields.verbatim(saved);
        Shape row = new Shape(saved);
        saved.entries().forEach(row::node);
        row.text("key", fields.literal("key", ""))
                .flag("disabled", fields.flag("disabled", !fields.flag("enabled", true)));
        boolean secret =
                fields.flag("secret", false) || saved.get("type").text().equals("secret");
        if (fields.has("value") || !secret) {
            row.text("value", fields.literal("value", ""));
        }
        return (secret ? row.flag("secret", true) : row).build().with("enabled", Node.MISSING);
    }

    Node auth() {
        Node auth = root.get("auth");
        if (auth.items().size() > 1) {
            throw new Failure(new Problem(
                    auth.position(),
                    "Several auths are not supported: Postman chooses among them by rules that it does not publish",
                    "keep one"));
        }
        auth = auth.type() == Node.Type.LIST ? auth.items().stream().findFirst().orElse(Node.MISSING) : auth;
        String type = Fields.verbatim(expect(auth, Node.Type.MAP, "'auth' must be a map with 'type' and 'credentials'"))
                .literal("type", "inherit");
        Node credentials = auth.get("credentials");
        if (type.equals("inherit")) {
            if (credentials.isPresent() && !auth.get("type").isPresent()) {
                throw new Failure(new Problem(auth.position(), "The auth has no 'type'"));
            }
            return Node.MISSING;
        }
        Shape parameters = new Shape(auth);
        credentials.entries().forEach((key, value) -> parameters.node(key, parameter(value)));
        if (credentials.type() != Node.Type.MAP) {
            expect(credentials, Node.Type.LIST, "'credentials' must be a list of rows, or a map")
                    .items()
                    .forEach(row -> parameters.node(row.get("key").text(), parameter(row.get("value"))));
        }
        return parameters.node("type", auth.get("type")).build();
    }

    /** A number stays as it was typed. */
    private static Node parameter(Node value) {
        return value.type() == Node.Type.NUMBER ? Node.scalar(Node.Type.TEXT, value.text(), value.position()) : value;
    }

    Node body() {
        Node saved = expect(root.get("body"), Node.Type.MAP, "'body' must be a map with 'type' and 'content'");
        if (!saved.isPresent()) {
            return Node.MISSING;
        }
        if (!saved.get("type").isPresent()) {
            throw new Failure(new Problem(saved.position(), "The body has no 'type'"));
        }
        String type = saved.get("type").text();
        Shape body = new Shape(saved).text("mode", RAW_TYPES.contains(type) ? "raw" : type);
        Fields fields = Fields.verbatim(saved);
        switch (type) {
            case "none" -> {
                return Node.MISSING;
            }
            case "urlencoded", "formdata" -> body.node(type, rows(saved, "content"));
            case "file", "graphql" -> body.node(type, fields.get("content").node());
            case "json", "text", "xml", "html", "javascript" ->
                body.text("raw", fields.literal("content", ""))
                        .node("options", Node.of(Map.of("raw", Map.of("language", type))));
            default ->
                throw unknown(
                        saved.get("type"),
                        "body type",
                        Stream.concat(
                                        RAW_TYPES.stream(),
                                        Stream.of("urlencoded", "formdata", "file", "graphql", "none"))
                                .toList());
        }
        return body.build();
    }

    Node behavior() {
        Node settings = Fields.verbatim(root).get("settings").node();
        Shape headers = new Shape(settings);
        Js.members(settings.get(Behavior.DISABLED_HEADERS))
                .forEach(name -> headers.flag(name.text().toLowerCase(Locale.ROOT), true));
        Node version = settings.get("protocolVersion");
        List<String> versions = List.of("auto", "http1", "http2");
        if (version.isPresent() && !versions.contains(version.text())) {
            throw unknown(version, "protocolVersion", versions);
        }
        Node behavior = settings.with(Behavior.VERSION, version)
                .with(Behavior.DISABLED_HEADERS, headers.build().entries().isEmpty() ? Node.MISSING : headers.build());
        Unheeded.inBehavior(behavior, warnings);
        return behavior.entries().isEmpty() ? Node.MISSING : behavior;
    }

    /**
     * The scripts by protocol.
     *
     * @param own a request's protocol, which its script types may leave out; empty for a definition
     */
    Map<String, Events> events(String own) {
        Map<String, List<Script>> byType = new LinkedHashMap<>();
        for (String type :
                List.of("http:beforeRequest", "http:afterResponse", "graphql:beforeQuery", "graphql:afterResponse")) {
            if (type.startsWith(own)) {
                byType.put(type, new ArrayList<>());
            }
        }
        for (Fields script : Fields.verbatim(root).list("scripts")) {
            String type = script.literal("type", "");
            List<Script> scripts = byType.get(type.contains(":") ? type : own + ":" + type);
            boolean forOthers = own.isEmpty() && type.matches("(?!http:|graphql:)\\w+:.*");
            if (scripts == null && !forOthers) {
                Node place = script.has("type") ? script.node().get("type") : script.node();
                throw unknown(
                        place,
                        "script type",
                        byType.keySet().stream()
                                .map(known -> known.substring(own.isEmpty() ? 0 : own.length() + 1))
                                .toList());
            }
            if (script.node().get("code").type() == Node.Type.MISSING) {
                throw new Failure(new Problem(script.node().position(), "This script has no 'code'"));
            }
            String code = script.literal("code", "");
            if (scripts != null && !code.isBlank() && !script.flag("disabled", false)) {
                scripts.add(
                        new Script(code, new ScalarLocator(source, script.node().get("code"))));
            }
        }
        Function<String, List<Script>> of = type -> byType.getOrDefault(type, List.of());
        return Map.of(
                Item.HTTP, new Events(of.apply("http:beforeRequest"), of.apply("http:afterResponse")),
                Item.GRAPHQL, new Events(of.apply("graphql:beforeQuery"), of.apply("graphql:afterResponse")));
    }
}
