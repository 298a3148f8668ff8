package dev.errand.http3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.errand.fixtures.TestCertificate;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.http3.DefaultHttp3DataFrame;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3DataFrame;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.http3.Http3HeadersFrame;
import io.netty.handler.codec.http3.Http3RequestStreamInboundHandler;
import io.netty.handler.codec.http3.Http3ServerConnectionHandler;
import io.netty.handler.codec.quic.InsecureQuicTokenHandler;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Netty's HTTP/3 server on loopback. The path says how it answers. */
@SuppressWarnings("FutureReturnValueIgnored")
final class QuicServer implements AutoCloseable {
    static final int LARGE = 6 << 20;

    private final EventLoop loop =
            new SingleThreadIoEventLoop(null, new DefaultThreadFactory("quic-server", true), NioIoHandler.newFactory());
    private final Channel socket;

    QuicServer() {
        QuicSslContext tls = QuicSslContextBuilder.forServer(
                        TestCertificate.HELD.keyPair().getPrivate(), null, TestCertificate.HELD.certificate())
                .applicationProtocols(Http3.supportedApplicationProtocols())
                .build();
        ChannelHandler codec = Http3.newQuicServerCodecBuilder()
                .sslContext(tls)
                .initialMaxData(1 << 20)
                .initialMaxStreamDataBidirectionalRemote(1 << 20)
                .initialMaxStreamsBidirectional(10)
                .tokenHandler(InsecureQuicTokenHandler.INSTANCE)
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        connection
                                .pipeline()
                                .addLast(new Http3ServerConnectionHandler(new ChannelInitializer<QuicStreamChannel>() {
                                    @Override
                                    protected void initChannel(QuicStreamChannel stream) {
                                        stream.pipeline().addLast(new Answer());
                                    }
                                }));
                    }
                })
                .build();
        socket = new Bootstrap()
                .group(loop)
                .channel(NioDatagramChannel.class)
                .handler(codec)
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel();
    }

    String url() {
        return "https://127.0.0.1:" + ((InetSocketAddress) socket.localAddress()).getPort();
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 1, SECONDS);
    }

    private static final class Answer extends Http3RequestStreamInboundHandler {
        private Http3Headers request;
        private int received;

        @Override
        protected void channelRead(ChannelHandlerContext context, Http3HeadersFrame frame) {
            request = frame.headers();
        }

        @Override
        protected void channelRead(ChannelHandlerContext context, Http3DataFrame frame) {
            received += frame.content().readableBytes();
            frame.release();
        }

        @Override
        protected void channelInputClosed(ChannelHandlerContext context) {
            switch (request.path().toString()) {
                case "/silent" -> {}
                case "/200", "/304" -> {
                    Http3HeadersFrame head = new DefaultHttp3HeadersFrame();
                    head.headers().status(request.path().subSequence(1, 4)).add("content-length", "9");
                    context.writeAndFlush(head).addListener(QuicStreamChannel.SHUTDOWN_OUTPUT);
                }
                case "/hang-up" -> context.channel().parent().close();
                case "/drip" -> start(context, "200", "x-a", "b", new byte[1]);
                case "/reset" ->
                    start(context, "200", "x-a", "b", new byte[1])
                            .addListener(sent -> ((QuicStreamChannel) context.channel()).shutdownOutput(0x102));
                case "/cut" ->
                    start(context, "200", "x-a", "b", new byte[1])
                            .addListener(sent -> context.channel().parent().close());
                case "/large" -> whole(context, "200", "x-a", "b", new byte[LARGE]);
                case "/head" -> whole(context, "200", "x-a", "b".repeat((int) QuicEngine.MAX_HEAD_BYTES), new byte[1]);
                case "/login" -> {
                    Http3HeadersFrame head = new DefaultHttp3HeadersFrame();
                    head.headers().status("307").add("location", "/echo?a=%20").add("set-cookie", "sid=1");
                    context.writeAndFlush(head).addListener(QuicStreamChannel.SHUTDOWN_OUTPUT);
                }
                default ->
                    whole(
                            context,
                            "201",
                            "x-a",
                            "b",
                            (request.method() + " " + request.path() + " " + request.get("cookie") + " "
                                            + request.get("x-team") + " " + received)
                                    .getBytes(UTF_8));
            }
        }

        private static void whole(
                ChannelHandlerContext context, String status, String name, String value, byte[] body) {
            start(context, status, name, value, body).addListener(QuicStreamChannel.SHUTDOWN_OUTPUT);
        }

        private static ChannelFuture start(
                ChannelHandlerContext context, String status, String name, String value, byte[] body) {
            Http3HeadersFrame head = new DefaultHttp3HeadersFrame();
            head.headers().status(status).add(name, value);
            context.write(head);
            return context.writeAndFlush(new DefaultHttp3DataFrame(Unpooled.wrappedBuffer(body)));
        }
    }
}
