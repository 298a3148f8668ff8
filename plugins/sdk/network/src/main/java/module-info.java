/** TCP, TLS and UDP connections, bundled by the optional plugins. */
module dev.errand.network {
    requires transitive dev.errand.conversation;
    requires transitive io.netty.buffer;
    requires transitive io.netty.codec;
    requires io.netty.codec.http;
    requires transitive io.netty.common;
    requires transitive io.netty.handler;
    requires io.netty.handler.proxy;
    requires transitive io.netty.transport;
    requires java.logging;

    exports dev.errand.network;
}
