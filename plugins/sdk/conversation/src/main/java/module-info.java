/** A library that the WebSocket and gRPC plugins each bundle. It has no adapter. */
module dev.errand.conversation {
    requires transitive dev.errand.kernel;
    requires dev.errand.jsonpath;

    exports dev.errand.conversation;
}
