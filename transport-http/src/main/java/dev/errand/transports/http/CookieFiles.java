package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Cookie;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.plan.RunListener;
import dev.errand.plugin.Host;
import dev.errand.report.Summary;
import dev.errand.support.Json;
import dev.errand.support.JsonFile;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The cookies that a run starts with and leaves, in the JSON of the npm package {@code tough-cookie}. */
final class CookieFiles implements RunListener {
    static final String NAME = "cookie-files";
    static final String IMPORT = "--cookie-jar";
    static final String EXPORT = "--export-cookie-jar";

    private final Host host;
    private @Nullable Jar start;

    /** Hears what every unit's jar does, so that it holds the cookies of them all. */
    private @Nullable Jar all;

    CookieFiles(Host host) {
        this.host = host;
    }

    /** A unit's jar. The first call reads the file. */
    synchronized Jar newJar() {
        if (start == null) {
            Jar read = new Jar(host.clock());
            String typed = host.options().value(IMPORT);
            if (typed != null) {
                read(typed).forEach(read::put);
            }
            all = host.options().has(EXPORT) ? read.fork() : null;
            start = read.echoedIn(all);
        }
        return start.fork();
    }

    private List<Cookie> read(String typed) {
        Node file = JsonFile.read(host.workingDirectory().resolve(typed), typed, JsonFile::node);
        Node cookies = file.get("cookies");
        if (cookies.type() != Node.Type.LIST) {
            throw new Failure(new Problem(
                    file.position(), "This is not a cookie jar: it has no 'cookies' list", EXPORT + " writes one"));
        }
        if (cookies.items().size() > Jar.MAX_COOKIES) {
            throw new Failure(new Problem(cookies.position(), "A jar holds at most " + Jar.MAX_COOKIES + " cookies"));
        }
        return cookies.items().stream().map(this::cookie).toList();
    }

    private Cookie cookie(Node saved) {
        Fields fields = Fields.verbatim(saved);
        String domain = fields.text("domain").toLowerCase(Locale.ROOT).replaceFirst("^\\.", "");
        if (domain.isEmpty()) {
            throw new Failure(new Problem(saved.position(), "This cookie has no 'domain'"));
        }
        Instant expires = time(saved.get("expires"));
        Node maxAge = saved.get("maxAge");
        if (maxAge.type() == Node.Type.NUMBER) {
            expires = requireNonNullElse(
                            time(saved.get("creation")), host.clock().instant())
                    .plusSeconds((int) Double.parseDouble(maxAge.text()));
        } else if (maxAge.text().endsWith("Infinity")) {
            expires = maxAge.text().startsWith("-") ? Instant.EPOCH : null;
        }
        return Cookie.builder(fields.text("key"), fields.text("value"))
                .domain(domain.contains(":") && !domain.startsWith("[") ? "[" + domain + "]" : domain)
                .path(fields.text("path", "/"))
                .expires(expires)
                .hostOnly(fields.flag("hostOnly", false))
                .secure(fields.flag("secure", false))
                .httpOnly(fields.flag("httpOnly", false))
                .build();
    }

    private static @Nullable Instant time(Node saved) {
        try {
            return !saved.isPresent() || saved.text().equals("Infinity") ? null : Instant.parse(saved.text());
        } catch (DateTimeParseException e) {
            Instant asInAHeader = CookieDate.parse(saved.text());
            if (asInAHeader == null) {
                throw new Failure(
                        new Problem(saved.position(), "This is not a time", "write it as 2031-01-31T23:59:59Z"));
            }
            return asInAHeader;
        }
    }

    @Override
    public void ended(Summary summary) {
        String typed = host.options().value(EXPORT);
        if (typed != null) {
            host.save(typed, (Json.pretty(export()) + "\n").getBytes(UTF_8));
        }
    }

    private synchronized Map<String, Object> export() {
        Jar unused = newJar();
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("version", "tough-cookie@4.1.3");
        file.put("storeType", "MemoryCookieStore");
        file.put("rejectPublicSuffixes", false);
        file.put("enableLooseMode", true);
        file.put("allowSpecialUseDomain", true);
        file.put(
                "cookies", requireNonNull(all).all().stream().map(this::members).toList());
        return file;
    }

    private Map<String, Object> members(Cookie cookie) {
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("key", cookie.name());
        members.put("value", cookie.value());
        Instant expires = cookie.expires();
        if (expires != null) {
            members.put("expires", expires.truncatedTo(ChronoUnit.MILLIS).toString());
        }
        members.put("domain", cookie.domain().replaceAll("[\\[\\]]", ""));
        members.put("path", cookie.path());
        members.put("secure", cookie.secure());
        members.put("httpOnly", cookie.httpOnly());
        members.put("hostOnly", cookie.hostOnly());
        return members;
    }
}
