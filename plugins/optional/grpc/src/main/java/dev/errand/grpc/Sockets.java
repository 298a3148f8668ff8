package dev.errand.grpc;

import io.grpc.netty.shaded.io.netty.channel.ChannelFactory;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * One channel's sockets, which stay with the first address that accepts. gRPC goes through a host's addresses and reports
 * the last one's error, so a bad certificate on IPv4 would read as a refused connection on IPv6.
 */
final class Sockets implements ChannelFactory<NioSocketChannel> {
    private volatile @Nullable SocketAddress accepted;

    @Override
    public NioSocketChannel newChannel() {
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
