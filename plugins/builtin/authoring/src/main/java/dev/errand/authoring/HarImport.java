package dev.errand.authoring;

import static java.util.stream.Collectors.joining;

import dev.errand.model.Failure;
import dev.errand.support.Percent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Turns the API calls of a browser's recording into requests, in the order in which they started. */
final class HarImport {
    /** Of the requests that are kept. The rest of a file is read as a stream. */
    static final int MAX_CHARACTERS = 50 << 20;

    private static final Pattern BROWSERS_OWN =
            Pattern.compile("(?i):.*|sec-.*|host|connection|keep-alive|proxy-connection"
                    + "|accept-(encoding|language)|user-agent|origin|referer|priority|cache-control|pragma|dnt|te|alt-used|x-client-data"
                    + "|upgrade-insecure-requests|if-none-match|if-modified-since|cookie");
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    private final Map<String, String> origins = new HashMap<>();
    private final Map<String, Set<String>> jar = new HashMap<>();
    private final Map<String, String> firstCookies = new HashMap<>();
    private final Draft draft;

    private HarImport(Draft draft) {
        this.draft = draft;
    }

    static void into(Draft draft, Input input) {
        Map<String, Integer> leftOut = new TreeMap<>();
        List<HarEntry> calls = calls(input, leftOut);
        String others = leftOut.entrySet().stream()
                .map(kind -> Receipt.count(kind.getValue(), kind.getKey()))
                .collect(joining(", "));
        if (calls.isEmpty()) {
            throw new Failure(input.typed + " holds no API calls" + (others.isEmpty() ? "" : ", only " + others));
        }
        if (!others.isEmpty()) {
            draft.note("Left out: " + others);
        }
        if (calls.stream().map(call -> Urls.origin(call.url())).distinct().allMatch(draft.target::knows)) {
            draft.variables.share();
        }
        calls.sort(Comparator.comparing(HarEntry::started));
        calls.forEach(new HarImport(draft)::add);
        if (!draft.target.requests.isEmpty()) {
            List<Item> requests = List.copyOf(draft.root.children);
            draft.root.children.clear();
            draft.root.addFolder("Recording").children.addAll(requests);
        }
    }

    private static List<HarEntry> calls(Input input, Map<String, Integer> leftOut) {
        List<HarEntry> calls = new ArrayList<>();
        long characters = 0;
        try (JsonParser json = input.parser()) {
            json.nextToken();
            if (!enter(json, "log") || !enter(json, "entries") || !json.isExpectedStartArrayToken()) {
                throw new Failure(input.typed + " is not a HAR file: it has no list log.entries");
            }
            while (json.nextToken() != JsonToken.END_ARRAY) {
                HarEntry entry = HarEntry.read(json);
                String kind = entry.whyNoCall();
                if (kind != null) {
                    leftOut.merge(kind, 1, Integer::sum);
                    continue;
                }
                calls.add(entry);
                characters += entry.request().toString().length();
                if (characters > MAX_CHARACTERS) {
                    throw new Failure("The API calls in " + input.typed + " are larger than " + (MAX_CHARACTERS >> 20)
                            + " MB. Record a part of the session");
                }
            }
            return calls;
        } catch (JacksonException e) {
            throw input.malformed(e);
        }
    }

    /** Moves to the value of a key of the object that the parser is at. */
    private static boolean enter(JsonParser json, String wanted) {
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            json.nextToken();
            if (key.equals(wanted)) {
                return true;
            }
            json.skipChildren();
        }
        return false;
    }

    private void add(HarEntry entry) {
        String url = entry.url();
        RecordedCall call = new RecordedCall(draft, entry.method(), url);
        String origin = Urls.origin(url);
        String name = origins.computeIfAbsent(
                origin, key -> draft.variables.holding(origins.isEmpty() ? "base" : wordOf(url) + " base", key));
        call.request.fields.put("url", VariableNames.reference(name) + url.substring(origin.length()));
        for (JsonNode header : entry.request().path("headers")) {
            String key = header.path("name").asString("");
            if (!key.isBlank() && !BROWSERS_OWN.matcher(key).matches()) {
                call.header(key, header.path("value").asString(""));
            }
        }
        addCookies(call, entry);
        addBody(call, entry.request());
        addCheck(call.request, entry);
        call.finish();
    }

    private static String wordOf(String url) {
        String word = Urls.host(url).replaceFirst("^www\\.", "").split("\\.", 2)[0];
        return word.matches("[A-Za-z].*") ? word : "other";
    }

    /** A run's own jar brings what an earlier call has set. The other cookies of a host are one secret. */
    private void addCookies(RecordedCall call, HarEntry entry) {
        String host = Urls.host(entry.url());
        Set<String> set = jar.computeIfAbsent(host, key -> new HashSet<>());
        String cookies = HarEntry.values(entry.request(), "Cookie")
                .flatMap(line -> Arrays.stream(line.split(";\\s*", -1)))
                .filter(cookie -> !cookie.isBlank() && !set.contains(HarEntry.cookieName(cookie)))
                .collect(joining("; "));
        if (!cookies.isEmpty()) {
            call.header("Cookie", firstCookies.computeIfAbsent(host, key -> cookies));
        }
        set.addAll(entry.cookiesSet());
    }

    private void addBody(RecordedCall call, JsonNode request) {
        JsonNode posted = request.path("postData");
        String type = posted.path("mimeType").asString("");
        String text = posted.path("text").asString("");
        JsonNode fields = posted.path("params");
        if (!text.isEmpty()) {
            call.body(text, type);
        } else if (type.startsWith("multipart/") && !fields.isEmpty()) {
            fields.forEach(part -> call.recordedPart(
                    part.path("name").asString(""),
                    part.path("value").asString(""),
                    part.path("fileName").stringValue(null),
                    part.path("contentType").stringValue(null)));
        } else if (!fields.isEmpty()) {
            call.body(
                    fields.valueStream()
                            .map(field -> Percent.strict(field.path("name").asString("")) + "="
                                    + Percent.strict(field.path("value").asString("")))
                            .collect(joining("&")),
                    RecordedCall.FORM);
        } else if (request.path("bodySize").asLong(0) > 0
                || HarEntry.values(request, "Content-Length").anyMatch(length -> !length.equals("0"))) {
            draft.note(call.request, "The body was not recorded");
        }
    }

    private void addCheck(Item request, HarEntry entry) {
        if (entry.mediaType().equals("text/event-stream")) {
            if (request.fields.has("body")) {
                draft.note(request, "The answer is an event stream, and is read to its end");
            } else {
                request.fields.put("kind", "sse");
            }
        }
        if (entry.status() < 200) {
            draft.note(request, "No answer was recorded, so the status is not checked");
            return;
        }
        // Without the browser's cache there is no 304.
        request.addStatusCheck().put("value", entry.status() == 304 ? 200 : entry.status());
        if (REDIRECTS.contains(entry.status())) {
            request.settings().put("followRedirects", false);
        }
    }
}
