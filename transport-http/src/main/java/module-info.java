/** HTTP requests, and the Netty engine that carries them. */
module dev.errand.transports.http {
    requires com.github.luben.zstd_jni;
    requires com.google.common;
    requires dec;
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.http;
    requires io.netty.codec.http2;
    requires io.netty.common;
    requires io.netty.handler;
    requires io.netty.handler.proxy;
    requires io.netty.transport;
    requires org.slf4j;
    requires tools.jackson.core;

    exports dev.errand.transports.http to
            org.pf4j;
    exports dev.errand.transports.http.netty to
            org.pf4j;
}
