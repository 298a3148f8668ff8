package dev.errand.grpc;

import dev.errand.conversation.ProxyAddress;
import dev.errand.http.HttpUrl;
import io.grpc.EquivalentAddressGroup;
import io.grpc.HttpConnectProxiedSocketAddress;
import io.grpc.NameResolver;
import io.grpc.Status;
import io.grpc.StatusOr;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Where one channel connects. gRPC's own resolver refuses a host such as {@code my_service}. */
final class Addresses extends NameResolver.Factory {
    /** What a channel is built for. Only the scheme counts. */
    static final String TARGET = "errand:///server";

    private final HttpUrl url;
    private final @Nullable ProxyAddress proxy;
    private final Executor blockingWork;

    Addresses(HttpUrl url, @Nullable ProxyAddress proxy, Executor blockingWork) {
        this.url = url;
        this.proxy = proxy;
        this.blockingWork = blockingWork;
    }

    @Override
    public String getDefaultScheme() {
        return "errand";
    }

    @Override
    public NameResolver newNameResolver(URI target, NameResolver.Args args) {
        return new NameResolver() {
            @Override
            public String getServiceAuthority() {
                return url.authority();
            }

            @Override
            public void start(Listener2 listener) {
                blockingWork.execute(() -> resolve(listener));
            }

            @Override
            public void shutdown() {}
        };
    }

    private void resolve(NameResolver.Listener2 listener) {
        try {
            List<SocketAddress> addresses = proxy == null ? lookUp(url.host(), url.port()) : through(proxy);
            listener.onResult(NameResolver.ResolutionResult.newBuilder()
                    .setAddressesOrError(StatusOr.fromValue(List.of(new EquivalentAddressGroup(addresses))))
                    .build());
        } catch (UnknownHostException e) {
            listener.onError(Status.UNAVAILABLE.withCause(e));
        }
    }

    /** gRPC knows HTTP proxies alone. To it a SOCKS proxy is the server, and {@link Sockets} does the rest. */
    private List<SocketAddress> through(ProxyAddress gateway) throws UnknownHostException {
        List<SocketAddress> addresses = lookUp(gateway.host(), gateway.port());
        if (gateway.socks()) {
            return addresses;
        }
        HttpConnectProxiedSocketAddress.Builder tunnel = HttpConnectProxiedSocketAddress.newBuilder()
                .setTargetAddress(ProxyAddress.target(url))
                .setUsername(gateway.user())
                .setPassword(gateway.password());
        return addresses.stream()
                .<SocketAddress>map(address -> tunnel.setProxyAddress(address).build())
                .toList();
    }

    private static List<SocketAddress> lookUp(String host, int port) throws UnknownHostException {
        boolean loopback = host.equals("localhost") || host.endsWith(".localhost");
        List<SocketAddress> addresses = new ArrayList<>();
        try {
            for (String name : loopback ? List.of("127.0.0.1", "::1") : List.of(host)) {
                for (InetAddress address : InetAddress.getAllByName(name)) {
                    addresses.add(new InetSocketAddress(address, port));
                }
            }
        } catch (UnknownHostException e) {
            // The message names the host that failed, which may be the proxy's.
            throw (UnknownHostException) new UnknownHostException(host).initCause(e);
        }
        return addresses;
    }
}
