/** WebSocket requests. */
module dev.errand.websocket {
    requires dev.errand.conversation;
    requires dev.errand.kernel;
    requires dev.errand.support;

    exports dev.errand.websocket to
            org.pf4j;
}
