package dev.errand.http;

import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import java.net.URI;
import javax.net.ssl.KeyManager;
import javax.net.ssl.TrustManager;
import org.jspecify.annotations.Nullable;

/**
 * What the network options and proxy variables say, for engines and for transports that open their own connections.
 * One is in use, under {@link Host#DEFAULT}. Thread-safe. A bad option is a {@link Failure}.
 */
public interface Network {
    /** The client certificate; empty when there is none. */
    KeyManager[] keyManagers();

    /** The client certificate for one URL. The same certificate is the same object each time. */
    default KeyManager[] keyManagers(HttpUrl url) {
        return keyManagers();
    }

    /** The system's authorities and those of {@code --cacert}; without {@code verify}, one that trusts any host. */
    TrustManager[] trustManagers(boolean verify);

    /** The proxy for a URL, with scheme {@code http} or {@code socks5}, a port and any user info; null for none. */
    @Nullable
    URI proxyFor(HttpUrl url);
}
