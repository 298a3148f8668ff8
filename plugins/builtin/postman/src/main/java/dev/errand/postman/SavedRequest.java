package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Gives a saved request, in any of its forms, the shape that the package describes. */
final class SavedRequest {
    private SavedRequest() {}

    static Shape fields(Node item, Consumer<Problem> warnings) {
        Node request = item.get("request");
        Node method = request.get("method");
        Shape fields = new Shape(request.isPresent() ? request : item)
                .text("method", Js.truthy(method) ? Js.string(method).toUpperCase(Locale.ROOT) : "GET");
        SavedUrl.addTo(fields, Js.isText(request) ? request : request.get("url"), warnings);
        String docs = Shape.description(request);
        return fields.list("headers", headers(request.get("header")))
                .node("body", SavedBody.fields(request.get("body")))
                .node("auth", auth(request.get("auth")))
                .node("proxy", request.get("proxy"))
                .node("certificate", request.get("certificate"))
                .optional("docs", docs.isEmpty() ? Shape.description(item) : docs);
    }

    /** v2.0 keeps the parameters in a map, v2.1 in a list. Missing when the auth is inherited. */
    static Node auth(Node saved) {
        Node type = saved.get("type");
        if (!Js.isText(type)) {
            return Node.MISSING;
        }
        Node parameters = saved.get(type.text());
        Shape auth = new Shape(saved).node("type", type);
        parameters.entries().forEach(auth::node);
        for (Node parameter : parameters.items()) {
            auth.node(parameter.get("key").text(), SavedVariables.value(parameter));
        }
        return auth.node("type", type).build();
    }

    private static List<Node> headers(Node saved) {
        List<Node> rows = new ArrayList<>();
        if (Js.isText(saved)) {
            saved.text().lines().filter(SavedRequest::isHeaderLine).forEach(line -> rows.add(header(saved, line)));
        } else if (saved.type() == Node.Type.MAP) {
            saved.entries()
                    .forEach((name, value) -> rows.add(
                            Js.isText(value)
                                    ? Shape.row(value, name)
                                            .node("value", value)
                                            .build()
                                    : header(value)));
        } else {
            Js.members(saved)
                    .forEach(entry -> rows.add(Js.isText(entry) ? header(entry, entry.text()) : header(entry)));
        }
        return rows;
    }

    private static boolean isHeaderLine(String line) {
        int colon = line.indexOf(':');
        return colon > 0 && line.substring(0, colon).chars().noneMatch(Character::isWhitespace);
    }

    private static Node header(Node saved) {
        return Shape.row(saved, Js.orEmpty(saved.get("key")))
                .text("value", Js.string(saved.get("value")))
                .build();
    }

    private static Node header(Node saved, String line) {
        int colon = line.indexOf(':');
        return Shape.row(saved, (colon < 0 ? line : line.substring(0, colon)).strip())
                .text("value", colon < 0 ? "" : line.substring(colon + 1).strip())
                .build();
    }
}
