package dev.errand.transports.http.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import dev.errand.model.Failure;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslCloseCompletionEvent;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import java.nio.channels.ClosedChannelException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.StandardConstants;
import org.jspecify.annotations.Nullable;

/** TLS 1.2 and 1.3, on the JDK's implementation. */
final class Tls {
    private final Network network;
    private final Map<List<?>, SSLContext> contexts = new ConcurrentHashMap<>();

    Tls(Network network) {
        this.network = network;
    }

    void handshake(Setup setup, Link link) {
        SslHandler handler = new SslHandler(engine(setup.hop()));
        handler.setHandshakeTimeoutMillis(0);
        link.pipeline().addLast(handler, new CloseOnGoodbye());
        Future<Channel> done = handler.handshakeFuture();
        setup.await("TLS handshake", () -> done.isDone() || !link.isOpen());
        if (!done.isSuccess()) {
            Faults.throwIfOwn(done.cause());
            throw failure(setup.hop().url(), requireNonNullElse(done.cause(), new ClosedChannelException()));
        }
    }

    static boolean agreedOnHttp2(Link link) {
        SslHandler handler = link.pipeline().get(SslHandler.class);
        return handler != null && "h2".equals(handler.engine().getApplicationProtocol());
    }

    private SSLEngine engine(Hop hop) {
        String host = requireNonNullElse(hop.serverName(), hop.url().host());
        String name = host.startsWith("[")
                ? host.substring(1, host.length() - 1)
                : host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        SSLEngine engine = context(identity(hop), hop.verifyTls())
                .createSSLEngine(name, hop.url().port());
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setProtocols(new String[] {"TLSv1.3", "TLSv1.2"});
        parameters.setCipherSuites(chaChaFirst(parameters.getCipherSuites()));
        parameters.setApplicationProtocols(
                hop.version().equals("http1") ? new String[] {"http/1.1"} : new String[] {"h2", "http/1.1"});
        parameters.setEndpointIdentificationAlgorithm(hop.verifyTls() ? "HTTPS" : null);
        if (!Dialer.isAddress(host)) {
            // By itself the JDK names no server whose host has no dot, or has an underscore.
            parameters.setServerNames(
                    List.of(new SNIServerName(StandardConstants.SNI_HOST_NAME, name.getBytes(UTF_8)) {}));
        }
        engine.setSSLParameters(parameters);
        return engine;
    }

    /** The JVM's quick compiler, which errand runs on, does not use the processor's instructions for AES-GCM. */
    private static String[] chaChaFirst(String[] suites) {
        return Stream.of(suites)
                .sorted((a, b) -> Boolean.compare(b.contains("CHACHA20"), a.contains("CHACHA20")))
                .toArray(String[]::new);
    }

    List<KeyManager> identity(Hop hop) {
        KeyManager own = hop.keyManager();
        return own != null ? List.of(own) : List.of(network.keyManagers(hop.url()));
    }

    void prepare(HttpUrl url, boolean verify) {
        context(List.of(network.keyManagers(url)), verify);
    }

    private SSLContext context(List<KeyManager> identity, boolean verify) {
        return contexts.computeIfAbsent(List.of(identity, verify), key -> load(identity, verify));
    }

    private SSLContext load(List<KeyManager> identity, boolean verify) {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(identity.toArray(KeyManager[]::new), network.trustManagers(verify), null);
            // The first engine loads the JDK's cipher suites and curves.
            context.createSSLEngine();
            return context;
        } catch (GeneralSecurityException e) {
            throw new Failure("Could not set up TLS: " + e.getMessage(), e);
        }
    }

    static Failure failure(HttpUrl url, Throwable cause) {
        String detail = Faults.detail(cause);
        String advice = "";
        if (has(cause, NotSslRecordException.class)) {
            detail = "the server does not speak TLS on this port";
            advice = " Try http:// in place of https://.";
        } else if (cause instanceof ClosedChannelException) {
            detail = "the server closed the connection";
        } else if (has(cause, CertificateExpiredException.class)) {
            advice = " The certificate has expired.";
        } else if (has(cause, CertificateNotYetValidException.class)) {
            advice = " The certificate is not valid yet.";
        } else if (detail.startsWith("No subject alternative") || detail.startsWith("No name matching")) {
            advice = " The certificate does not match the host name.";
        } else if (has(cause, CertificateException.class)) {
            advice = " The certificate is not trusted. If this is a corporate or self-signed certificate,"
                    + " add its CA with --cacert or turn off certificate verification with --insecure.";
        } else if (detail.contains("exceeds the maximum allowed")) {
            advice = " The server's certificates are larger, or more, than errand accepts.";
        } else if (detail.contains("certificate") || detail.contains("unknown_ca")) {
            advice = " The server wants a client certificate that it trusts: see --cert and --key.";
        }
        return new Failure(
                "TLS handshake with " + url.host() + " failed: " + detail + (detail.endsWith(".") ? "" : ".") + advice,
                cause);
    }

    private static boolean has(@Nullable Throwable cause, Class<?> type) {
        return cause != null && (type.isInstance(cause) || has(cause.getCause(), type));
    }

    /** After the server's close_notify nothing more will come, though the socket may stay open. */
    private static final class CloseOnGoodbye extends ChannelInboundHandlerAdapter {
        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof SslCloseCompletionEvent closed && closed.isSuccess()) {
                context.executor().execute(((Link) context.channel())::drop);
            }
        }
    }
}
