package dev.errand.authoring;

import static dev.errand.authoring.VariableNames.reference;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.errand.model.CredentialNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Puts a secret variable without a value in the place of each credential that a draft holds under a telling name. */
final class Scrubber {
    static final Pattern REFERENCE = Pattern.compile("\\{\\{([^{}\\n]++)}}");

    private static final Set<String> AUTH_SECRETS = Set.of(
            "password",
            "token",
            "value",
            "secret",
            "clientSecret",
            "consumerSecret",
            "tokenSecret",
            "privateKey",
            "accessKey",
            "secretKey",
            "sessionToken",
            "clientToken",
            "accessToken");
    private static final Pattern SCHEME = Pattern.compile("(?i)(bearer|basic|token|bot|apikey|jwt|dpop) ++(?=\\S)");
    private static final Pattern USER_INFO = Pattern.compile("^([\\w+.-]++://)([^/?#:@]*+)(?::([^/?#]*))?@");
    private static final Pattern PAIR = Pattern.compile("(?<=^|[?&#])([^=&?#\\s]++)=([^&#\\r\\n]*+)");
    private static final Pattern ELEMENT =
            Pattern.compile("(?s)<([\\w:.-]++)(?:\\s[^<>]*+)?(?<!/)>(?:<!\\[CDATA\\[([^\\]]*+)]]>|([^<>]++))(?=</)");
    private static final Pattern QUOTED =
            Pattern.compile("(?<![\\w:.-])([\\w.-]++(?::[\\w.-]++)?)\\s*+[=:]\\s*+(?:\"([^\"]*+)\"|'([^']*+)')");

    private final Draft draft;
    private final boolean madeUp;
    private final Echoes echoes;

    /** The variables that fields of credentials refer to, whatever they are called. */
    private final Set<String> referred = new HashSet<>();

    private Scrubber(Draft draft, boolean madeUp) {
        this.draft = draft;
        this.madeUp = madeUp;
        echoes = new Echoes(draft);
    }

    /** When values are {@code madeUp}, such as examples, one name is one secret and a value says nothing. */
    static void clean(Draft draft, boolean madeUp) {
        Scrubber scrubber = new Scrubber(draft, madeUp);
        List<Item> items = draft.root.all().toList();
        List<JsonNode> variables = new ArrayList<>(draft.variables.added.values());
        draft.environments
                .values()
                .forEach(environment -> environment.path("variables").forEach(variables::add));
        items.forEach(item -> item.fields.path("variables").forEach(variables::add));

        variables.forEach(row -> scrubber.variable((ObjectNode) row));
        items.forEach(item -> scrubber.fields(item.fields));
        for (int known = -1; known < scrubber.referred.size(); ) {
            known = scrubber.referred.size();
            variables.forEach(row -> scrubber.variable((ObjectNode) row));
        }
        variables.forEach(scrubber.echoes::replaceIn);
        items.forEach(scrubber.echoes::replaceIn);
        if (!madeUp) {
            items.forEach(scrubber::descriptions);
            List.copyOf(draft.files.keySet()).forEach(scrubber::upload);
            draft.keySecrets.addAll(draft.variables.needed);
        }
    }

    private void descriptions(Item item) {
        UnaryOperator<String> masking = text -> {
            String masked = Mentions.masked(text);
            if (!masked.equals(text)) {
                draft.note(item, "A credential in a description is now " + Mentions.MASK);
            }
            return masked;
        };
        edit(item.fields, "docs", masking);
        item.fields.findParents("description").forEach(row -> edit(row, "description", masking));
    }

    /** A file is sent as it is, so it is copied whole or not at all. */
    private void upload(String path) {
        String text = new String(requireNonNull(draft.files.get(path)), UTF_8);
        if (!text.contains("\0")
                && (echoes.occurIn(text) || !Mentions.masked(text).equals(text))) {
            draft.files.remove(path);
            draft.note("A file to upload seems to hold a credential, so it is not copied. Save it as " + path);
        }
    }

    private void variable(ObjectNode row) {
        String name = row.path("key").asString("");
        String value = row.path("value").asString("");
        boolean isAddress = !Urls.origin(value).isEmpty() || value.matches("(?s)\\{\\{[^{}]*+}}/.*");
        boolean used = referred.contains(name) || (!madeUp && CredentialNames.matches(name));
        boolean secret = row.has("secret") || (used && !isAddress) || CredentialNames.isJwt(value);
        if (!secret) {
            edit(row, "value", text -> isAddress ? url(text) : text(text));
        } else if (!refers(value)) {
            row.put("secret", true).remove("value");
            if (!value.isBlank()) {
                echoes.add(value, name);
                draft.variables.needed.add(name);
            }
        }
    }

    private void fields(ObjectNode fields) {
        edit(fields, "url", this::url);
        fields.path("headers").forEach(row -> header(row, row.path("key").asString("")));
        JsonNode body = fields.path("body");
        List<JsonNode> lists = new ArrayList<>(List.of(body.path("form"), body.path("multipart")));
        if (!madeUp) {
            lists.addAll(List.of(fields.path("pathParams"), fields.path("disabledParams")));
        }
        lists.stream()
                .flatMap(JsonNode::valueStream)
                .filter(row -> !row.has("file"))
                .forEach(row ->
                        edit(row, "value", value -> text(field(row.path("key").asString(""), value))));
        edit(body, "text", this::text);
        edit(body.path("graphql"), "query", this::quotedFields);
        edit(body.path("graphql"), "variables", this::text);
        auth(fields.path("auth"));
    }

