package dev.errand.conversation;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern of the form {@code $.path}, {@code $.path == value} or {@code $.path != value}. */
final class JsonCondition implements Predicate<String> {
    private static final Pattern STEP =
            Pattern.compile("\\.([^.\\[\\]\\s=!<>*]++)|\\[(\\d++)]|\\['([^']*+)']|\\[\"([^\"]*+)\"]");
    private static final Pattern INDEX = Pattern.compile("\\d{1,9}");

    private final List<String> path = new ArrayList<>();
    private final @Nullable String expected;
    private final boolean negated;

    JsonCondition(String pattern) {
        String text = pattern.strip();
        if (!text.startsWith("$")) {
            throw malformed();
        }
        int at = 1;
        Matcher step = STEP.matcher(text);
        while (step.region(at, text.length()).lookingAt()) {
            for (int group = 1; group <= step.groupCount(); group++) {
                if (step.group(group) != null) {
                    path.add(step.group(group));
                }
            }
            at = step.end();
        }
        String rest = text.substring(at).strip();
        negated = rest.startsWith("!=");
        if (!rest.isEmpty() && (!(negated || rest.startsWith("==")) || rest.startsWith("=", 2))) {
            throw malformed();
        }
        expected = rest.isEmpty() ? null : unquote(rest.substring(2).strip());
    }

    @Override
    public boolean test(String message) {
        JsonElement value;
        try {
            value = Json.parse(message);
        } catch (Failure notJson) {
            return false;
        }
        for (String key : path) {
            value = child(value, key);
            if (value == null) {
                return false;
            }
        }
        if (expected == null) {
            return !value.isJsonNull();
        }
        return expected.equals(value.isJsonPrimitive() ? value.getAsString() : value.toString()) != negated;
    }

    private static @Nullable JsonElement child(JsonElement parent, String key) {
        if (parent instanceof JsonArray array && INDEX.matcher(key).matches()) {
            int index = Integer.parseInt(key);
            return index < array.size() ? array.get(index) : null;
        }
        return parent instanceof JsonObject object ? object.get(key) : null;
    }

    private static String unquote(String value) {
        boolean quoted = value.length() >= 2
                && (value.startsWith("\"") || value.startsWith("'"))
                && value.endsWith(value.substring(0, 1));
        return quoted ? value.substring(1, value.length() - 1) : value;
    }

    private static Failure malformed() {
        return new Failure("A JSON pattern is $.path, $.path == value or $.path != value, without wildcards");
    }
}
