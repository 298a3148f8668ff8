package dev.errand.postman;

import dev.errand.model.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Gives a saved body the shape that the package describes. */
final class SavedBody {
    private SavedBody() {}

    /** Missing when there is no body. An unknown mode counts as {@code raw}, as in newman. */
    static Node fields(Node saved) {
        if (Js.isText(saved)) {
            return raw(new Shape(saved), saved, "").build();
        }
        if (!Js.truthy(saved.get("mode"))) {
            return Node.MISSING;
        }
        Shape body = new Shape(saved);
        switch (saved.get("mode").text().toLowerCase(Locale.ROOT)) {
            case "urlencoded" -> body.text("type", "formUrlencoded").list("form", form(saved.get("urlencoded")));
            case "formdata" -> body.text("type", "multipart").list("multipart", parts(saved.get("formdata")));
            case "file" -> file(body, saved.get("file"));
            case "graphql" -> body.text("type", "graphql").node("graphql", graphql(saved.get("graphql")));
            default ->
                raw(
                        body,
                        saved.get("raw"),
                        Js.orEmpty(saved.get("options").get("raw").get("language")));
        }
        return (Js.truthy(saved.get("disabled")) ? body.flag("disabled", true) : body).build();
    }

    private static Shape raw(Shape body, Node raw, String language) {
        String contentType = switch (language) {
            case "html" -> "text/html";
            case "javascript" -> "application/javascript";
            default -> "";
        };
        // To newman a number or a flag is an empty body, and so is an empty map or list.
        boolean structured = !raw.entries().isEmpty() || !raw.items().isEmpty();
        return body.text("type", language.equals("json") || language.equals("xml") ? language : "text")
                .text("text", structured ? Js.json(raw) : Js.isText(raw) ? raw.text() : "")
                .optional("language", language)
                .optional("contentType", contentType);
    }

    private static List<Node> form(Node saved) {
        List<Node> rows = new ArrayList<>();
        for (Node entry : saved.type() == Node.Type.MAP ? List.of(saved) : SavedUrl.pairs(saved)) {
            Node value = entry.get("value");
            String key = Js.string(entry.get("key"));
            for (Node each : value.type() == Node.Type.LIST ? value.items() : List.of(value)) {
                rows.add(Shape.row(entry, key)
                        .text("value", each.text().isEmpty() ? "" : Js.string(each))
                        .build());
            }
        }
        return rows;
    }

    private static List<Node> parts(Node saved) {
        List<Node> rows = new ArrayList<>();
        for (Node entry : Js.members(saved)) {
            Node value = entry.get("value");
            List<Node> sources = Js.members(entry.get("src"));
            if (!entry.get("type").text().equals("file")) {
                String text = Js.isText(value) || !Js.truthy(value) ? Js.orEmpty(value) : Js.json(value);
                rows.add(part(entry).text("value", text).build());
            } else if (sources.isEmpty()) {
                rows.add(filePart(entry, "").optional("content", value.text()).build());
            } else {
                sources.forEach(
                        source -> rows.add(filePart(entry, source.text()).build()));
            }
        }
        return rows;
    }

    private static Shape part(Node entry) {
        Node fileName = entry.get("fileName");
        return Shape.row(entry, Js.orEmpty(entry.get("key")))
                .optional("contentType", entry.get("contentType").text())
                .node("fileName", Js.isText(fileName) ? fileName : Node.MISSING);
    }

    private static Shape filePart(Node entry, String path) {
        return part(entry).flag("file", true).text("value", path);
    }

    private static void file(Shape body, Node file) {
        body.text("type", "binary")
                .text("file", (Js.isText(file) ? file : file.get("src")).text())
                .optional("content", file.get("content").text());
    }

    private static Node graphql(Node saved) {
        if (!Js.truthy(saved)) {
            return Node.MISSING;
        }
        Node variables = saved.get("variables");
        boolean asSaved = Js.isText(variables) || variables.type() == Node.Type.MISSING;
        // Beside variables that are text, newman sends only members that are text.
        Shape graphql = new Shape(saved);
        for (String key : List.of("query", "operationName")) {
            graphql.node(key, Js.isText(saved.get(key)) || !Js.isText(variables) ? saved.get(key) : Node.MISSING);
        }
        return graphql.node("variables", asSaved ? variables : Node.of(Js.json(variables)))
                .build();
    }
}
