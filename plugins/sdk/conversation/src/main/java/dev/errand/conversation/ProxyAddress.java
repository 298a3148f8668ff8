package dev.errand.conversation;

import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import java.net.InetSocketAddress;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** What {@link Network#proxyFor} gives, in its parts. The user and the password are both null, or neither is. */
public record ProxyAddress(
        boolean socks,
        String host,
        int port,
        @Nullable String user,
        @Nullable String password) {
    /** It reads the authority itself, since {@link URI#getHost} knows no host such as {@code my_proxy}. */
    public static @Nullable ProxyAddress of(Network network, HttpUrl url) {
        URI proxy = network.proxyFor(url);
        if (proxy == null) {
            return null;
        }
        String authority = proxy.getAuthority();
        int at = authority.lastIndexOf('@');
        int colon = authority.lastIndexOf(':');
        String[] login = authority.substring(0, Math.max(at, 0)).split(":", 2);
        return new ProxyAddress(
                proxy.getScheme().equals("socks5"),
                authority.substring(at + 1, colon),
                Integer.parseInt(authority.substring(colon + 1)),
                at < 0 ? null : login[0],
                at < 0 ? null : login.length > 1 ? login[1] : "");
    }

    /** What a proxy is asked for. The name is its to look up. */
    public static InetSocketAddress target(HttpUrl url) {
        return InetSocketAddress.createUnresolved(url.host().replace("[", "").replace("]", ""), url.port());
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
