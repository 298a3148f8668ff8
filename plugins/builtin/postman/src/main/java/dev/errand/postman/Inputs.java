package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.http.Http;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.plan.Settings;
import dev.errand.plugin.Canceller;
import dev.errand.plugin.Host;
import dev.errand.support.JsonFile;
import dev.errand.support.Percent;
import dev.errand.transport.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of a run. One that is named by a URL, or by its id in Postman's API, is downloaded for the length of the run. */
final class Inputs implements AutoCloseable {
    static final int MAX_REDIRECTS = 10;

    private static final Duration USUAL_TIME_LIMIT = Duration.ofSeconds(60);
    private static final List<String> API_ORIGINS =
            List.of("https://api.getpostman.com", "https://api.postman.com", "https://api.eu.postman.com");

    /** @param shown its name in messages. A URL is without its query and user, which often hold a key */
    record Input(Path path, String shown) {}

    private final Host host;
    private final Deque<Path> downloads = new ArrayDeque<>();

    Inputs(Host host) {
        this.host = host;
    }

    static boolean isUrl(String typed) {
        return typed.regionMatches(true, 0, "http://", 0, 7) || typed.regionMatches(true, 0, "https://", 0, 8);
    }

    static boolean getsApiKey(HttpUrl url) {
        return API_ORIGINS.contains(url.origin());
    }

    /** Whether it is the id of a collection or an environment, and not the name of a file. */
    boolean isId(String typed) {
        return typed.length() > 36
                && typed.matches("\\w+-\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                && !Files.exists(host.workingDirectory().resolve(typed));
    }

    /** @param kind {@code collection}, {@code environment}, {@code globals} or {@code data} */
    Input get(String kind, String typed) {
        if (isUrl(typed)) {
            return download(kind, typed);
        }
        if (!isId(typed) || !List.of("collection", "environment").contains(kind)) {
            return new Input(host.workingDirectory().resolve(typed), typed);
        }
        if (apiKey().isEmpty()) {
            throw new Failure("There is no file " + typed + ". To fetch the " + kind + " of that id from Postman, give "
                    + NewmanOptions.API_KEY);
        }
        return download(kind, API_ORIGINS.get(0) + "/" + kind + "s/" + typed);
    }

    private String apiKey() {
        return requireNonNullElse(
                        host.options().value(NewmanOptions.API_KEY),
                        host.environment().getOrDefault("POSTMAN_API_KEY", ""))
                .strip();
    }

    private Input download(String kind, String typed) {
        Address address = new Address(typed);
        HttpUrl url = address.toWire(host.get(Http.class), true);
        String shown = url.origin() + url.path();
        try {
            byte[] content = fetch(url, address.credentials());
            String start = new String(content, 0, Math.min(content.length, 256), UTF_8)
                    .replace("\uFEFF", "")
                    .stripLeading();
            if (start.startsWith("<")) {
                throw new Failure(
                        "the answer is a web page. Use the link to the raw file, or one that needs no sign-in");
            }
            boolean json = start.startsWith("[") || start.startsWith("{");
            String extension =
                    json ? ".json" : kind.equals("data") ? ".csv" : url.path().endsWith(".yaml") ? ".yaml" : ".json";
            String folder = host.environment().getOrDefault("TMPDIR", "");
            Path temporary =
                    host.workingDirectory().resolve(folder.isEmpty() ? System.getProperty("java.io.tmpdir") : folder);
            downloads.push(Files.createTempFile(temporary, "errand-" + kind + "-", extension));
            return new Input(Files.write(downloads.element(), content), shown);
        } catch (IOException e) {
            throw Failure.of("Could not fetch the " + kind + " from " + shown, e);
        } catch (Failure e) {
            throw new Failure("Could not fetch the " + kind + " from " + shown + ": " + e.getMessage(), e);
        }
    }

    private byte[] fetch(HttpUrl first, @Nullable String login) throws IOException {
        host.get(Http.class).prepare();
        Deadline deadline = Deadline.after(host.options().get(Settings.TIMEOUT, USUAL_TIME_LIMIT));
        HttpUrl url = first;
        for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            HttpResponse response = host.get(HttpEngine.class)
                    .send(Hop.builder("GET", url, new Canceller())
                            .headers(headers(url, url.origin().equals(first.origin()) ? login : null))
                            .verifyTls(!host.options().has("--insecure"))
                            .deadline(deadline)
                            .build());
            try (InputStream body = response.body()) {
                String location = response.headers().first("Location");
                if (response.status() / 100 != 3 || location == null) {
                    return content(response.status(), body, url);
                }
                url = resolve(url, location);
            }
        }
        throw new Failure("there are more than " + MAX_REDIRECTS + " redirects");
    }

    private Headers headers(HttpUrl url, @Nullable String login) {
        Headers headers = Headers.NONE
                .plus("Host", url.authority())
                .plus("User-Agent", "errand/" + host.version())
                .plus("Accept", "*/*");
        if (login != null) {
            headers =
                    headers.plus("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
        }
        return getsApiKey(url) && !apiKey().isEmpty()
                ? headers.plus("X-Api-Key", Percent.encode(apiKey(), ""))
                : headers;
    }

    private HttpUrl resolve(HttpUrl from, String location) {
        String illegal = "\"<>\\^`{|}";
        try {
            URI target = new URI(Percent.encode(from.origin() + from.path(), illegal))
                    .resolve(new URI(Percent.encode(location, illegal)));
            return new Address(target.toString()).toWire(host.get(Http.class), true);
        } catch (URISyntaxException e) {
            throw new Failure("the server redirects to a URL that is not valid", e);
        }
    }

    private static byte[] content(int status, InputStream body, HttpUrl url) throws IOException {
        if (status / 100 != 2) {
            String advice = getsApiKey(url)
                    ? "check " + NewmanOptions.API_KEY
                    : "the URL needs credentials, or those in it are wrong";
            throw new Failure(
                    "the server answered " + status + (status == 401 || status == 403 ? " (" + advice + ")" : ""));
        }
        byte[] content = body.readNBytes(JsonFile.MAX_BYTES + 1);
        if (content.length > JsonFile.MAX_BYTES) {
            throw new Failure("it is larger than " + (JsonFile.MAX_BYTES >> 20) + " MB");
        }
        return content;
    }

    @Override
    public void close() throws IOException {
        for (Path download : downloads) {
            Files.deleteIfExists(download);
        }
    }
}
