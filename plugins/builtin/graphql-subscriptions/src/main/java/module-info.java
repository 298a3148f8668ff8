/** GraphQL subscriptions over WebSocket and Server-Sent Events. */
module dev.errand.subscriptions {
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires tools.jackson.databind;

    exports dev.errand.subscriptions to
            org.pf4j;
}
