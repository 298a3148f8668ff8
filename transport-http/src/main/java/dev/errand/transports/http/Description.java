package dev.errand.transports.http;

import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads a request, without its body, from the fields of a send and of the levels above it. */
final class Description {
    private static final List<String> VERSIONS = List.of("auto", "http1", "http2", "http3");

    private Description() {}

    static HttpRequest of(Send send, String url) {
        Fields fields = send.fields();
        String shown = PathParams.fill(url.strip(), send);
        Headers headers = headers(send.levels());
        Fields auth = auth(send.levels());
        UndefinedHost.check(shown, auth, send);
        Urls.Parsed parsed = Urls.typed(shown);
        Fields settings = fields.get("settings");
        return HttpRequest.builder(fields.literal("method", "GET").strip(), parsed.url())
                .shownUrl(shown)
                .userInfo(parsed.userInfo())
                .headers(headers)
                .auth(auth)
                .followRedirects(settings.flag("followRedirects", true))
                .maxRedirects(settings.number("maxRedirects", 10))
                .verifyTls(settings.flag("verifyTls", !send.host().options().has("--insecure")))
                .decompress(settings.flag("decompress", true))
                .version(version(settings))
                .deadline(send.deadline())
                .build();
    }

    private static Headers headers(List<Fields> levels) {
        List<Header> headers = new ArrayList<>();
        for (Fields level : levels) {
            if (!level.has("headers")) {
                continue;
            }
            List<Header> own = new ArrayList<>();
            Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            for (Fields row : level.rows("headers")) {
                String name = row.text("key").strip();
                if (!name.isEmpty()) {
                    own.add(new Header(name, row.text("value")));
                    names.add(name);
                }
            }
            headers.removeIf(header -> names.contains(header.name()));
            headers.addAll(own);
        }
        return new Headers(headers);
    }

    private static @Nullable Fields auth(List<Fields> levels) {
        for (int i = levels.size() - 1; i >= 0; i--) {
            Fields auth = levels.get(i).get("auth");
            String type = auth.literal("type", "inherit");
            if (!type.equals("inherit")) {
                return type.equals("none") ? null : auth;
            }
        }
        return null;
    }

    private static String version(Fields settings) {
        String version = settings.literal("httpVersion", "auto");
        if (!VERSIONS.contains(version)) {
            throw new Failure("The HTTP version '" + version
                    + "' is not supported. Set settings.httpVersion to auto, http1, http2 or http3.");
        }
        return version;
    }
}
