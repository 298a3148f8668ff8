package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.errand.authoring.CurlOptions.Given;
import dev.errand.model.CredentialNames;
import dev.errand.model.Failure;
import dev.errand.support.Percent;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a curl command into the request that curl would send. */
final class CurlImport {
    private final Draft draft;
    private final Path workingDirectory;
    private final CurlOptions options;
    private final List<Given> data;

    private CurlImport(Draft draft, Path workingDirectory, CurlOptions options) {
        this.draft = draft;
        this.workingDirectory = workingDirectory;
        this.options = options;
        data = options.all("data", "data-ascii", "data-raw", "data-binary", "data-urlencode", "json");
    }

    static void into(Draft draft, String typed, Path workingDirectory) {
        String text = typed.replaceAll("\\r\\n?", "\n").replaceAll("(?m)^[ \\t]*+[$%>] ++(?=curl)", "");
        Set<String> origins = new HashSet<>();
        for (List<String> words : CmdWords.fits(text) ? CmdWords.commands(text) : BashWords.commands(text)) {
            if (!words.get(0).matches("(?i)curl(\\.exe)?")) {
                draft.note("What stands beside the curl command, such as a pipe or another command, is left out");
                continue;
            }
            CurlOptions options = new CurlOptions(words.subList(1, words.size()));
            if (!options.has("url")) {
                throw new Failure("The curl command has no URL");
            }
            for (Given url : options.all("url")) {
                origins.add(Urls.origin(url.value()));
                new CurlImport(draft, workingDirectory, options).add(url.value());
            }
        }
        if (origins.isEmpty()) {
            throw new Failure("No curl command was found: it has to start a line");
        }
        if (origins.stream().allMatch(draft.target::knows)) {
            draft.variables.share();
        }
        declareShellVariables(draft, text);
    }

    private static void declareShellVariables(Draft draft, String text) {
        for (Item request : draft.root.children) {
            Scrubber.REFERENCE
                    .matcher(request.fields.toString())
                    .results()
                    .map(match -> match.group(1))
                    .filter(name ->
                            (text.contains("$" + name) || text.contains("${" + name)) && !draft.variables.exists(name))
                    .forEach(name -> {
                        draft.note(
                                "The shell's $" + name + " is now a variable. Give it with --var " + name + "=VALUE");
                        draft.variables.reserve(name);
                        if (CredentialNames.matches(name)) {
                            draft.variables.add(name).put("secret", true);
                        }
                    });
        }
    }

    private void add(String typed) {
        String url = options.has("globoff") ? typed : typed.replaceAll("\\\\([\\[\\]{}])", "$1");
        url = Urls.origin(url).isEmpty() && !url.startsWith("{{") ? "http://" + url : url;
        url = Urls.withQuery(
                url.split("#", 2)[0],
                options.all("url-query").stream()
                        .map(query -> encoded(query.value()))
                        .collect(joining("&")));
        boolean inQuery = options.has("get");
        RecordedCall call = new RecordedCall(draft, method(inQuery), inQuery ? Urls.withQuery(url, joinedData()) : url);
        addHeaders(call);
        addAuth(call);
        if (!inQuery) {
            addBody(call);
        }
        addSettings(call.request);
        call.finish();
        options.unheeded().forEach(option -> draft.note(call.request, "curl's option " + option + " is left out"));
    }

    private String method(boolean inQuery) {
        boolean posts = (!data.isEmpty() && !inQuery) || options.has("form", "form-string");
        String implied = options.has("head") ? "HEAD" : options.has("upload-file") ? "PUT" : posts ? "POST" : "GET";
        return options.last("request").orElse(implied);
    }

    private void addHeaders(RecordedCall call) {
        options.last("user-agent").ifPresent(value -> call.header("User-Agent", value));
        options.last("referer").ifPresent(value -> call.header("Referer", value.replace(";auto", "")));
        options.last("range").ifPresent(value -> call.header("Range", "bytes=" + value));
        options.last("oauth2-bearer").ifPresent(value -> call.header("Authorization", "Bearer " + value));
        Map<Boolean, List<String>> cookies = options.all("cookie").stream()
                .map(Given::value)
                .collect(Collectors.partitioningBy(value -> value.contains("=")));
        if (!cookies.getOrDefault(true, List.of()).isEmpty()) {
            call.header("Cookie", String.join("; ", cookies.get(true)));
        }
        if (!cookies.getOrDefault(false, List.of()).isEmpty()) {
            draft.note(call.request, "A file of cookies is left out");
        }
        boolean accepts = false;
        for (Given header : options.all("header")) {
            String line = header.value().strip();
            String[] halves = line.split(":", 2);
            accepts |= halves[0].equalsIgnoreCase("Accept");
            if (halves.length == 2 && !halves[0].isBlank() && !halves[1].isBlank()) {
                call.header(halves[0].strip(), halves[1].strip());
            } else if (halves.length == 1 && line.endsWith(";")) {
                call.header(line.substring(0, line.length() - 1), "");
            } else {
                draft.note(call.request, "A -H that removes a header, or names a file, is left out");
            }
        }
        if (options.has("json") && !accepts) {
            call.header("Accept", "application/json");
        }
    }

