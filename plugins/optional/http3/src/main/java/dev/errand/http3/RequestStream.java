package dev.errand.http3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.network.Endpoint;
import dev.errand.network.Faults;
import dev.errand.network.Link;
import dev.errand.network.Waiting;
import dev.errand.plugin.Cancellation;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownReadComplete;
import io.netty.handler.codec.http3.DefaultHttp3DataFrame;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3ErrorCode;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.http3.Http3HeadersFrame;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.AsciiString;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One request, and the body of its response. Closing it closes the connection. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a close.
final class RequestStream extends InputStream {
    /** RFC 9114, section 4.2, forbids these; the authority replaces the host, and there is no proxy. */
    private static final Set<String> LEFT_OUT = Set.of(
            "connection",
            "keep-alive",
            "proxy-connection",
            "transfer-encoding",
            "upgrade",
            "host",
            "proxy-authorization");

    /** The server has finished its side of the stream. */
    private static final Object FINISHED = new Object();

    private final QuicChannel connection;
    private final Hop hop;
    private final Cancellation.Watch watch;
    private @Nullable Link link;
    private ByteBuffer chunk = ByteBuffer.allocate(0);
    private boolean finished;

    RequestStream(QuicChannel connection, Hop hop) {
        this.connection = connection;
        this.hop = hop;
        watch = hop.cancellation().onCancel(this::disconnect);
    }

    HttpResponse exchange() {
        try {
            write();
            Http3Headers head = head();
            // These may state the length of a body that they do not have.
            finished = hop.method().equals("HEAD") || status(head) == 304;
            List<Header> headers = new ArrayList<>();
            for (Map.Entry<CharSequence, CharSequence> field : head) {
                if (field.getKey().charAt(0) != ':') {
                    headers.add(new Header(
                            field.getKey().toString(),
                            Header.decode(AsciiString.of(field.getValue()).toByteArray())));
                }
            }
            return HttpResponse.builder(status(head))
                    .headers(new Headers(headers))
                    .body(this)
                    .build();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void write() {
        Http3HeadersFrame frame = new DefaultHttp3HeadersFrame();
        try {
            frame.headers()
                    .method(AsciiString.of(hop.method()))
                    .scheme("https")
                    .authority(requireNonNullElse(
                            hop.headers().first("Host"), hop.url().authority()))
                    .path(new AsciiString(hop.url().target().getBytes(UTF_8)));
            for (Header header : hop.headers().all()) {
                String name = header.name().toLowerCase(Locale.ROOT);
                if (!LEFT_OUT.contains(name)
                        && !(name.equals("te") && !header.value().equals("trailers"))) {
                    frame.headers().add(name, new AsciiString(Header.encode(header.value())));
                }
            }
        } catch (RuntimeException e) {
            throw new Failure("A header can't be sent over HTTP/3: " + Faults.detail(e), e);
        }
        QuicStreamChannel stream = Waiting.on(
                Http3.newRequestStream(connection, null),
                hop.deadline(),
                "Request",
                cause -> new Failure(
                        "Server closed the connection without sending a response (" + Faults.detail(cause) + ")",
                        cause));
        link = Link.over(stream, new Endpoint(hop.url(), hop.verifyTls()), new ChannelInboundHandlerAdapter() {
            @Override
            public void userEventTriggered(ChannelHandlerContext context, Object event) {
                if (event instanceof ChannelInputShutdownReadComplete) {
                    context.fireChannelRead(FINISHED);
                }
            }
        });
        // A server may answer without reading the body, so nothing waits for these writes.
        ChannelFuture written = stream.writeAndFlush(frame);
        if (hop.body().length > 0) {
            written = stream.writeAndFlush(new DefaultHttp3DataFrame(Unpooled.wrappedBuffer(hop.body())));
        }
        written.addListener(QuicStreamChannel.SHUTDOWN_OUTPUT);
    }

    /** Interim responses are passed over. */
    private Http3Headers head() {
        while (true) {
            Object next = next("without sending a response");
            if (next == FINISHED) {
                throw new Failure("Server ended the stream without sending a response");
            }
            if (next instanceof Http3HeadersFrame frame && status(frame.headers()) >= 200) {
                return frame.headers();
            }
        }
    }

    private static int status(Http3Headers head) {
        String status = String.valueOf(head.status());
        if (!status.matches("[1-9]\\d\\d")) {
            throw new Failure("The server's answer has no valid status");
        }
        return Integer.parseInt(status);
    }

    private Object next(String unfinished) {
        if (hop.deadline().hasPassed()) {
            throw hop.deadline().failure("Request");
        }
        Object next = requireNonNull(link).read(hop.deadline(), "Request");
        if (next == null) {
            throw new Failure("Server closed the connection " + unfinished);
        }
        return next;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        while (length > 0 && !chunk.hasRemaining()) {
            if (finished) {
                return -1;
            }
            Object next = next("before the response was complete");
            finished = next == FINISHED;
            if (next instanceof byte[] bytes) {
                chunk = ByteBuffer.wrap(bytes);
            }
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(into, offset, count);
        return count;
    }

    @Override
    public void close() {
        watch.close();
        disconnect();
    }

    private void disconnect() {
        if (connection.parent().isOpen()) {
            connection
                    .close(true, Http3ErrorCode.H3_NO_ERROR.code(), Unpooled.EMPTY_BUFFER)
                    .addListener(closed -> connection.parent().close());
        }
    }
}
