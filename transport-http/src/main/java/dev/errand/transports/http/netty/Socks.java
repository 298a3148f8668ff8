package dev.errand.transports.http.netty;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import io.netty.channel.Channel;
import io.netty.handler.proxy.Socks5ProxyHandler;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;

/** Tunnels through a SOCKS5 proxy, which also resolves the host's name. */
final class Socks {
    private Socks() {}

    static Link tunnel(Setup setup, Proxy proxy, Dialer dialer) {
        HttpUrl url = setup.hop().url();
        String[] login = requireNonNullElse(proxy.userInfo(), ":").split(":", 2);
        InetSocketAddress server =
                InetSocketAddress.createUnresolved(url.host().replace("[", "").replace("]", ""), url.port());
        Map<Link, Future<Channel>> tunnels = new HashMap<>();
        Link link = dialer.connect(proxy.host(), proxy.port(), (attempt, address) -> {
            Socks5ProxyHandler handler = new Socks5ProxyHandler(address, login[0], login.length > 1 ? login[1] : "");
            handler.setConnectTimeoutMillis(0);
            attempt.pipeline().addLast(handler);
            tunnels.put(attempt, handler.connectFuture());
            return attempt.connect(server);
        });
        Future<Channel> tunnel = requireNonNull(tunnels.get(link));
        try {
            setup.await("Proxy CONNECT", tunnel::isDone);
            if (!tunnel.isSuccess()) {
                Faults.throwIfOwn(tunnel.cause());
                // Netty's message lists the protocol, the auth scheme and the addresses before the cause.
                String detail = Faults.detail(tunnel.cause());
                String cause = detail.substring(detail.lastIndexOf(',') + 1).strip();
                boolean wantsLogin = cause.startsWith("authStatus") || cause.startsWith("unexpected authMethod");
                throw Proxy.refused(
                        url, wantsLogin ? "it wants a valid user and password in the proxy URL" : "SOCKS5 " + cause);
            }
            return link;
        } catch (Failure | OutOfMemoryError e) {
            link.drop();
            throw e;
        }
    }
}
