package dev.errand.subscriptions;

import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;

/** Takes the {@code http} requests whose GraphQL operation is a subscription. */
public final class SubscriptionsAdapter implements Adapter {
    private static final String NAME = "graphql-subscriptions";

    @Override
    public String id() {
        return NAME;
    }

    @Override
    public void register(Registry registry) {
        registry.provide(Transport.class, NAME, host -> new SubscriptionTransport(host));
        registry.claim(NAME, SubscriptionsAdapter::isSubscription);
        registry.key(FileKey.request(
                "body.graphql.transport",
                FileKey.Type.TEXT,
                "How a subscription connects. Default: websocket.",
                "websocket",
                "websocketLegacy",
                "sse"));
        registry.key(FileKey.request(
                "body.graphql.subscriptionUrl",
                FileKey.Type.TEXT,
                "Where a subscription connects. Default: the request's URL."));
        registry.key(FileKey.request(
                "body.graphql.connectionParams",
                FileKey.Type.TEXT,
                "JSON, in a string, that opens a subscription's WebSocket connection."));
    }

    /** Other formats have no stream settings, and their own runners POST a subscription like any operation. */
    private static boolean isSubscription(Request request) {
        Node body = request.fields().get("body");
        Node graphql = body.get("graphql");
        return request.kind().equals("http")
                && body.get("type").text().equals("graphql")
                && request.format().equals(Request.WORKSPACE)
                && Operations.selectsSubscription(
                        graphql.get("query").text(),
                        graphql.get("operationName").text());
    }
}
