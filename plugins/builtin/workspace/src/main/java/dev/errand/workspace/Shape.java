package dev.errand.workspace;

import dev.errand.http.AuthScheme;
import dev.errand.http.BodyEncoder;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What may stand at one place in a file, by the keys that adapters declare. Not changed once it is built. */
final class Shape {
    private final Map<String, Shape> keys = new LinkedHashMap<>();
    private final Set<String> choices = new LinkedHashSet<>();
    private @Nullable Shape items;
    private FileKey.@Nullable Type type;
    private boolean anyText;
    private boolean pluggable;
    private String requiredKey = "";

    private Shape() {}

    static Shape anything() {
        Shape shape = new Shape();
        shape.declare(FileKey.Type.ANY, List.of());
        return shape;
    }

    /** The shape of a whole file. */
    static Shape of(FileKey.Place place, Host host) {
        Shape file = new Shape();
        boolean level = place != FileKey.Place.ENVIRONMENT;
        for (FileKey key : host.keys()) {
            if (key.place() == place
                    || (level && (key.place() == FileKey.Place.EVERY_LEVEL || InheritedSettings.covers(key)))) {
                file.at(key.path()).declare(key.type(), key.choices());
            }
        }
        if (level) {
            file.at("auth").requiredKey = "type";
            file.at("auth.type").restrict(List.of("inherit", "none"), host.names(AuthScheme.class));
        }
        if (place == FileKey.Place.REQUEST) {
            file.at("kind")
                    .restrict(
                            List.of("http"),
                            host.kinds().stream().map(Kind::name).toList());
            file.at("body.type").restrict(List.of("none"), host.names(BodyEncoder.class));
        } else if (file.at("variables").items != null) {
            file.at("variables[]").requiredKey = "key";
        }
        return file;
    }

    private Shape at(String path) {
        Shape shape = this;
        for (String step : path.split("\\.", -1)) {
            int brackets = step.indexOf('[');
            int nameEnd = brackets < 0 ? step.length() : brackets;
            shape = shape.keys.computeIfAbsent(step.substring(0, nameEnd), name -> new Shape());
            for (int i = nameEnd; i < step.length(); i += "[]".length()) {
                shape = shape.itemShape();
            }
        }
        return shape;
    }

    private Shape itemShape() {
        if (items == null) {
            items = new Shape();
        }
        return items;
    }

    private void declare(FileKey.Type declared, List<String> allowed) {
        if (declared == FileKey.Type.ROWS) {
            for (String text : List.of("key", "value", "description")) {
                itemShape().at(text).declare(FileKey.Type.TEXT, List.of());
            }
            itemShape().at("enabled").declare(FileKey.Type.FLAG, List.of());
        }
        FileKey.Type own = declared == FileKey.Type.ROWS ? FileKey.Type.GROUP : declared;
        // Adapters that disagree about a key each check it as they read it.
        type = type == null || type == own ? own : FileKey.Type.ANY;
        anyText |= allowed.isEmpty();
        choices.addAll(allowed);
    }

    private void restrict(List<String> builtIn, List<String> provided) {
        anyText = false;
        pluggable = true;
        choices.addAll(builtIn);
        choices.addAll(provided);
    }

    /** Never ROWS, which is a group of items with four keys. */
    FileKey.Type type() {
        return type == null ? FileKey.Type.GROUP : type;
    }

    /** The keys of a map; empty when this is no map. */
    Map<String, Shape> keys() {
        return keys;
    }

    /** The items of a list; null when this is no list. */
    @Nullable
    Shape items() {
        return items;
    }

    /** The only texts allowed, or empty for any. */
    Set<String> choices() {
        return anyText ? Set.of() : choices;
    }

    /** Whether a plugin can add to the choices. */
    boolean pluggable() {
        return pluggable;
    }

    /** The key without which a map means nothing, or empty. */
    String requiredKey() {
        return requiredKey;
    }
}
