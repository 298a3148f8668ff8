package dev.errand.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.errand.conversation.ProxyAddress;
import dev.errand.http.Network;
import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.proxy.HttpProxyHandler;
import io.netty.handler.proxy.ProxyHandler;
import io.netty.handler.proxy.Socks5ProxyHandler;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.StandardConstants;

/** Opens connections, on threads that end with the run. Thread-safe. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a close.
public final class Dialer implements AutoCloseable {
    private static final int LARGEST_DATAGRAM = 65_536;

    /** Held, because a logger that nobody refers to forgets its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("io.netty");

    static {
        // Loggers belong to the whole JVM, so only its owner may ask for this.
        if (Boolean.getBoolean("errand.quietLibraries")) {
            LIBRARY_LOG.setLevel(Level.OFF);
        }
    }

    private final Network network;

    /** The proxy variables are for HTTP, and such proxies seldom let another protocol through. */
    private final boolean proxied;

    private final ThreadFactory threads = new DefaultThreadFactory("errand-network", true);
    private final EventLoop loop = new SingleThreadIoEventLoop(null, threads, NioIoHandler.newFactory());
    private final ExecutorService lookUps = Executors.newCachedThreadPool(threads);
    private final Map<List<?>, SSLContext> contexts = new ConcurrentHashMap<>();

    public Dialer(Host host) {
        network = host.get(Network.class);
        proxied = host.options().has("--proxy");
    }

    /**
     * A TCP connection, with TLS if the endpoint asks. It tries the host's addresses in turn.
     *
     * @param codecs makes the handlers of one try
     */
    public Link connect(Endpoint server, Deadline deadline, Supplier<List<ChannelHandler>> codecs) {
        ProxyAddress proxy = proxied ? ProxyAddress.of(network, server.url()) : null;
        String name = server + (proxy == null ? "" : " through the proxy " + proxy);
        List<InetSocketAddress> addresses = proxy == null
                ? lookUp(server.url().host(), server.url().port(), deadline)
                : lookUp(proxy.host(), proxy.port(), deadline);
        Failure first = null;
        for (InetSocketAddress address : addresses) {
            ProxyHandler tunnel = proxy == null ? null : tunnel(proxy, address);
            SslHandler tls = server.url().isSecure() ? tls(server) : null;
            Channel channel = register(new NioSocketChannel(), deadline);
            Stream.of(tunnel, tls).filter(Objects::nonNull).forEach(channel.pipeline()::addLast);
            Link link = new Link(channel, server, null, codecs.get());
            boolean reached = false;
            try {
                reach(channel.connect(tunnel == null ? address : ProxyAddress.target(server.url())), name, deadline);
                reached = true;
                if (tunnel != null) {
                    reach(tunnel.connectFuture(), name, deadline);
                }
                if (tls != null) {
                    Waiting.on(
                            tls.handshakeFuture(),
                            deadline,
                            "TLS handshake with " + server,
                            cause -> Faults.tls(server, cause));
                }
                return link;
            } catch (Failure e) {
                link.close();
                if (reached || e instanceof TimedOut || Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                first = requireNonNullElse(first, e);
            }
        }
        throw requireNonNull(first);
    }

    private static ProxyHandler tunnel(ProxyAddress proxy, InetSocketAddress address) {
        ProxyHandler tunnel = proxy.socks()
                ? new Socks5ProxyHandler(address, proxy.user(), proxy.password())
                : proxy.user() == null
                        ? new HttpProxyHandler(address)
                        : new HttpProxyHandler(address, proxy.user(), proxy.password());
        tunnel.setConnectTimeoutMillis(0);
        return tunnel;
    }

    /** A UDP socket. With {@code broadcast} it hears anyone; else the endpoint alone. */
    public Link datagrams(Endpoint server, boolean broadcast, Deadline deadline) {
        InetSocketAddress address =
                lookUp(server.url().host(), server.url().port(), deadline).get(0);
        Channel channel = datagramSocket(deadline);
        channel.config().setOption(ChannelOption.SO_BROADCAST, broadcast);
        Link link = new Link(channel, server, address, List.of());
        try {
            reach(
                    broadcast ? channel.bind(new InetSocketAddress(0)) : channel.connect(address),
                    server.toString(),
                    deadline);
            return link;
        } catch (Failure e) {
            link.close();
            throw e;
        }
    }

    /** A UDP socket that is neither bound nor connected. */
    public Channel datagramSocket(Deadline deadline) {
        Channel channel = new NioDatagramChannel();
        channel.config().setRecvByteBufAllocator(new FixedRecvByteBufAllocator(LARGEST_DATAGRAM));
        return register(channel, deadline);
    }

    /** The host's addresses; there is at least one. */
    public List<InetSocketAddress> lookUp(String host, int port, Deadline deadline) {
        boolean loopback = host.equals("localhost") || host.endsWith(".localhost");
        Future<List<InetSocketAddress>> addresses = lookUps.submit(() -> {
            List<InetSocketAddress> found = new ArrayList<>();
            for (String name : loopback ? List.of("127.0.0.1", "::1") : List.of(host)) {
                for (InetAddress address : InetAddress.getAllByName(name)) {
                    found.add(new InetSocketAddress(address, port));
                }
            }
            return found;
        });
        return Waiting.on(
                addresses,
                deadline,
                "Looking up " + host,
                cause -> new Failure("Could not resolve host '" + host + "'", cause));
    }

    private Channel register(Channel channel, Deadline deadline) {
        channel.config()
                .setAllocator(new UnpooledByteBufAllocator(false))
                .setConnectTimeoutMillis(0)
                .setWriteBufferHighWaterMark(Link.MAX_MESSAGE_BYTES);
        try {
            Waiting.on(
                    loop.register(channel),
                    deadline,
                    "Opening a socket",
                    cause -> new Failure("Could not open a socket: " + Faults.detail(cause), cause));
            return channel;
        } catch (Failure e) {
            loop.execute(channel::close);
            throw e;
        }
    }

    /** A proxy handler's message starts with both addresses, which are named already. */
    private static void reach(Future<?> connecting, String name, Deadline deadline) {
        Waiting.on(
                connecting,
                deadline,
                "Connecting to " + name,
                cause -> new Failure(
                        "Could not connect to " + name + ": "
                                + Faults.detail(cause).replaceFirst(".* => [^,]*, ", ""),
                        cause));
    }

    private SslHandler tls(Endpoint server) {
        String name = server.serverName();
        KeyManager[] keys = network.keyManagers(server.url());
        SSLEngine engine = contexts.computeIfAbsent(
                        List.of(List.of(keys), server.verifyTls()), key -> context(keys, server.verifyTls()))
                .createSSLEngine(name, server.url().port());
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm(server.verifyTls() ? "HTTPS" : null);
        if (NetUtil.createByteArrayFromIpAddressString(name) == null) {
            // By itself the JDK names no server whose host has no dot, or has an underscore.
            parameters.setServerNames(
                    List.of(new SNIServerName(StandardConstants.SNI_HOST_NAME, name.getBytes(UTF_8)) {}));
        }
        engine.setSSLParameters(parameters);
        SslHandler handler = new SslHandler(engine);
        handler.setHandshakeTimeoutMillis(0);
        return handler;
    }

    private SSLContext context(KeyManager[] keys, boolean verify) {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys, network.trustManagers(verify), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new Failure("Could not set up TLS: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        lookUps.shutdownNow();
        loop.shutdownGracefully(0, 1, SECONDS);
        try {
            loop.awaitTermination(2, SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
