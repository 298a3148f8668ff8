package dev.errand.authoring;

import dev.errand.support.Percent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** URLs and forms as text, which may hold variables and so cannot be parsed strictly. */
final class Urls {
    private static final Pattern ORIGIN = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*+://[^/?#]*+");

    private Urls() {}

    /** The scheme and authority; empty when it has none. */
    static String origin(String url) {
        Matcher origin = ORIGIN.matcher(url);
        return origin.lookingAt() ? origin.group() : "";
    }

    static String host(String url) {
        return origin(url).replaceFirst(".*[/@]", "").replaceFirst(":\\d*$", "");
    }

    static String path(String url) {
        return url.substring(origin(url).length()).split("[?#]", 2)[0];
    }

    /** As a server reads a form or a query. A percent sign that starts no escape stays. */
    static String decode(String text) {
        return Percent.decode(text.replace('+', ' '));
    }

    static String withQuery(String url, String query) {
        return query.isEmpty() ? url : url + (url.contains("?") ? "&" : "?") + query;
    }
}
