package dev.errand.transports.http.netty;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.Hop;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.transports.http.netty.Exchange.Refusal;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http2.AbstractHttp2ConnectionHandlerBuilder;
import io.netty.handler.codec.http2.DefaultHttp2Headers;
import io.netty.handler.codec.http2.Http2ConnectionDecoder;
import io.netty.handler.codec.http2.Http2ConnectionEncoder;
import io.netty.handler.codec.http2.Http2ConnectionHandler;
import io.netty.handler.codec.http2.Http2Error;
import io.netty.handler.codec.http2.Http2Exception;
import io.netty.handler.codec.http2.Http2FrameAdapter;
import io.netty.handler.codec.http2.Http2Headers;
import io.netty.handler.codec.http2.Http2Settings;
import io.netty.handler.codec.http2.Http2Stream;
import io.netty.util.AsciiString;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** HTTP/2, one stream at a time, so that a stream which nobody reads holds up no other. */
@SuppressWarnings("FutureReturnValueIgnored")
final class Http2Connection extends Http2FrameAdapter implements Connection {
    private static final int WINDOW_BYTES = 1 << 20;
    private static final List<String> NOT_IN_HTTP2 =
            List.of("host", "connection", "keep-alive", "proxy-authorization", "proxy-connection", "upgrade");

    private final Link link;
    private final Codec codec;
    private final ChannelHandlerContext context;
    private @Nullable Exchange exchange;
    private int streamId;
    private int withheld;
    private long promised;
    private long received;
    private boolean bodiless;
    private long goAwayCode = Http2Error.NO_ERROR.code();

    Http2Connection(Link link) {
        this.link = link;
        codec = new CodecBuilder().create();
        context = link.pipeline().addLast(codec).context(codec);
    }

    @Override
    public Link link() {
        return link;
    }

    @Override
    public void start(Hop hop, Exchange next) {
        exchange = next;
        withheld = 0;
        received = 0;
        bodiless = hop.method().equals("HEAD");
        streamId = codec.connection().local().incrementAndGetNextStreamId();
        byte[] body = hop.body();
        codec.encoder()
                .writeHeaders(context, streamId, headers(hop), 0, body.length == 0, context.newPromise())
                .addListener(write -> {
                    // When the link fails, its reading side knows the better reason.
                    if (!write.isSuccess() && !(write.cause() instanceof IOException)) {
                        next.onLost(write.cause());
                    }
                });
        if (body.length > 0) {
            codec.encoder().writeData(context, streamId, Unpooled.wrappedBuffer(body), 0, true, context.newPromise());
        }
        link.flush();
        if (!link.isActive()) {
            next.onLost(null);
        }
    }

    private static Http2Headers headers(Hop hop) {
        Http2Headers headers = new DefaultHttp2Headers(false)
                .method(hop.method())
                .scheme(hop.url().scheme())
                .authority(bytes(requireNonNullElse(
                        hop.headers().first("Host"), hop.url().authority())))
                .path(bytes(hop.url().target()));
        for (Header header : hop.headers().all()) {
            String name = header.name().toLowerCase(Locale.ROOT);
            String value = header.value().trim();
            if (!NOT_IN_HTTP2.contains(name) && (!name.equals("te") || value.equals("trailers"))) {
                headers.add(name, bytes(value));
            }
        }
        return headers;
    }

    private static AsciiString bytes(String text) {
        return new AsciiString(Header.encode(text), false);
    }

    @Override
    public void resume() {
        Http2Stream stream = codec.connection().stream(streamId);
        if (withheld > 0 && stream != null) {
            try {
                codec.decoder().flowController().consumeBytes(stream, withheld);
                link.flush();
            } catch (Http2Exception e) {
                lost(e);
            }
        }
        withheld = 0;
    }

    @Override
    public boolean isReusable() {
        return exchange == null
                && link.isActive()
                && codec.connection().numActiveStreams() == 0
                && !codec.connection().goAwayReceived()
                && !codec.connection().goAwaySent();
    }

    @Override
    public void onSettingsRead(ChannelHandlerContext unused, Http2Settings settings) throws Http2Exception {
        Http2Stream whole = codec.connection().connectionStream();
        int missing = WINDOW_BYTES - codec.decoder().flowController().initialWindowSize(whole);
        if (missing > 0) {
            codec.decoder().flowController().incrementWindowSize(whole, missing);
        }
    }

    @Override
    public void onHeadersRead(
            ChannelHandlerContext unused,
            int id,
            Http2Headers headers,
            int dependency,
            short weight,
            boolean exclusive,
            int padding,
            boolean last) {
        Exchange current = exchange;
        if (current == null || id != streamId) {
            return;
        }
        current.onAnswering();
        if (!current.hasHead()) {
            int status = headers.getInt(":status", 0);
            if (!Connection.isStatus(status) || (status < 200 && last)) {
                current.onFailure(new Failure("The server's answer is not valid HTTP/2: it has no status"));
                return;
            }
            if (status >= 200) {
                promised = bodiless || status == 204 || status == 304 ? -1 : headers.getLong("content-length", -1);
                current.onHead(status, "", headers.iterator());
            }
        }
        if (last) {
            finish(current);
        }
    }