    private void addAuth(RecordedCall call) {
        Optional<String> login = options.last("user");
        if (login.isEmpty()) {
            return;
        }
        String[] scope = options.last("aws-sigv4").orElse("").split(":", -1);
        String type = options.has("digest") ? "digest" : options.has("ntlm") ? "ntlm" : "basic";
        // Without a colon, curl asks for the password.
        String whole = login.get().contains(":")
                ? login.get()
                : login.get() + ":" + VariableNames.reference(draft.variables.secret("password", ""));
        if (scope.length == 4) {
            String[] keys = whole.split(":", 2);
            call.request
                    .fields
                    .putObject("auth")
                    .put("type", "awsSigV4")
                    .put("accessKey", keys[0])
                    .put("secretKey", keys[1])
                    .put("region", scope[2])
                    .put("service", scope[3]);
        } else if (scope[0].isEmpty()) {
            call.login(type, whole);
        } else {
            draft.note(call.request, "--aws-sigv4 names no region and service, so it is left out");
        }
    }

    private void addBody(RecordedCall call) {
        Optional<String> upload = options.last("upload-file");
        if (upload.isPresent()) {
            addFile(call, upload.get());
        } else if (data.size() == 1
                && namesFile(data.get(0))
                && text(data.get(0).value().substring(1)) == null) {
            addFile(call, data.get(0).value().substring(1));
        } else if (!data.isEmpty()) {
            call.body(joinedData(), options.has("json") ? "application/json" : RecordedCall.FORM);
        }
        options.all("form", "form-string").forEach(part -> addPart(call, part));
    }

    private void addFile(RecordedCall call, String name) {
        call.request
                .fields
                .putObject("body")
                .put("type", "binary")
                .put("file", draft.upload(call.request, workingDirectory, name));
    }

    private void addPart(RecordedCall call, Given part) {
        String[] halves = part.value().split("=", 2);
        if (halves.length < 2) {
            throw new Failure("curl's option --" + part.name() + " needs NAME=VALUE");
        }
        if (part.name().equals("form-string")) {
            call.part(halves[0], halves[1], null);
            return;
        }
        Matcher type = Pattern.compile(";\\s*type=([^;]+)").matcher(halves[1]);
        String contentType = type.find() ? type.group(1) : null;
        String value = halves[1].split(";\\s*(type|filename|headers|encoder)=", 2)[0];
        if (value.startsWith("@")) {
            call.part(
                            halves[0],
                            draft.upload(call.request, workingDirectory, unquoted(value.substring(1))),
                            contentType)
                    .put("file", true);
        } else {
            call.part(
                    halves[0],
                    value.startsWith("<") ? content(unquoted(value.substring(1))) : unquoted(value),
                    contentType);
        }
        if (halves[1].matches("(?s).*;\\s*(filename|headers|encoder)=.*")) {
            draft.note(call.request, "A part's filename, headers and encoder are left out");
        }
    }

    private static String unquoted(String value) {
        return value.matches("(?s)\".*\"")
                ? value.substring(1, value.length() - 1).replaceAll("\\\\([\\\\\"])", "$1")
                : value;
    }

    private static boolean namesFile(Given piece) {
        return piece.value().startsWith("@") && !piece.name().matches("data-(raw|urlencode)");
    }

    private String joinedData() {
        return data.stream().map(this::piece).collect(joining(options.has("json") ? "" : "&"));
    }

    private String piece(Given piece) {
        if (!namesFile(piece)) {
            return piece.name().equals("data-urlencode") ? encoded(piece.value()) : piece.value();
        }
        String content = content(piece.value().substring(1));
        return piece.name().matches("data(-ascii)?") ? content.replaceAll("[\\r\\n]", "") : content;
    }

    /** {@code content}, {@code name=content} or {@code name@file}. */
    private String encoded(String piece) {
        int mark = piece.contains("=") ? piece.indexOf('=') : piece.indexOf('@');
        String content = piece.substring(mark + 1);
        String encoded = Percent.strict(piece.startsWith("@", mark) ? content(content) : content)
                .replaceAll("%7B%7B(\\w+)%7D%7D", "{{$1}}");
        return mark > 0 ? piece.substring(0, mark) + "=" + encoded : encoded;
    }

    private String content(String name) {
        String text = text(name);
        if (text == null) {
            throw new Failure("The curl command reads " + name + ", which is no text file in the current folder");
        }
        return text;
    }

    private @Nullable String text(String name) {
        Path file = Draft.fileIn(workingDirectory, name);
        String text = file == null ? null : new String(Input.bytes(file), UTF_8);
        return text == null || text.contains("\uFFFD") || text.contains("\0") ? null : text;
    }

    private void addSettings(Item request) {
        if (!options.has("location", "location-trusted")) {
            request.settings().put("followRedirects", false);
        }
        if (options.has("insecure")) {
            request.settings().put("verifyTls", false);
        }
        if (options.has("http1.1", "http2-prior-knowledge")) {
            request.settings().put("httpVersion", options.has("http1.1") ? "http1" : "http2");
        }
        options.last("max-redirs")
                .filter(count -> count.matches("\\d{1,9}"))
                .ifPresent(count -> request.settings().put("maxRedirects", Integer.parseInt(count)));
        options.last("max-time")
                .filter(seconds -> seconds.matches("\\d{1,6}(\\.\\d*)?|\\.\\d+"))
                .ifPresent(
                        seconds -> request.settings().put("timeoutMs", Math.round(Double.parseDouble(seconds) * 1000)));
    }
}
