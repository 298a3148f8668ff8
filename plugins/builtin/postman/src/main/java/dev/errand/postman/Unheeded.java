package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.model.Problem;
import java.util.List;
import java.util.function.Consumer;

/** Warns of what a collection asks for and a run does not do. */
final class Unheeded {
    private Unheeded() {}

    static void inItem(Node item, boolean folder, Consumer<Problem> warnings) {
        Node request = item.get("request");
        if (!Js.members(item.get("variable")).isEmpty()) {
            warnings.accept(new Problem(
                    item.get("variable").position(),
                    "The variables of a folder or request are ignored, as in newman",
                    "move them to the collection"));
        }
        if (folder && request.isPresent()) {
            warnings.accept(new Problem(
                    request.position(),
                    "This request is not sent: an entry with an 'item' list is a folder, as in newman",
                    "move the request into the list"));
        }
        if (Js.truthy(item.get("disabled"))) {
            warnings.accept(new Problem(
                    item.get("disabled").position(),
                    "'disabled' does not keep a folder or request from running, as in newman",
                    "use --exclude"));
        }
    }

    static void inBehavior(Node behavior, Consumer<Problem> warnings) {
        for (String key :
                List.of("insecureHTTPParser", "tlsPreferServerCiphers", "tlsDisabledProtocols", "tlsCipherSelection")) {
            Node value = behavior.get(key);
            if (!Js.members(value).isEmpty()) {
                warnings.accept(new Problem(value.position(), "The setting '" + key + "' is ignored"));
            }
        }
        for (String header : List.of("host", "content-length")) {
            Node value = behavior.get(Behavior.DISABLED_HEADERS).get(header);
            if (Js.truthy(value)) {
                warnings.accept(new Problem(value.position(), "The header '" + header + "' can't be switched off"));
            }
        }
    }
}
