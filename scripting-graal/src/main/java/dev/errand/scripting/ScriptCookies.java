package dev.errand.scripting;

import dev.errand.http.Cookie;
import dev.errand.http.CookieJar;
import dev.errand.http.Http;
import dev.errand.http.HttpUrl;
import dev.errand.load.Dialect;
import dev.errand.model.Failure;
import dev.errand.script.ScriptCall;
import dev.errand.transport.SentRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The unit's cookie jar, with cookies as JSON. */
final class ScriptCookies {
    /** What {@code pm.cookies} holds before and after one send. */
    private static final class Snapshots {
        final @Nullable String[] byPhase = new String[2];
    }

    private final ScriptCall call;
    private final Dialect dialect;

    ScriptCookies(ScriptCall call, Dialect dialect) {
        this.call = call;
        this.dialect = dialect;
    }

    private Http http() {
        return call.send().host().get(Http.class);
    }

    private CookieJar jar() {
        return http().cookies(call.send());
    }

    /** Null stands for the URL of the script's own request. */
    private HttpUrl url(@Nullable String url) {
        if (url != null) {
            return http().parse(url);
        }
        SentRequest sent = call.sent();
        String saved = call.send().fields().literal("url", "");
        return http().parse(sent == null ? dialect.expand(saved, call.variables(), undefined -> {}) : sent.url());
    }

    /** The request's cookies as they were when its chain of scripts started. */
    String snapshot() {
        @Nullable String[] byPhase = call.send().lifetime().get(Snapshots.class, Snapshots::new).byPhase;
        int phase = call.sent() == null ? 0 : 1;
        String cookies = byPhase[phase];
        if (cookies == null) {
            try {
                cookies = json(jar().matching(url(null)));
            } catch (Failure notYetAUrl) {
                cookies = "[]";
            }
            byPhase[phase] = cookies;
        }
        return cookies;
    }

    /** Call before the jar can change: the snapshot is taken no sooner than needed. */
    void freeze() {
        String unused = snapshot();
    }

    String hostOf(@Nullable String url) {
        return url(url).host();
    }

    String matching(String url) {
        return json(jar().matching(url(url)));
    }

    String store(String url, String setCookie) {
        freeze();
        Cookie cookie = jar().store(url(url), setCookie);
        return Json.of(cookie == null ? null : members(cookie));
    }

    /** A null name removes all the cookies of the URL. */
    void remove(String url, @Nullable String name) {
        freeze();
        for (Cookie cookie : jar().matching(url(url))) {
            if (name == null || cookie.name().equals(name)) {
                jar().remove(cookie);
            }
        }
    }

    String parse(@Nullable String url, List<String> setCookies) {
        List<Cookie> cookies = new ArrayList<>();
        for (String setCookie : setCookies) {
            Cookie cookie = jar().parse(url(url), setCookie);
            if (cookie != null) {
                cookies.add(cookie);
            }
        }
        return json(cookies);
    }

    private String json(List<Cookie> cookies) {
        return Json.of(cookies.stream().map(this::members).toList());
    }

    private Map<String, @Nullable Object> members(Cookie cookie) {
        Instant expires = cookie.expires();
        Map<String, @Nullable Object> members = Json.object("name", cookie.name(), "key", cookie.name());
        members.putAll(Json.object("value", cookie.value(), "domain", cookie.domain(), "path", cookie.path()));
        members.put("expires", expires == null ? null : expires.toString());
        members.putAll(Json.object("secure", cookie.secure(), "httpOnly", cookie.httpOnly()));
        Duration maxAge = cookie.maxAge();
        members.putAll(Json.object("hostOnly", cookie.hostOnly(), "maxAge", maxAge == null ? 0 : maxAge.toSeconds()));
        return members;
    }
}
