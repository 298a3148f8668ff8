package dev.errand.transports.http.netty;

import dev.errand.http.Hop;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import io.netty.util.internal.logging.InternalLoggerFactory;
import io.netty.util.internal.logging.Slf4JLoggerFactory;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Makes hops over pooled connections. */
final class NettyEngine implements HttpEngine, AutoCloseable {
    static final int MAX_TRIES = 5;
    private static final List<String> IDEMPOTENT = List.of("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE");

    private final Connector connector;
    private final Map<Thread, Loop> loops = new ConcurrentHashMap<>();
    private final Set<String> wantHttp1 = ConcurrentHashMap.newKeySet();

    private NettyEngine(Network network) {
        connector = new Connector(network);
    }

    static HttpEngine start(Network network) {
        // Left to choose, Netty passes over a silent SLF4J for java.util.logging, which writes to stderr.
        InternalLoggerFactory.setDefaultFactory(Slf4JLoggerFactory.INSTANCE);
        // Loading the classes now keeps that time out of the first response time.
        Loop rehearsal = new Loop();
        new Http1Connection(rehearsal.newLink(), null).close();
        rehearsal.close();
        return new NettyEngine(network);
    }

    @Override
    public void prepare(HttpUrl url, boolean verifyTls) {
        if (url.isSecure()) {
            connector.tls().prepare(url, verifyTls);
        }
    }

    @Override
    public HttpResponse send(Hop asked) {
        Loop loop = loop();
        for (int tries = 1; ; tries++) {
            Hop hop = asked.version().equals("auto")
                            && wantHttp1.contains(asked.url().origin())
                    ? asked.toBuilder().version("http1").build()
                    : asked;
            Route route = route(hop);
            Connection idle = tries == 1 ? loop.pool().take(route) : null;
            Setup setup = new Setup(loop, hop);
            Exchange exchange = new Exchange(hop, idle == null ? connector.connect(setup) : idle, route);
            Exchange.Refusal refusal = exchange.send();
            if (refusal == null || tries == MAX_TRIES || !allowsAnotherTry(refusal, hop, idle != null)) {
                HttpResponse response = exchange.response();
                exchange.lingerIfPassedOver();
                return response.toBuilder().timings(setup.timings()).build();
            }
            if (refusal == Exchange.Refusal.WANTS_HTTP1) {
                wantHttp1.add(hop.url().origin());
            }
        }
    }

    private static boolean allowsAnotherTry(Exchange.Refusal refusal, Hop hop, boolean reused) {
        return switch (refusal) {
            // The server may close a connection just as a request sets out on it. Only a harmless one is sent again.
            case SILENCE -> reused && IDEMPOTENT.contains(hop.method());
            case UNPROCESSED -> true;
            case WANTS_HTTP1 -> hop.version().equals("auto");
        };
    }

    private Route route(Hop hop) {
        String login = hop.headers().first("Authorization");
        return new Route(
                hop.url().origin() + " " + hop.version() + " " + hop.verifyTls() + " " + hop.serverName() + " "
                        + hop.proxy() + " " + hop.headers().first(Proxy.LOGIN) + " "
                        + (login != null && login.startsWith("NTLM ")),
                hop.url().isSecure() ? connector.tls().identity(hop) : List.of());
    }

    @Override
    public HttpResponse upgrade(Hop hop) {
        Hop http1 = hop.toBuilder().version("http1").build();
        Setup setup = new Setup(loop(), http1);
        return WebSocketHandshake.perform(http1, connector.connectDirectly(setup)).toBuilder()
                .timings(setup.timings())
                .build();
    }

    @Override
    public void close() {
        loops.values().forEach(Loop::close);
        loops.clear();
    }

    private Loop loop() {
        Loop loop = loops.get(Thread.currentThread());
        if (loop == null) {
            loops.forEach((thread, abandoned) -> {
                if (!thread.isAlive() && loops.remove(thread, abandoned)) {
                    abandoned.close();
                }
            });
            loop = new Loop();
            loops.put(Thread.currentThread(), loop);
        }
        return loop;
    }
}
