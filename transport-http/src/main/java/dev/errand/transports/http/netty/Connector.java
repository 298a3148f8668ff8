package dev.errand.transports.http.netty;

import dev.errand.http.Hop;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.http.Network;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.transport.TimedOut;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Makes connections: through any proxy, then TLS, then the HTTP version that both sides agree on. */
final class Connector {
    private final Network network;
    private @Nullable Tls tls;

    Connector(Network network) {
        this.network = network;
    }

    Connection connect(Setup setup) {
        Hop hop = setup.hop();
        Proxy proxy = proxy(hop);
        boolean secure = hop.url().isSecure();
        if (proxy != null && !proxy.socks() && !secure) {
            Link toProxy = dialer(setup, proxy).connect(proxy.host(), proxy.port(), Link::connect);
            setup.connected();
            return new Http1Connection(toProxy, proxy);
        }
        Link link = reach(setup, proxy);
        boolean http2 = secure ? Tls.agreedOnHttp2(link) : hop.version().equals("http2") && proxy == null;
        if (secure && !http2 && hop.version().equals("http2")) {
            link.drop();
            throw new Failure("Server did not agree to HTTP/2 (ALPN)");
        }
        return http2 ? new Http2Connection(link) : new Http1Connection(link, null);
    }

    /** A connection on which no proxy reads along, as an upgrade needs. */
    Http1Connection connectDirectly(Setup setup) {
        return new Http1Connection(reach(setup, proxy(setup.hop())), null);
    }

    private @Nullable Proxy proxy(Hop hop) {
        URI uri = hop.proxy() != null ? hop.proxy() : network.proxyFor(hop.url());
        return uri == null ? null : Proxy.of(uri);
    }

    private Link reach(Setup setup, @Nullable Proxy proxy) {
        HttpUrl url = setup.hop().url();
        Link link;
        if (proxy == null) {
            link = new Dialer(setup, "").connect(url.host(), url.port(), Link::connect);
        } else {
            link = proxy.socks() ? Socks.tunnel(setup, proxy, dialer(setup, proxy)) : tunnel(setup, proxy);
        }
        setup.connected();
        try {
            if (url.isSecure()) {
                tls().handshake(setup, link);
                setup.secured();
            }
            return link;
        } catch (RuntimeException | OutOfMemoryError e) {
            link.drop();
            throw e;
        }
    }

    private static Dialer dialer(Setup setup, Proxy proxy) {
        return new Dialer(setup, "Could not connect to proxy " + proxy + ": ");
    }

    private static Link tunnel(Setup setup, Proxy proxy) {
        HttpUrl url = setup.hop().url();
        Link link = dialer(setup, proxy).connect(proxy.host(), proxy.port(), Link::connect);
        Http1Connection connection = new Http1Connection(link, null);
        connection.handOverTo(() -> {});
        Headers headers = Headers.NONE.plus("Host", url.host() + ":" + url.port());
        for (String login : setup.hop().headers().values(Proxy.LOGIN)) {
            headers = headers.plus(Proxy.LOGIN, login);
        }
        Hop connect = Hop.builder("CONNECT", url, setup.hop().cancellation())
                .headers(proxy.authorize(headers))
                .deadline(setup.deadline())
                .build();
        HttpResponse answer;
        try {
            Exchange exchange = new Exchange(connect, connection, null);
            exchange.send();
            answer = exchange.response();
        } catch (TimedOut e) {
            throw setup.timedOut("Proxy CONNECT");
        } catch (Failure e) {
            throw Proxy.refused(url, e.getMessage());
        }
        if (answer.status() / 100 != 2) {
            link.drop();
            throw answer.status() == 407
                    ? Proxy.wantsCredentials()
                    : Proxy.refused(url, "HTTP/1.1 " + answer.status() + " " + answer.reason());
        }
        return link;
    }

    synchronized Tls tls() {
        if (tls == null) {
            tls = new Tls(network);
        }
        return tls;
    }
}
