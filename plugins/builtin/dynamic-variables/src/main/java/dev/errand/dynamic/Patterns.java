package dev.errand.dynamic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The word lists and patterns of {@code patterns.properties}, read on first use. That file explains its syntax. */
final class Patterns {
    private static final String LOWER_CASE = "lower:";
    private static final Map<String, List<String>> CHOICES = load();

    private Patterns() {}

    private static Map<String, List<String>> load() {
        Properties lines = new Properties();
        InputStream in = Objects.requireNonNull(Patterns.class.getResourceAsStream("patterns.properties"));
        try (Reader reader = new InputStreamReader(in, UTF_8)) {
            lines.load(reader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, List<String>> choices = new TreeMap<>();
        for (String name : lines.stringPropertyNames()) {
            choices.put(
                    name.toLowerCase(Locale.ROOT),
                    List.of(lines.getProperty(name).split("\\|")));
        }
        return choices;
    }

    /** One of the choices under a lower-case name, filled in; null when there is no such line. */
    static @Nullable String expand(String name, Call call) {
        List<String> choices = CHOICES.get(name);
        return choices == null ? null : fill(call.oneOf(choices), call);
    }

    /** Expands the line {@code group.x}, where x is the call's argument, or any of the group. */
    static String variant(String group, Call call) {
        String prefix = group + ".";
        String wanted = call.text("any").toLowerCase(Locale.ROOT);
        List<String> names = CHOICES.keySet().stream()
                .filter(name -> wanted.equals("any") ? name.startsWith(prefix) : name.equals(prefix + wanted))
                .toList();
        return Objects.requireNonNull(expand(call.oneOf(names), call));
    }

    static String fill(String pattern, Call call) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', done)) {
            int close = pattern.indexOf('}', open);
            text.append(pattern, done, open).append(reference(pattern.substring(open + 1, close), call));
            done = close + 1;
        }
        return text.append(pattern, done, pattern.length()).toString();
    }

    private static String reference(String expression, Call call) {
        if (expression.startsWith(LOWER_CASE)) {
            return reference(expression.substring(LOWER_CASE.length()), call).toLowerCase(Locale.ROOT);
        }
        if (expression.startsWith("part.")) {
            return Objects.requireNonNull(expand(expression, call), expression);
        }
        Call inner = call.inner(expression);
        return inner.checked(DynamicVariables.random(inner.name(), inner));
    }
}
