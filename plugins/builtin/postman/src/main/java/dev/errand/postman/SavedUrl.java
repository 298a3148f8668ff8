package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.support.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Puts a URL that is saved in parts together. Its {@code raw} text plays no part, as in newman. */
final class SavedUrl {
    private SavedUrl() {}

    static void addTo(Shape fields, Node url, Consumer<Problem> warnings) {
        if (url.type() != Node.Type.MAP) {
            fields.node("url", Js.isText(url) ? url : Node.of(""));
            return;
        }
        if (!Js.truthy(url.get("host")) && !url.get("raw").text().isBlank()) {
            warnings.accept(new Problem(
                    url.position(),
                    "This URL has no 'host', and its 'raw' is not read, as in newman",
                    "write \"url\": \"https://...\" instead"));
        }
        List<Node> query = query(url.get("query"));
        String hash = Js.isText(url.get("hash")) ? "#" + url.get("hash").text() : "";
        String text = origin(url) + path(url.get("path")) + queryText(query) + hash;
        fields.node(
                        "url",
                        Node.scalar(
                                Node.Type.TEXT, text, (url.get("raw").isPresent() ? url.get("raw") : url).position()))
                .list("pathParams", pathParams(url.get("variable")));
        if (query.stream().anyMatch(row -> row.get("enabled").isPresent())) {
            fields.list("query", query);
        }
    }

    private static String origin(Node url) {
        StringBuilder text = new StringBuilder(Js.orEmpty(url.get("protocol")));
        if (!text.isEmpty() && !text.toString().endsWith("://")) {
            text.append("://");
        }
        Node user = url.get("auth").get("user");
        Node password = url.get("auth").get("password");
        if (Js.isText(user) || Js.isText(password)) {
            text.append(user.text())
                    .append(Js.isText(password) ? ":" + password.text() : "")
                    .append('@');
        }
        Node host = url.get("host");
        text.append(host.type() == Node.Type.LIST ? Js.join(host.items(), ".") : Js.orEmpty(host));
        if (url.get("port").isPresent()) {
            text.append(':').append(Js.string(url.get("port")));
        }
        return text.toString();
    }

    private static String path(Node path) {
        if (path.type() == Node.Type.LIST) {
            return "/" + Js.join(path.items(), "/");
        }
        String text = Js.orEmpty(path);
        return text.isEmpty() || text.startsWith("/") ? text : "/" + text;
    }

    static List<Node> query(Node saved) {
        List<Node> rows = new ArrayList<>();
        for (Node entry : pairs(saved)) {
            Node key = entry.get("key");
            Node value = entry.get("value");
            rows.add(Shape.row(entry, Js.isText(key) ? key.text() : "")
                    .node("value", Js.isText(value) ? value : Node.of(null))
                    .build());
        }
        saved.entries()
                .forEach((key, value) -> rows.add(Shape.row(value, key)
                        .node("value", Js.isText(value) ? value : Node.of(null))
                        .build()));
        return rows;
    }

    /** The entries of a query or a form that is a list or {@code a=1&b}, each with {@code key} and {@code value}. */
    static List<Node> pairs(Node saved) {
        List<Node> pairs = new ArrayList<>();
        if (Js.isText(saved) && !saved.text().isEmpty()) {
            for (String pair : saved.text().split("&", -1)) {
                pairs.add(pair(saved, pair));
            }
        }
        for (Node entry : saved.items()) {
            if (entry.isPresent()) {
                pairs.add(Js.isText(entry) ? pair(entry, entry.text()) : entry);
            }
        }
        return pairs;
    }

    private static Node pair(Node saved, String text) {
        int equals = text.indexOf('=');
        return equals < 0
                ? new Shape(saved).text("key", text).build()
                : new Shape(saved)
                        .text("key", text.substring(0, equals))
                        .text("value", text.substring(equals + 1))
                        .build();
    }

    private static String queryText(List<Node> rows) {
        StringJoiner text = new StringJoiner("&", "?", "").setEmptyValue("");
        for (Node row : rows) {
            if (!row.get("enabled").isPresent()) {
                String key = escapeAroundVariables(row.get("key").text(), "&#=");
                Node value = row.get("value");
                text.add(value.isPresent() ? key + "=" + escapeAroundVariables(value.text(), "&#") : key);
            }
        }
        return text.toString();
    }

    /** Encodes just the given characters, and not inside a variable's name. */
    private static String escapeAroundVariables(String text, String special) {
        StringBuilder out = new StringBuilder(text.length());
        int reference = Substitution.next(text, 0);
        int i = 0;
        while (i < text.length()) {
            if (i == reference) {
                i = text.indexOf('}', reference) + 2;
                out.append(text, reference, i);
                reference = Substitution.next(text, i);
            } else {
                String character = text.substring(i, ++i);
                out.append(special.contains(character) ? Percent.strict(character) : character);
            }
        }
        return out.toString();
    }

    static List<Node> pathParams(Node saved) {
        List<Node> rows = new ArrayList<>();
        for (Node variable : Js.members(saved)) {
            Node value = SavedVariables.value(variable);
            Node key = Js.truthy(variable.get("key")) ? variable.get("key") : variable.get("id");
            rows.add(Shape.row(variable, Js.orEmpty(key))
                    .text("value", Js.isText(value) ? value.text() : "")
                    .build());
        }
        return rows;
    }
}
