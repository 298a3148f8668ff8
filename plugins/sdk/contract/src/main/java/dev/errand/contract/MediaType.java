package dev.errand.contract;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A media type or a range of them, in lower case.
 *
 * @param essence the type and subtype
 * @param parameters all but {@code charset} and {@code boundary}, which say how a body is written and not what it is
 */
public record MediaType(String essence, Map<String, String> parameters) {
    private static final Pattern PARAMETER = Pattern.compile(";\\s*+([^=;\\s]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|([^;]*+))");
    private static final Pattern JSON_LINES =
            Pattern.compile(".*[/+](x-)?(ndjson|jsonl|json-?lines|ldjson)|application/stream\\+json");

    public static MediaType parse(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        Map<String, String> parameters = new HashMap<>();
        for (Matcher found = PARAMETER.matcher(lower); found.find(); ) {
            parameters.put(
                    found.group(1), found.group(2) == null ? found.group(3).strip() : found.group(2));
        }
        parameters.remove("charset");
        parameters.remove("boundary");
        return new MediaType(lower.split("[;,]", 2)[0].strip(), parameters);
    }

    /** The most specific of the documented types that covers this one. */
    Optional<String> bestOf(Collection<String> documented) {
        return documented.stream()
                .filter(key -> parse(key).covers(this))
                .min(Comparator.comparing(
                        MediaType::parse,
                        Comparator.comparingInt(MediaType::breadth)
                                .thenComparingLong(range -> range.parameters.size() - shared(range))
                                .thenComparingLong(range -> -shared(range))));
    }

    private boolean covers(MediaType type) {
        int star = essence.lastIndexOf('*');
        boolean named = star < 0
                ? essence.equals(type.essence)
                : essence.equals("*/*")
                        || (type.essence.startsWith(essence.substring(0, star))
                                && type.essence.endsWith(essence.substring(star + 1)));
        return named
                && parameters.entrySet().stream()
                        .allMatch(own ->
                                own.getValue().equals(type.parameters.getOrDefault(own.getKey(), own.getValue())));
    }

    private int breadth() {
        return (essence.contains("*") ? 1 : 0) + (essence.endsWith("*") ? 1 : 0) + (essence.startsWith("*") ? 1 : 0);
    }

    private long shared(MediaType range) {
        return range.parameters.keySet().stream()
                .filter(parameters::containsKey)
                .count();
    }

    public boolean isJson() {
        return essence.matches(".*[/+](x-)?(amz-)?json(-1\\.\\d)?");
    }

    boolean isJsonLines() {
        return JSON_LINES.matcher(essence).matches();
    }

    boolean isJsonSequence() {
        return essence.matches(".*[/+]json-seq");
    }

    boolean isEventStream() {
        return essence.equals("text/event-stream");
    }

    public boolean isXml() {
        return essence.matches(".*[/+]xml");
    }
}
