package dev.errand.http3;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import dev.errand.model.Failure;
import dev.errand.network.Dialer;
import dev.errand.network.Endpoint;
import dev.errand.network.Faults;
import dev.errand.network.Waiting;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Host;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.http3.DefaultHttp3SettingsFrame;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3ClientConnectionHandler;
import io.netty.handler.codec.http3.Http3Settings;
import io.netty.handler.codec.http3.Http3SettingsFrame;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLException;

/** Makes each hop on a QUIC connection of its own. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a close.
final class QuicEngine implements HttpEngine, AutoCloseable {
    static final long MAX_HEAD_BYTES = 256 << 10;

    /** How far a server may send ahead of what has been read. */
    private static final int WINDOW_BYTES = 4 << 20;

    /** The library does not say why a handshake failed. */
    private static final String TLS_ADVICE =
            "Its certificate may be untrusted, expired or for another name (see --cacert and --insecure), or it may want one of yours (--cert). The same request with httpVersion: auto says which.";

    private final Network network;
    private final Dialer dialer;
    private final Map<List<?>, QuicSslContext> contexts = new ConcurrentHashMap<>();

    QuicEngine(Host host) {
        network = host.get(Network.class);
        dialer = new Dialer(host);
    }

    @Override
    public void prepare(HttpUrl url, boolean verifyTls) {
        context(network.keyManagers(url), verifyTls);
    }

    @Override
    public HttpResponse send(Hop hop) {
        HttpUrl url = hop.url();
        if (!url.isSecure()) {
            throw new Failure("HTTP/3 needs an https:// URL, and " + url.origin() + " is not one");
        }
        if (hop.proxy() != null || network.proxyFor(url) != null) {
            throw new Failure("HTTP/3 can't go through a proxy: list the host in NO_PROXY, or use another httpVersion");
        }
        List<InetSocketAddress> addresses = dialer.lookUp(url.host(), url.port(), hop.deadline());
        for (int i = 0; ; i++) {
            Channel socket = dialer.datagramSocket(hop.deadline());
            QuicChannel connection;
            try (Cancellation.Watch watch = hop.cancellation().onCancel(socket::close)) {
                connection = connect(socket, addresses.get(i), hop);
            } catch (Failure e) {
                socket.close();
                if (i + 1 < addresses.size() && e.getCause() instanceof SocketException) {
                    continue;
                }
                throw e;
            }
            return new RequestStream(connection, hop).exchange();
        }
    }

    @Override
    public HttpResponse upgrade(Hop hop) {
        throw new Failure("WebSocket does not run over HTTP/3: set settings.httpVersion to auto");
    }

    private QuicChannel connect(Channel socket, InetSocketAddress address, Hop hop) {
        HttpUrl url = hop.url();
        Endpoint server = new Endpoint(url, hop.verifyTls());
        String name = new Endpoint(
                        new HttpUrl("https", requireNonNullElse(hop.serverName(), url.host()), url.port(), "/", null),
                        hop.verifyTls())
                .serverName();
        KeyManager own = hop.keyManager();
        QuicSslContext tls = context(own == null ? network.keyManagers(url) : new KeyManager[] {own}, hop.verifyTls());
        CompletableFuture<QuicChannel> connected = new CompletableFuture<>();
        socket.pipeline()
                .addLast(
                        Http3.newQuicClientCodecBuilder()
                                .sslEngineProvider(channel -> tls.newEngine(channel.alloc(), name, url.port()))
                                .initialMaxData(WINDOW_BYTES)
                                .initialMaxStreamDataBidirectionalLocal(WINDOW_BYTES)
                                .build(),
                        new ChannelInboundHandlerAdapter() {
                            @Override
                            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                                connected.completeExceptionally(cause);
                                context.close();
                            }
                        });
        socket.connect(address).addListener(bound -> {
            if (!bound.isSuccess()) {
                connected.completeExceptionally(bound.cause());
                return;
            }
            Http3SettingsFrame settings =
                    new DefaultHttp3SettingsFrame(new Http3Settings().maxFieldSectionSize(MAX_HEAD_BYTES));
            QuicChannel.newBootstrap(socket)
                    .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
                    .handler(new Http3ClientConnectionHandler(null, null, null, settings, true))
                    .remoteAddress(address)
                    .connect()
                    .addListener(done -> {
                        if (done.isSuccess()) {
                            connected.complete((QuicChannel) done.getNow());
                        } else {
                            connected.completeExceptionally(done.cause());
                        }
                    });
        });
        return Waiting.on(
                connected,
                hop.deadline(),
                "Connecting to " + server + " over HTTP/3 (UDP)",
                cause -> Faults.has(cause, SSLException.class)
                        ? new Failure("TLS handshake with " + server + " failed. " + TLS_ADVICE, cause)
                        : new Failure(
                                "Could not connect to " + server + " over HTTP/3 (UDP): " + Faults.detail(cause),
                                cause));
    }

    private QuicSslContext context(KeyManager[] keys, boolean verify) {
        if (!Quic.isAvailable()) {
            throw new Failure("HTTP/3's native library does not load on this system: "
                    + Faults.detail(Quic.unavailabilityCause()));
        }

        return contexts.computeIfAbsent(List.of(List.of(keys), verify), key -> {
            QuicSslContextBuilder builder = QuicSslContextBuilder.forClient()
                    .trustManager(network.trustManagers(verify)[0])
                    .endpointIdentificationAlgorithm(verify ? "HTTPS" : null)
                    .applicationProtocols(Http3.supportedApplicationProtocols());

            return (keys.length == 0 ? builder : builder.keyManager(keys[0], null)).build();
        });
    }

    @Override
    public void close() {
        dialer.close();
    }
}
