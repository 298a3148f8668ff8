package dev.errand.transports.http.netty;

import dev.errand.http.Hop;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import dev.errand.model.Headers;
import dev.errand.plugin.Canceller;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.TrustManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** An engine without proxies, and servers that end with the test. */
@Timeout(60)
abstract class EngineFixture {
    final Canceller cancellation = new Canceller();
    final HttpEngine engine = NettyEngine.start(new Direct());
    private final List<RawServer> servers = new ArrayList<>();

    @AfterEach
    void stop() throws IOException {
        ((NettyEngine) engine).close();
        for (RawServer server : servers) {
            server.close();
        }
    }

    RawServer serve(RawServer.Script script) throws IOException {
        servers.add(new RawServer(script));
        return servers.get(servers.size() - 1);
    }

    Hop.Builder hop(String method, HttpUrl url) {
        return Hop.builder(method, url, cancellation).headers(Headers.NONE.plus("Host", url.authority()));
    }

    static final class Direct implements Network {
        @Override
        public KeyManager[] keyManagers() {
            return new KeyManager[0];
        }

        @Override
        public TrustManager[] trustManagers(boolean verify) {
            return new TrustManager[0];
        }

        @Override
        public URI proxyFor(HttpUrl url) {
            return null;
        }
    }
}
