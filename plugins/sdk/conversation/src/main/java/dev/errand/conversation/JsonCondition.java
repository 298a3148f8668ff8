package dev.errand.conversation;

import dev.errand.jsonpath.InvalidPath;
import dev.errand.jsonpath.JsonPath;
import dev.errand.model.Failure;
import dev.errand.support.Json;
import dev.errand.support.JsonNumber;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A pattern of the form {@code $.path}, {@code $.path == value} or {@code $.path != value}. */
final class JsonCondition implements Predicate<String> {
    private static final String FORMS = "A JSON pattern is $.path, $.path == value or $.path != value";

    private final JsonPath path;
    private final Object expected;
    private final boolean negated;

    JsonCondition(String pattern) {
        String text = pattern.strip();
        int end = skipTo(text, 0, "=!<>");
        String rest = text.substring(end);
        if (!rest.isEmpty() && (!(rest.startsWith("==") || rest.startsWith("!=")) || rest.startsWith("=", 2))) {
            throw new Failure(FORMS);
        }
        try {
            path = JsonPath.parse(standardPath(text.substring(0, end).strip()));
        } catch (InvalidPath e) {
            throw new Failure(FORMS + "; in this path, " + e.hint(), e);
        }
        // A path alone means "!= null".
        negated = !rest.startsWith("==");
        expected = rest.isEmpty() ? Json.NULL : value(rest.substring(2).strip());
    }

    @Override
    public boolean test(String message) {
        Object document = parse(message);
        if (document == null) {
            return false;
        }
        List<Object> found = path.select(document);
        boolean equal = expected.equals(Json.NULL)
                ? found.stream().allMatch(Json.NULL::equals)
                : found.stream().anyMatch(this::isExpected);
        return equal != negated;
    }

    private boolean isExpected(Object value) {
        return value.equals(expected) || spells(value, expected) || spells(expected, value);
    }

    /** Whether the first is a string that holds the second's text, as {@code "7"} does for 7 and 7.0. */
    private static boolean spells(Object text, Object value) {
        if (!(text instanceof String) || value instanceof String || value.equals(Json.NULL)) {
            return false;
        }
        return text.equals(Json.write(value)) || (value instanceof JsonNumber number && text.equals(number.plain()));
    }

    /** JSON, or else text, which may be in quotes. */
    private static Object value(String text) {
        Object json = parse(text);
        if (json != null) {
            return json;
        }
        boolean quoted = text.length() >= 2
                && (text.startsWith("\"") || text.startsWith("'"))
                && text.endsWith(text.substring(0, 1));
        return quoted ? text.substring(1, text.length() - 1) : text;
    }

    private static @Nullable Object parse(String text) {
        try {
            return Json.parse(text);
        } catch (Failure notJson) {
            return null;
        }
    }

    /** Zorvik takes any name after a dot, such as {@code content-type}; the RFC wants those in brackets. */
    private static String standardPath(String written) {
        if (written.isEmpty()) {
            return written;
        }
        String steps = written.startsWith("$")
                ? written.substring(1)
                : written.matches("(?s)[.\\[].*") ? written : "." + written;
        StringBuilder path = new StringBuilder("$");
        int at = 0;
        while (at < steps.length()) {
            if (steps.startsWith("...", at)) {
                // Rewriting the name would make this mistake valid.
                return path + steps.substring(at);
            }
            boolean dotted = steps.startsWith(".", at);
            int from = at + (steps.startsWith("..", at) ? 2 : 1);
            int end = dotted ? skipTo(steps, from, ".[") : Math.min(skipTo(steps, from, "]") + 1, steps.length());
            String name = dotted ? steps.substring(from, end).strip() : "";
            if (name.isEmpty() || name.equals("*")) {
                path.append(steps.substring(at, end).replaceFirst("^\\[\\s*\\+?(-?)0*(\\d+)\\s*]$", "[$1$2]"));
            } else {
                String orIndex = name.matches("\\d{1,9}") ? "," + Integer.parseInt(name) : "";
                path.append(from - at == 2 ? "..[" : "[")
                        .append(Json.write(name))
                        .append(orIndex)
                        .append(']');
            }
            at = end;
        }
        return path.toString();
    }

    /** The first of those characters that is outside further brackets and quoted names, or else the end. */
    private static int skipTo(String text, int from, String wanted) {
        boolean startsInside = wanted.equals("]");
        int depth = 0;
        char quote = 0;
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (quote != 0) {
                at += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (depth == 0 && wanted.indexOf(c) >= 0) {
                return at;
            } else if (c == '[' || c == ']') {
                depth += c == '[' ? 1 : -1;
            } else if ((depth > 0 || startsInside) && (c == '\'' || c == '"')) {
                quote = c;
            }
            at++;
        }
        return text.length();
    }
}