    private void auth(JsonNode auth) {
        String type = auth.path("type").asString("");
        for (String key : List.copyOf(auth.propertyNames())) {
            // An API key may be sent as a user's name, with no password.
            boolean isKey = key.equals(type.equals("hawk") ? "key" : "username")
                    && type.matches("hawk|basic")
                    && auth.path("password").asString("").isEmpty();
            if (AUTH_SECRETS.contains(key) || isKey) {
                edit(auth, key, value -> secret(isKey || key.equals("value") ? "apiKey" : key, value, ""));
            } else if (key.endsWith("Url")) {
                edit(auth, key, this::url);
            }
        }
    }

    private void header(JsonNode row, String name) {
        edit(row, "value", value -> {
            Matcher scheme = SCHEME.matcher(value);
            if (CredentialNames.matches(name) && scheme.lookingAt()) {
                return scheme.group() + secret("token", value.substring(scheme.end()), "");
            }
            if (name.equalsIgnoreCase("Cookie") && value.contains("{{")) {
                return Arrays.stream(value.split(";\\s*", -1)).map(this::cookie).collect(joining("; "));
            }
            return CredentialNames.matches(name) || Urls.origin(value).isEmpty() ? field(name, value) : url(value);
        });
    }

    private String cookie(String pair) {
        int start = pair.indexOf('=') + 1;
        return pair.substring(0, start) + secret(pair.substring(0, start), pair.substring(start), "");
    }

    private String url(String url) {
        String withoutLogin = USER_INFO.matcher(url).replaceFirst(login -> {
            String password = requireNonNullElse(login.group(3), "");
            return Matcher.quoteReplacement(login.group(1)
                    + (password.isEmpty()
                            ? encoded("token", login.group(2))
                            : login.group(2) + ":" + encoded("password", password))
                    + "@");
        });
        int query = withoutLogin.split("[?#]", 2)[0].length();
        return withoutLogin.substring(0, query) + pairs(withoutLogin.substring(query));
    }

    private String pairs(String text) {
        return PAIR.matcher(text).replaceAll(pair -> {
            String name = Urls.decode(pair.group(1));
            return CredentialNames.matches(name)
                    ? Matcher.quoteReplacement(pair.group(1) + "=" + encoded(name, pair.group(2)))
                    : "$0";
        });
    }

    private String encoded(String name, String typed) {
        String value = Urls.decode(typed);
        String replaced = secret(name, value, value.equals(typed) ? "" : "|url");
        return replaced.equals(value) ? typed : replaced;
    }

    /** A body, or a value that may itself be JSON, XML or a form. */
    private String text(String text) {
        String start = text.stripLeading();
        if (start.startsWith("<")) {
            return quotedFields(named(ELEMENT, text));
        }
        return start.startsWith("{") || start.startsWith("[") || start.startsWith("/")
                ? JsonText.mapValues(text, this::jsonValue)
                : pairs(text);
    }

    private String jsonValue(String name, String token) {
        if (!CredentialNames.matches(name)) {
            return token;
        }
        String value = JsonText.unquoted(token);
        boolean escaped = token.contains("\\");
        String replaced = secret(name, value, escaped ? "|json" : "");
        if (replaced.equals(value)) {
            return token;
        }
        return token.startsWith("\"") && !escaped ? '"' + replaced + '"' : replaced;
    }

    /** XML's attributes and GraphQL's arguments. */
    private String quotedFields(String text) {
        return named(QUOTED, text);
    }

    /** The pattern's first group is a name, and its second or third the value. */
    private String named(Pattern pattern, String text) {
        return pattern.matcher(text).replaceAll(match -> {
            int value = match.group(2) == null ? 3 : 2;
            String name = match.group(1).replaceFirst("^(?!xmlns:).*:", "");
            return name.startsWith("xmlns:")
                    ? "$0"
                    : Matcher.quoteReplacement(text.substring(match.start(), match.start(value))
                            + field(name, match.group(value))
                            + text.substring(match.end(value), match.end()));
        });
    }

    private String field(String name, String value) {
        return CredentialNames.matches(name) ? secret(name, value, "") : value;
    }

    private String secret(String name, String value, String filter) {
        if (value.isBlank() || refers(value)) {
            return value;
        }
        if (madeUp) {
            return reference(draft.variables.secret(name, "") + filter);
        }
        return reference(echoes.nameOf(value, name) + filter);
    }

    private boolean refers(String value) {
        List<String> names = REFERENCE
                .matcher(value)
                .results()
                .map(match -> match.group(1).strip())
                .toList();
        referred.addAll(names);
        return !names.isEmpty();
    }

    private static void edit(JsonNode owner, String key, UnaryOperator<String> change) {
        if (owner instanceof ObjectNode map && map.path(key).isString()) {
            map.put(key, change.apply(map.path(key).asString()));
        }
    }
}
