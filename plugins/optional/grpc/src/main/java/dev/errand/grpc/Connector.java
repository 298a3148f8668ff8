package dev.errand.grpc;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.errand.conversation.ProxyAddress;
import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import dev.errand.model.Failure;
import dev.errand.plugin.Lifetime;
import io.grpc.Channel;
import io.grpc.ConnectivityState;
import io.grpc.ManagedChannel;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.netty.channel.EventLoop;
import io.grpc.netty.shaded.io.netty.channel.SingleThreadIoEventLoop;
import io.grpc.netty.shaded.io.netty.channel.nio.NioIoHandler;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslProvider;
import io.grpc.netty.shaded.io.netty.util.concurrent.DefaultThreadFactory;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLException;

/** Opens channels, on threads that end with the run. Each lane keeps its own channels for reuse. */
final class Connector implements AutoCloseable {
    static final int MAX_MESSAGE_BYTES = 64 << 20;
    private static final int MAX_METADATA_BYTES = 1 << 20;
    private static final int MAX_CHANNELS_PER_LANE = 32;

    private record Key(HttpUrl origin, String authority, String userAgent, boolean verifyTls) {}

    /** One lane's channels, least recently used first. */
    private static final class Pool implements AutoCloseable {
        final Map<Key, ManagedChannel> channels = new LinkedHashMap<>();

        @Override
        public void close() {
            channels.values().forEach(ManagedChannel::shutdownNow);
        }
    }

    private final Network network;
    private final String userAgent;
    private final ThreadFactory threads = new DefaultThreadFactory("errand-grpc", true);
    private final EventLoop loop = new SingleThreadIoEventLoop(null, threads, NioIoHandler.newFactory());
    private final ExecutorService blockingWork = Executors.newCachedThreadPool(threads);

    Connector(Network network, String userAgent) {
        this.network = network;
        this.userAgent = userAgent;
    }

    Channel channel(Target target, Lifetime lane) {
        HttpUrl url = target.url();
        Key key = new Key(
                new HttpUrl(url.scheme(), url.host(), url.port(), "/", null),
                target.authority(),
                requireNonNullElse(target.headers().first("User-Agent"), userAgent),
                target.verifyTls());
        Map<Key, ManagedChannel> channels = lane.get(Pool.class, Pool::new).channels;
        ManagedChannel channel = channels.remove(key);
        // After a failure a channel backs off, and would fail the next poll without trying to connect.
        if (channel != null && channel.getState(false) != ConnectivityState.READY) {
            channel.shutdownNow();
            channel = null;
        }
        if (channels.size() >= MAX_CHANNELS_PER_LANE) {
            Iterator<ManagedChannel> oldest = channels.values().iterator();
            oldest.next().shutdownNow();
            oldest.remove();
        }
        channel = channel == null ? open(key) : channel;
        channels.put(key, channel);
        return channel;
    }

    @SuppressWarnings("deprecation") // The other way to bring a resolver is to register it for the whole JVM.
    private ManagedChannel open(Key key) {
        HttpUrl url = key.origin();
        ProxyAddress proxy = ProxyAddress.of(network, url);
        try {
            NettyChannelBuilder builder = NettyChannelBuilder.forTarget(Addresses.TARGET)
                    .nameResolverFactory(new Addresses(url, proxy, blockingWork))
                    .overrideAuthority(key.authority())
                    .userAgent(key.userAgent())
                    .eventLoopGroup(loop)
                    .channelFactory(new Sockets(url, proxy))
                    .directExecutor()
                    .offloadExecutor(blockingWork)
                    .disableRetry()
                    .disableServiceConfigLookUp()
                    .maxInboundMessageSize(MAX_MESSAGE_BYTES)
                    .maxInboundMetadataSize(MAX_METADATA_BYTES);
            return (url.isSecure() ? builder.sslContext(tls(url, key.verifyTls())) : builder.usePlaintext()).build();
        } catch (IllegalArgumentException e) {
            throw new Failure("Invalid gRPC address '" + key.authority() + "'", e);
        }
    }

    private SslContext tls(HttpUrl url, boolean verify) {
        SslContextBuilder builder = SslContextBuilder.forClient().trustManager(network.trustManagers(verify)[0]);
        KeyManager[] keys = network.keyManagers(url);
        if (keys.length > 0) {
            builder.keyManager(keys[0]);
        }
        try {
            return GrpcSslContexts.configure(builder, SslProvider.JDK).build();
        } catch (SSLException e) {
            throw Failure.of("Could not set up TLS", e);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // awaitTermination waits, without starting Netty's global thread.
    public void close() {
        blockingWork.shutdownNow();
        loop.shutdownGracefully(0, 1, SECONDS);
        try {
            loop.awaitTermination(2, SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
