package dev.errand.grpc;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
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
    private final @Nullable URI proxy;
    private final Executor blockingWork;

    Addresses(HttpUrl url, @Nullable URI proxy, Executor blockingWork) {
        if (proxy != null && !proxy.getScheme().equals("http")) {
            throw new Failure("gRPC calls can't go through a " + proxy.getScheme()
                    + " proxy: use an http:// proxy, or list the host in NO_PROXY");
        }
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

    /** It reads the authority itself, since {@link URI#getHost} knows no host such as {@code my_proxy}. */
    private List<SocketAddress> through(URI gateway) throws UnknownHostException {
        String authority = gateway.getAuthority();
        int at = authority.lastIndexOf('@');
        int colon = authority.lastIndexOf(':');
        HttpConnectProxiedSocketAddress.Builder tunnel = HttpConnectProxiedSocketAddress.newBuilder()
                .setTargetAddress(InetSocketAddress.createUnresolved(
                        url.host().replace("[", "").replace("]", ""), url.port()));
        if (at >= 0) {
            String[] login = authority.substring(0, at).split(":", 2);
            tunnel.setUsername(login[0]).setPassword(login.length > 1 ? login[1] : "");
        }
        return lookUp(authority.substring(at + 1, colon), Integer.parseInt(authority.substring(colon + 1))).stream()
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
