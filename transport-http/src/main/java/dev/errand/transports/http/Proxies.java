package dev.errand.transports.http;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.support.Percent;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses the proxy for a URL: {@code --proxy}, else the proxy variables, else the settings of Windows or macOS. */
final class Proxies {
    private static final String SUPPORTED =
            "must be an http:// or socks5:// URL, such as http://proxy.example.com:3128";

    private final @Nullable URI option;
    private final Map<String, String> environment;
    private final Consumer<Problem> warn;

    Proxies(@Nullable String typed, Map<String, String> environment, Consumer<Problem> warn) {
        this.environment = environment;
        this.warn = warn;
        option = typed == null ? null : parse(typed);
        if (typed != null && option == null) {
            throw new Failure("--proxy " + SUPPORTED);
        }
    }

    @Nullable
    URI of(HttpUrl url) {
        if (Hosts.isLoopback(url.host())) {
            return null;
        }
        String exceptions = environment.getOrDefault("NO_PROXY", "");
        if (NoProxy.covers(exceptions.isBlank() ? environment.getOrDefault("no_proxy", "") : exceptions, url.host())) {
            return null;
        }
        return option != null ? option : configured(url);
    }

    private @Nullable URI configured(HttpUrl url) {
        String name = url.scheme() + "_proxy";
        for (String variable : List.of(name.toUpperCase(Locale.ROOT), name, "ALL_PROXY", "all_proxy")) {
            String value = environment.getOrDefault(variable, "");
            if (!value.isBlank()) {
                URI proxy = parse(value);
                if (proxy != null) {
                    return proxy;
                }
                warn.accept(new Problem(Position.UNKNOWN, variable + " is ignored: it " + SUPPORTED));
            }
        }
        return ofSystem(url);
    }

    private static @Nullable URI ofSystem(HttpUrl url) {
        String system = System.getProperty("os.name", "");
        if (!system.startsWith("Windows") && !system.startsWith("Mac")) {
            return null;
        }
        System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
        try {
            for (Proxy proxy : ProxySelector.getDefault().select(URI.create(url.origin()))) {
                if (proxy.type() == Proxy.Type.HTTP && proxy.address() instanceof InetSocketAddress address) {
                    return parse(address.getHostString() + ":" + address.getPort());
                }
            }
        } catch (IllegalArgumentException ignored) {
            // The JDK cannot look up a host such as my_service, which is then reached directly.
        }
        return null;
    }

    private static @Nullable URI parse(String typed) {
        String text = typed.strip();
        int mark = text.indexOf("://");
        String scheme = mark < 0 ? "http" : text.substring(0, mark).toLowerCase(Locale.ROOT);
        boolean socks = scheme.equals("socks5") || scheme.equals("socks5h");
        if (!socks && !scheme.equals("http")) {
            return null;
        }
        try {
            String rest = text.substring(mark < 0 ? 0 : mark + 3);
            Urls.Parsed parsed = Urls.typed("http://" + rest);
            // A port that changes with the scheme was not typed.
            boolean defaultPort =
                    parsed.url().port() != Urls.typed("https://" + rest).url().port();
            int port = socks && defaultPort ? 1080 : parsed.url().port();
            String userInfo = parsed.userInfo();
            String user = userInfo == null ? "" : Percent.component(userInfo).replace("%3A", ":") + "@";
            return new URI(
                    (socks ? "socks5://" : "http://") + user + parsed.url().host() + ":" + port);
        } catch (Failure | URISyntaxException malformed) {
            return null;
        }
    }
}