    @Override
    public int onDataRead(ChannelHandlerContext unused, int id, ByteBuf data, int padding, boolean last) {
        Exchange current = exchange;
        int bytes = data.readableBytes();
        if (current == null || id != streamId) {
            return bytes + padding;
        }
        received += bytes;
        current.onData(data);
        if (!current.hasHead()) {
            current.onFailure(new Failure("The server's answer is not valid HTTP/2: it has no status"));
        } else if (last) {
            finish(current);
        } else if (current.isFull()) {
            withheld += bytes;
            return padding;
        }
        return bytes + padding;
    }

    private void finish(Exchange current) {
        exchange = null;
        if (promised >= 0 && promised != received) {
            current.onFailure(new Failure(
                    "The response body has " + received + " bytes, but its Content-Length says " + promised));
        } else {
            current.onEnd();
        }
    }

    @Override
    public void onRstStreamRead(ChannelHandlerContext unused, int id, long code) {
        if (exchange != null && id == streamId) {
            end(exchange, "The server reset the HTTP/2 stream", code, code == Http2Error.REFUSED_STREAM.code());
        }
    }

    @Override
    public void onGoAwayRead(ChannelHandlerContext unused, int lastId, long code, ByteBuf debug) {
        if (exchange != null && lastId < streamId) {
            end(exchange, "The server closed the HTTP/2 connection without taking the request", code, true);
        } else {
            // The answer may still come whole, so this only explains a connection that ends before it.
            goAwayCode = code;
        }
    }

    private static void end(Exchange current, String what, long code, boolean unprocessed) {
        Http2Error error = Http2Error.valueOf(code);
        String message = what + " (" + (error == null ? "code " + code : error.name()) + ")";
        if (error == Http2Error.HTTP_1_1_REQUIRED) {
            current.onRefused(Refusal.WANTS_HTTP1, new Failure(message + "; set httpVersion to http1"));
        } else if (unprocessed) {
            current.onRefused(Refusal.UNPROCESSED, new Failure(message));
        } else {
            // This is the server's verdict on the request, which a second try must not hide.
            current.onAnswering();
            current.onFailure(new Failure(message));
        }
    }

    private void lost(@Nullable Throwable cause) {
        if (exchange == null) {
            return;
        }
        if (Faults.own(cause) != null) {
            exchange.onLost(cause);
        } else if (cause instanceof Http2Exception violation) {
            exchange.onAnswering();
            exchange.onFailure(new Failure(explain(Faults.detail(violation)), cause));
        } else if (goAwayCode != Http2Error.NO_ERROR.code()) {
            end(exchange, "The server closed the HTTP/2 connection", goAwayCode, false);
        } else {
            exchange.onLost(cause);
        }
    }

    private static String explain(String violation) {
        if (violation.startsWith("Header size exceeded")) {
            return HEADERS_TOO_LARGE;
        }
        return violation.startsWith("First received frame was not SETTINGS")
                ? "The server does not speak HTTP/2; set httpVersion to auto or http1"
                : "The server's answer is not valid HTTP/2: " + violation;
    }

    private final class Codec extends Http2ConnectionHandler {
        Codec(Http2ConnectionDecoder decoder, Http2ConnectionEncoder encoder, Http2Settings settings) {
            super(decoder, encoder, settings);
        }

        @Override
        public void onError(ChannelHandlerContext handler, boolean outbound, Throwable cause) {
            if (!outbound || Faults.own(cause) != null) {
                lost(cause);
            }
            super.onError(handler, outbound, cause);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext handler, Throwable cause) {
            lost(cause);
            link.drop();
        }

        @Override
        public void channelInactive(ChannelHandlerContext handler) throws Exception {
            super.channelInactive(handler);
            lost(null);
        }
    }

    private final class CodecBuilder extends AbstractHttp2ConnectionHandlerBuilder<Codec, CodecBuilder> {
        Codec create() {
            server(false);
            frameListener(Http2Connection.this);
            gracefulShutdownTimeoutMillis(0);
            // Empty frames are valid, and some streams send them as a heartbeat. The deadline bounds a flood.
            decoderEnforceMaxConsecutiveEmptyDataFrames(0);
            initialSettings(new Http2Settings()
                    .pushEnabled(false)
                    .initialWindowSize(WINDOW_BYTES)
                    .maxHeaderListSize(MAX_HEADER_BYTES));
            return build();
        }

        @Override
        protected Codec build(Http2ConnectionDecoder decoder, Http2ConnectionEncoder encoder, Http2Settings settings) {
            return new Codec(decoder, encoder, settings);
        }
    }
}
