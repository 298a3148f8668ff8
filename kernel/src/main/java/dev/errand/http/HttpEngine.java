package dev.errand.http;

import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import dev.errand.plugin.Registry;
import dev.errand.transport.Deadline;

/**
 * Makes one hop: connection pool, TLS and proxy, with no redirects, cookies or decoding. One is in use, under
 * {@link Host#DEFAULT}; whoever {@link Registry#replace replaces} it does so for everything that is built on HTTP.
 * Several threads may call at once. A thread may have several responses open, and reads only those that it opened.
 */
public interface HttpEngine {
    /**
     * Called before the first hop of each request, for one-time work such as loading TLS. Its time counts neither as
     * response time nor against the deadline. It must not use the network.
     */
    default void prepare(HttpUrl url, boolean verifyTls) {}

    /**
     * Sends, and returns once the head has arrived. A request that is not idempotent is sent again only when the server
     * says that it did not process it. Header values go through {@link dev.errand.model.Header#encode} and
     * {@link dev.errand.model.Header#decode}. {@code Proxy-Authorization} is for the proxy alone.
     *
     * @throws Failure naming the cause; {@link Deadline#failure} when the hop's deadline passes
     */
    HttpResponse send(Hop hop);

    /** Makes a WebSocket handshake. The engine adds the handshake's own headers. Not every engine can. */
    default HttpResponse upgrade(Hop hop) {
        throw new Failure("The HTTP engine in use can't open WebSocket connections");
    }
}
