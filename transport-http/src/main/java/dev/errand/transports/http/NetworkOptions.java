package dev.errand.transports.http;

import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import java.net.URI;
import javax.net.ssl.KeyManager;
import javax.net.ssl.TrustManager;
import org.jspecify.annotations.Nullable;

/** What the options and the environment say of certificates and proxies. Making it checks the options. */
final class NetworkOptions implements Network {
    private final Host host;
    private final Proxies proxies;
    private @Nullable Certificates certificates;

    NetworkOptions(Host host) {
        this.host = host;
        Options options = host.options();
        proxies = new Proxies(options.value("--proxy"), host.environment(), host::warn);
        if (options.has("--cacert")
                || options.has("--cert")
                || options.has("--key")
                || options.has(CertificateList.OPTION)) {
            certificates = new Certificates(host);
        }
    }

    @Override
    public KeyManager[] keyManagers() {
        return certificates().keyManagers();
    }

    @Override
    public KeyManager[] keyManagers(HttpUrl url) {
        return certificates().keyManagers(url);
    }

    @Override
    public TrustManager[] trustManagers(boolean verify) {
        return certificates().trustManagers(verify);
    }

    @Override
    public @Nullable URI proxyFor(HttpUrl url) {
        return proxies.of(url);
    }

    private synchronized Certificates certificates() {
        if (certificates == null) {
            certificates = new Certificates(host);
        }
        return certificates;
    }
}
