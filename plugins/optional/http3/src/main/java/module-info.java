/** Sends HTTP/3 requests. */
module dev.errand.http3 {
    requires dev.errand.network;
    requires io.netty.codec.classes.quic;
    requires io.netty.codec.http3;

    exports dev.errand.http3 to
            org.pf4j;
}
