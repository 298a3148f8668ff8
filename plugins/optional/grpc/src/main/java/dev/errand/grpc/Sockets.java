package dev.errand.grpc;

import dev.errand.conversation.ProxyAddress;
import dev.errand.http.HttpUrl;
import io.grpc.netty.shaded.io.netty.channel.ChannelFactory;
import io.grpc.netty.shaded.io.netty.channel.ChannelHandlerContext;
import io.grpc.netty.shaded.io.netty.channel.ChannelOutboundHandlerAdapter;
import io.grpc.netty.shaded.io.netty.channel.ChannelPromise;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel;
import io.grpc.netty.shaded.io.netty.handler.proxy.Socks5ProxyHandler;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * One channel's sockets, which stay with the first address that accepts. gRPC goes through a host's addresses and reports
 * the last one's error, so a bad certificate on IPv4 would read as a refused connection on IPv6.
 */
final class Sockets implements ChannelFactory<NioSocketChannel> {
    private final HttpUrl url;
    private final @Nullable ProxyAddress proxy;
    private volatile @Nullable SocketAddress accepted;

    Sockets(HttpUrl url, @Nullable ProxyAddress proxy) {
        this.url = url;
        this.proxy = proxy;
    }

    @Override
    public NioSocketChannel newChannel() {
        NioSocketChannel socket = loyalSocket();
        if (proxy != null && proxy.socks()) {
            socket.pipeline().addFirst(tunnel(proxy));
        }
        return socket;
    }

    /** Turns connecting to the proxy into connecting through it. */
    private ChannelOutboundHandlerAdapter tunnel(ProxyAddress socks) {
        return new ChannelOutboundHandlerAdapter() {
            @Override
            @SuppressWarnings("FutureReturnValueIgnored") // It is the promise.
            public void connect(
                    ChannelHandlerContext context, SocketAddress gateway, SocketAddress local, ChannelPromise promise) {
                Socks5ProxyHandler handler = new Socks5ProxyHandler(gateway, socks.user(), socks.password());
                handler.setConnectTimeoutMillis(0);
                context.pipeline().addFirst(handler);
                context.connect(ProxyAddress.target(url), local, promise);
            }
        };
    }

    private NioSocketChannel loyalSocket() {
        return new NioSocketChannel() {
            @Override
            protected boolean doConnect(SocketAddress remote, SocketAddress local) throws Exception {
                SocketAddress known = accepted;
                boolean connected = super.doConnect(known == null ? remote : known, local);
                if (connected) {
                    accepted = remoteAddress0();
                }
                return connected;
            }

            @Override
            protected void doFinishConnect() throws Exception {
                super.doFinishConnect();
                accepted = remoteAddress0();
            }
        };
    }
}
