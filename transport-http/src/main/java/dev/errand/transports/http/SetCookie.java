package dev.errand.transports.http;

import dev.errand.http.Cookie;
import dev.errand.http.HttpUrl;
import dev.errand.model.Header;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses a {@code Set-Cookie} value, by RFC 6265 section 5.2. */
final class SetCookie {
    static final int MAX_LENGTH = 16_384;

    private SetCookie() {}

    static @Nullable Cookie parse(HttpUrl url, String text, Instant now) {
        if (text.length() > MAX_LENGTH || RequestHead.hasControl(text)) {
            return null;
        }
        String[] parts = text.split(";", -1);
        if (!parts[0].contains("=") || name(parts[0]).isEmpty()) {
            return null;
        }
        String folder = url.path().substring(0, Math.max(1, url.path().lastIndexOf('/')));
        Cookie.Builder cookie = Cookie.builder(name(parts[0]), value(parts[0]))
                .domain(url.host())
                .path(folder);
        Instant byDate = null;
        Instant byAge = null;
        for (int i = 1; i < parts.length; i++) {
            String value = value(parts[i]);
            switch (name(parts[i]).toLowerCase(Locale.ROOT)) {
                case "expires" -> byDate = latestValid(byDate, CookieDate.parse(value));
                case "max-age" -> byAge = latestValid(byAge, afterSeconds(value, now));
                case "domain" -> domain(cookie, value, url);
                case "path" -> cookie.path(value.startsWith("/") ? Header.readable(value) : folder);
                case "secure" -> cookie.secure(true);
                case "httponly" -> cookie.httpOnly(true);
                default -> {}
            }
        }
        if (byAge != null) {
            cookie.maxAge(byAge.isAfter(now) ? Duration.between(now, byAge) : Duration.ZERO);
        }
        return cookie.expires(latestValid(byDate, byAge)).build();
    }

    private static String name(String pair) {
        return pair.substring(0, Urls.indexOfAny(pair, "=", 0)).trim();
    }

    private static String value(String pair) {
        return pair.contains("=") ? pair.substring(pair.indexOf('=') + 1).trim() : "";
    }

    private static void domain(Cookie.Builder cookie, String value, HttpUrl url) {
        if (!value.isEmpty()) {
            String domain = value.substring(value.startsWith(".") ? 1 : 0).toLowerCase(Locale.ROOT);
            cookie.domain(domain.isEmpty() ? url.host() : domain).hostOnly(domain.isEmpty());
        }
    }

    private static @Nullable Instant afterSeconds(String value, Instant now) {
        String digits = value.substring(value.startsWith("-") ? 1 : 0);
        long seconds = digits.isEmpty() ? -1 : Hosts.number(digits, 10);
        if (seconds < 0) {
            return null;
        }
        return seconds == 0 || value.startsWith("-") ? Instant.EPOCH : now.plusSeconds(seconds);
    }

    private static @Nullable Instant latestValid(@Nullable Instant earlier, @Nullable Instant later) {
        return later == null ? earlier : later;
    }
}
