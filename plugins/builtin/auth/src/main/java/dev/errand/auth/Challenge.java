package dev.errand.auth;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One challenge of a {@code WWW-Authenticate} header (RFC 9110 section 11.6.1).
 *
 * @param scheme in lower case
 * @param parameters by lower-case name, unquoted
 */
record Challenge(String scheme, Map<String, String> parameters) {
    /** A word, and then perhaps an equals sign and a quoted or a bare value. */
    private static final Pattern ITEM =
            Pattern.compile("([^\\s,=\"]++)(?:\\s*+=\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|([^\\s,]*+)))?");

    static List<Challenge> parse(List<String> headers) {
        List<Challenge> challenges = new ArrayList<>();
        Map<String, String> parameters = new HashMap<>();
        Matcher item = ITEM.matcher(String.join(",", headers));
        while (item.find()) {
            String name = item.group(1).toLowerCase(Locale.ROOT);
            if (item.group(2) != null) {
                parameters.put(name, item.group(2).replaceAll("\\\\(.)", "$1"));
            } else if (item.group(3) != null) {
                parameters.put(name, item.group(3));
            } else {
                parameters = new HashMap<>();
                challenges.add(new Challenge(name, parameters));
            }
        }
        return challenges;
    }

    /** The parameter's value; empty when absent. */
    String get(String name) {
        return parameters.getOrDefault(name, "");
    }
}
