/** gRPC requests. */
module dev.errand.grpc {
    requires com.google.protobuf;
    requires com.google.protobuf.util;
    requires dev.errand.conversation;
    requires dev.errand.kernel;
    requires dev.errand.support;
    requires io.grpc;
    requires io.grpc.netty.shaded;
    requires java.logging;

    exports dev.errand.grpc to
            org.pf4j;
}
