package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.contract.MediaType;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A request as it went on the wire, which a curl command and a HAR entry both describe. */
final class RecordedCall {
    static final String FORM = "application/x-www-form-urlencoded";

    private static final Set<String> COMPUTED = Set.of("content-length", "transfer-encoding");
    private static final Pattern FORM_PAIR = Pattern.compile("[^=\\s{\\[<\"]++(?:\\[[^=]*+)?=[^\\r\\n]*+");
    private static final Pattern BOUNDARY = Pattern.compile("(?i)boundary=\"?([^\";]++)");
    private static final Pattern PART_TYPE = Pattern.compile("(?im)^content-type:\\s*+(.++)");
    private static final Pattern PART_NAME = Pattern.compile("(?i)[; ]name=\"([^\"]*+)\"");
    private static final Pattern FILE_NAME = Pattern.compile("(?i)[; ]filename=\"([^\"]*+)\"");

    final Item request;
    private final List<Header> headers = new ArrayList<>();
    private final Draft draft;

    RecordedCall(Draft draft, String method, String url) {
        this.draft = draft;
        request = draft.addRequest(
                draft.root, method + " " + (Urls.path(url).length() > 1 ? Urls.path(url) : Urls.host(url)));
        if (!method.equals("GET")) {
            request.fields.put("method", method);
        }
        request.fields.put("url", url);
    }

    void header(String name, String value) {
        if (!COMPUTED.contains(name.toLowerCase(Locale.ROOT))
                && !(name.equalsIgnoreCase("Accept") && value.equals("*/*"))) {
            headers.add(new Header(name, value));
        }
    }

    /** Removes a header, and gives its value; empty when there is none. */
    String take(String name) {
        String value = requireNonNullElse(new Headers(headers).first(name), "");
        headers.removeIf(header -> header.name().equalsIgnoreCase(name));
        return value;
    }

    void login(String type, String login) {
        String[] halves = login.split(":", 2);
        request.fields
                .putObject("auth")
                .put("type", type)
                .put("username", halves[0])
                .put("password", halves.length > 1 ? halves[1] : "");
    }

    /** {@code usualType} applies when no header names one. */
    void body(String text, String usualType) {
        String named = take("Content-Type");
        String type = named.isEmpty() ? usualType : named;
        MediaType media = MediaType.parse(type);
        ObjectNode body = request.fields.putObject("body");
        if (media.essence().equals("multipart/form-data") && addParts(text, type)) {
            return;
        }
        if (media.essence().equals(FORM) && isForm(text)) {
            body.put("type", "formUrlencoded");
            for (String pair : text.split("&", -1)) {
                String[] halves = pair.split("=", 2);
                Item.addRow(body, "form", Urls.decode(halves[0]), Urls.decode(halves[1]));
            }
            if (!type.equals(FORM)) {
                header("Content-Type", type);
            }
        } else {
            putText(body, type, text);
        }
    }

    static void putText(ObjectNode body, String type, String text) {
        if (type.equals("application/json") || type.equals("application/xml")) {
            body.put("type", type.substring(type.indexOf('/') + 1));
        } else {
            body.put("type", "text");
            if (!type.isEmpty() && !type.equals("text/plain")) {
                body.put("contentType", type);
            }
        }
        body.put("text", text);
    }

    /** Whether rows would say the same to a server. */
    private static boolean isForm(String text) {
        return Arrays.stream(text.split("&", -1))
                        .allMatch(pair -> FORM_PAIR.matcher(pair).matches())
                && !Urls.decode(text).contains("\uFFFD");
    }

    private boolean addParts(String text, String type) {
        Matcher boundary = BOUNDARY.matcher(type);
        String[] parts = boundary.find()
                ? ("\n" + text)
                        .split("\\r?\\n--" + Pattern.quote(boundary.group(1).strip()), -1)
                : new String[0];
        for (int i = 1; i < parts.length - 1; i++) {
            String[] halves = parts[i].split("\\r?\\n\\r?\\n", 2);
            String name = requireNonNullElse(found(PART_NAME, halves[0]), "");
            recordedPart(
                    name, halves.length > 1 ? halves[1] : "", found(FILE_NAME, halves[0]), found(PART_TYPE, halves[0]));
        }
        return parts.length > 2;
    }

    /** A part as browsers record it, mostly without the content of a file. */
    void recordedPart(String name, String content, @Nullable String fileName, @Nullable String type) {
        if (fileName == null) {
            part(name, content, type);
            return;
        }
        String path = draft.addUpload(fileName, content.getBytes(UTF_8));
        part(name, path, type).put("file", true);
        if (content.isEmpty()) {
            draft.note(request, "The content of an uploaded file was not recorded, so " + path + " is empty");
        }
    }

    ObjectNode part(String name, String value, @Nullable String type) {
        take("Content-Type");
        ObjectNode row = Item.addRow(
                request.fields.withObjectProperty("body").put("type", "multipart"), "multipart", name, value);
        return type == null ? row : row.put("contentType", type);
    }

    private static @Nullable String found(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? matcher.group(1) : null;
    }

    /** Writes the headers, with those that are auth as that. */
    void finish() {
        String[] authorization = requireNonNullElse(new Headers(headers).first("Authorization"), "")
                .split(" +", 2);
        if (authorization.length == 2 && authorization[0].equals("Bearer")) {
            take("Authorization");
            request.fields.putObject("auth").put("type", "bearer").put("token", authorization[1]);
        } else if (authorization.length == 2
                && authorization[0].equals("Basic")
                && login(authorization[1]).contains(":")) {
            take("Authorization");
            login("basic", login(authorization[1]));
        }
        if (!request.fields.has("auth") && draft.target.handsDown("auth")) {
            request.fields.putObject("auth").put("type", "none");
        }
        headers.forEach(header -> request.addRow("headers", header.name(), header.value()));
    }

    private static String login(String base64) {
        try {
            return new String(Base64.getDecoder().decode(base64), UTF_8);
        } catch (IllegalArgumentException notBase64) {
            return "";
        }
    }
}
