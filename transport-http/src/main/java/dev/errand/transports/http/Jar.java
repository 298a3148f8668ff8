package dev.errand.transports.http;

import dev.errand.http.Cookie;
import dev.errand.http.CookieJar;
import dev.errand.http.HttpUrl;
import dev.errand.plugin.Lifetime;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stores cookies and picks those for a request, by RFC 6265 sections 5.3 and 5.4. */
final class Jar implements CookieJar, Lifetime.Forkable {
    static final int MAX_COOKIES = 3000;

    private final Clock clock;

    /** Oldest first; a cookie that replaces another keeps its place. */
    private final Map<String, Cookie> cookies = new LinkedHashMap<>();

    private @Nullable Jar echo;

    Jar(Clock clock) {
        this.clock = clock;
    }

    /** Has this jar, and its forks, make each change in the other one too. */
    Jar echoedIn(@Nullable Jar other) {
        echo = other;
        return this;
    }

    synchronized List<Cookie> all() {
        Instant now = clock.instant();
        return cookies.values().stream()
                .filter(cookie -> !hasExpired(cookie, now))
                .toList();
    }

    synchronized void put(Cookie cookie) {
        if (cookies.put(key(cookie), cookie) == null && cookies.size() > MAX_COOKIES) {
            cookies.remove(cookies.keySet().iterator().next());
        }
        if (echo != null) {
            echo.put(cookie);
        }
    }

    @Override
    public List<Cookie> matching(HttpUrl url) {
        if (cookies.isEmpty()) {
            return List.of();
        }
        Instant now = clock.instant();
        cookies.values().removeIf(cookie -> hasExpired(cookie, now));
        List<Cookie> matching = new ArrayList<>();
        for (Cookie cookie : cookies.values()) {
            if (covers(cookie, url.host())
                    && coversPath(cookie.path(), url.path())
                    && (!cookie.secure() || url.isSecure() || Hosts.isLoopback(url.host()))) {
                matching.add(cookie);
            }
        }
        matching.sort((first, second) -> second.path().length() - first.path().length());
        return matching;
    }

    @Override
    public @Nullable Cookie store(HttpUrl url, String setCookie) {
        Cookie cookie = parse(url, setCookie);
        if (cookie == null || !covers(cookie, url.host())) {
            return null;
        }
        if (!cookie.hostOnly() && PublicSuffixes.include(cookie.domain())) {
            if (!cookie.domain().equals(url.host())) {
                return null;
            }
            cookie = cookie.toBuilder().hostOnly(true).build();
        }
        if (hasExpired(cookie, clock.instant())) {
            remove(cookie);
        } else {
            put(cookie);
        }
        return cookie;
    }

    @Override
    public @Nullable Cookie parse(HttpUrl url, String setCookie) {
        return SetCookie.parse(url, setCookie, clock.instant());
    }

    @Override
    public synchronized void remove(Cookie cookie) {
        cookies.remove(key(cookie));
        if (echo != null) {
            echo.remove(cookie);
        }
    }

    @Override
    public Jar fork() {
        Jar copy = new Jar(clock).echoedIn(echo);
        copy.cookies.putAll(cookies);
        return copy;
    }

    private static String key(Cookie cookie) {
        return cookie.name() + "\n" + cookie.domain() + "\n" + cookie.path();
    }

    private static boolean hasExpired(Cookie cookie, Instant now) {
        Instant expires = cookie.expires();
        return expires != null && !expires.isAfter(now);
    }

    private static boolean covers(Cookie cookie, String host) {
        return host.equals(cookie.domain())
                || (!cookie.hostOnly() && host.endsWith("." + cookie.domain()) && !Hosts.isAddress(host));
    }

    private static boolean coversPath(String prefix, String path) {
        return path.startsWith(prefix)
                && (path.length() == prefix.length() || prefix.endsWith("/") || path.charAt(prefix.length()) == '/');
    }
}
