package dev.errand.transports.http.netty;

import java.util.List;
import javax.net.ssl.KeyManager;

/** All that went into making a connection: a tunnel, an NTLM session or TLS that one login opened must not serve another. */
record Route(String settings, List<KeyManager> identity) {
    /** A record's own {@code equals} is slow to start. */
    boolean isSame(Route other) {
        return settings.equals(other.settings) && identity.equals(other.identity);
    }
}
