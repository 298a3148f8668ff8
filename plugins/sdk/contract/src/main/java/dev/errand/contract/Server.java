package dev.errand.contract;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Where an API is served.
 *
 * @param template its URL as written, which may be relative and may hold variables in braces
 * @param url the template with its variables' defaults, and no closing slash
 */
public record Server(String template, String url, String description) {
    /** The entries of a {@code servers} list. */
    static List<Server> listed(JsonNode servers) {
        return servers.valueStream().map(Server::of).toList();
    }

    /** Swagger 2 gives the scheme, host and path apart. */
    static List<Server> ofSwagger(JsonNode top) {
        String host = top.path("host").asString("");
        String path = top.path("basePath").asString("");
        boolean plain = !top.path("schemes").isEmpty()
                && top.path("schemes")
                        .valueStream()
                        .noneMatch(scheme -> scheme.asString("").equals("https"));
        String url = host.isEmpty() ? path : (plain ? "http://" : "https://") + host + path;
        return List.of(new Server(url, trimmed(url), ""));
    }

    private static Server of(JsonNode server) {
        String template = server.path("url").asString("").strip();
        String url = template;
        for (Map.Entry<String, JsonNode> variable : server.path("variables").properties()) {
            url = url.replace(
                    "{" + variable.getKey() + "}",
                    variable.getValue().path("default").asString(""));
        }
        String name = server.path("name").asString("");
        return new Server(
                template,
                trimmed(url),
                name.isEmpty() ? server.path("description").asString("") : name);
    }

    private static String trimmed(String url) {
        return url.endsWith("/") ? url.substring(0, url.length() - 1) : url;
    }
}
