package dev.errand.postman;

import dev.errand.http.Http;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.support.Percent;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A request's URL as newman reads it, which is not as a browser would: dot segments stay, path variables go in raw,
 * and only what could not be sent otherwise is encoded. Auth may still change the query.
 */
final class Address {
    static final String ESCAPED_IN_QUERY = "\"#'<>";
    private static final String ESCAPED_IN_PATH = "\"<>`#?{}";

    private final String scheme;
    private final @Nullable String userInfo;
    private final String authority;
    private final String path;
    private final List<String> query = new ArrayList<>();
    private final String fragment;

    Address(String url) {
        String rest = url.stripLeading();
        int hash = rest.indexOf('#');
        fragment = hash < 0 ? "" : rest.substring(hash);
        rest = hash < 0 ? rest : rest.substring(0, hash);
        int mark = rest.indexOf('?');
        if (mark >= 0) {
            query.addAll(List.of(rest.substring(mark + 1).split("&", -1)));
            rest = rest.substring(0, mark);
        }
        rest = rest.replace('\\', '/');
        int colon = rest.indexOf("://");
        scheme = colon < 0 ? "http" : rest.substring(0, colon).toLowerCase(Locale.ROOT);
        int start = colon < 0 ? 0 : colon + 3;
        while (colon >= 0 && rest.startsWith("/", start)) {
            start++;
        }
        int slash = rest.indexOf('/', start);
        path = slash < 0 ? "" : rest.substring(slash);
        rest = rest.substring(start, slash < 0 ? rest.length() : slash);
        int at = rest.lastIndexOf('@');
        userInfo = at < 0 ? null : rest.substring(0, at);
        authority = rest.substring(at + 1);
    }

    static Address of(Send send) {
        Fields fields = send.fields();
        String url = send.expand(withPathVariables(fields.literal("url", ""), fields.node(), send));
        if (url.isBlank()) {
            throw new Failure("URL is empty");
        }
        return new Address(url);
    }

    /** A variable's name ends at a dot, so {@code :id.json} keeps its ending. */
    private static String withPathVariables(String url, Node fields, Send send) {
        if (!url.contains("/:")) {
            return url;
        }
        int end = 0;
        while (end < url.length() && url.charAt(end) != '?' && url.charAt(end) != '#') {
            end++;
        }
        StringJoiner filled = new StringJoiner("/", "", url.substring(end));
        for (String segment : url.substring(0, end).split("/", -1)) {
            int dot = segment.contains(".") ? segment.indexOf('.') : segment.length();
            if (!segment.startsWith(":") || dot == 1) {
                filled.add(segment);
                continue;
            }
            String value = "";
            for (Node row : fields.get("pathParams").items()) {
                if (row.get("key").text().equals(segment.substring(1, dot))) {
                    value = row.get("value").text();
                }
            }
            if (value.isEmpty()) {
                send.unfilled(segment.substring(0, dot));
            }
            filled.add(value.isEmpty() ? segment : value + segment.substring(dot));
        }
        return filled.toString();
    }

    /** {@code user:password}, decoded; null when the URL has neither. */
    @Nullable
    String credentials() {
        if (userInfo == null || userInfo.isEmpty()) {
            return null;
        }
        return Percent.decode(userInfo.contains(":") ? userInfo : userInfo + ":");
    }

    void removeParameter(String key) {
        query.removeIf(pair -> pair.equals(key) || pair.startsWith(key + "="));
    }

    String authority() {
        return authority.toLowerCase(Locale.ROOT);
    }

    /** Changes each {@code key=value} of the query. */
    void mapParameters(UnaryOperator<String> change) {
        query.replaceAll(change);
    }

    HttpUrl toWire(Http http, boolean encode) {
        int reference = Substitution.next(authority, 0);
        if (reference >= 0) {
            throw new Failure(authority.substring(reference, authority.indexOf('}', reference) + 2)
                    + " in the URL is not defined. Give an environment that defines it with -e, or use --env-var."
                    + " Names are case-sensitive.");
        }
        if (!scheme.equals("http") && !scheme.equals("https")) {
            throw new Failure("Unsupported URL scheme '" + scheme + "' (use http or https)");
        }
        if (authority.isEmpty()) {
            throw new Failure("The URL has no host");
        }
        HttpUrl origin = http.parse(scheme + "://" + authority + "/");
        String pairs = String.join("&", query);
        if (!encode && (path + pairs).chars().anyMatch(c -> c <= ' ' || c >= 0x7F)) {
            throw new Failure("The URL holds a space or a character outside ASCII, and disableUrlEncoding is set");
        }
        return new HttpUrl(
                origin.scheme(),
                origin.host(),
                origin.port(),
                path.isEmpty() ? "/" : encode ? Percent.encode(path, ESCAPED_IN_PATH) : path,
                query.isEmpty() ? null : encode ? Percent.encode(pairs, ESCAPED_IN_QUERY) : pairs);
    }

    /** Not encoded, so that a secret in it is still found and masked. */
    @Override
    public String toString() {
        return scheme + "://" + (userInfo == null ? "" : userInfo + "@") + authority + path
                + (query.isEmpty() ? "" : "?" + String.join("&", query)) + fragment;
    }
}
