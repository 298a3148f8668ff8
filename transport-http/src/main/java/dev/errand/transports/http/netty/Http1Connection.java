package dev.errand.transports.http.netty;

import dev.errand.http.Hop;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderResultProvider;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** HTTP/1.1. It writes the request head itself, since Netty's encoder cannot send UTF-8 in a header. */
final class Http1Connection extends ChannelInboundHandlerAdapter implements Connection {
    private static final String NOT_HTTP = "The server's answer is not valid HTTP: ";

    private static final List<String> UNDONE_CODINGS = List.of("chunked", "identity", "");

    private final Link link;
    private final @Nullable Proxy forwarder;
    private final Decoder decoder = new Decoder();
    private @Nullable Exchange exchange;
    private @Nullable ChannelFuture written;
    private @Nullable Runnable successor;
    private String method = "";
    private int status;
    private boolean keepAlive = true;

    /** The link leads to the server itself, or else to the proxy that forwards its requests. */
    Http1Connection(Link link, @Nullable Proxy forwarder) {
        this.link = link;
        this.forwarder = forwarder;
        link.pipeline().addLast(decoder, this);
    }

    /** Once the server agrees to a tunnel or an upgrade, the action sets up the next protocol and this one leaves. */
    void handOverTo(Runnable action) {
        successor = action;
    }

    @Override
    public Link link() {
        return link;
    }

    @Override
    public void start(Hop hop, Exchange next) {
        exchange = next;
        method = hop.method();
        HttpUrl url = hop.url();
        String target = forwarder == null ? url.target() : url.toString();
        StringBuilder head = new StringBuilder(256).append(method).append(' ');
        head.append(method.equals("CONNECT") ? url.host() + ":" + url.port() : target)
                .append(" HTTP/1.1\r\n");
        for (Header header : headers(hop).all()) {
            head.append(header.name()).append(": ").append(header.value()).append("\r\n");
            keepAlive &= !(header.name().equalsIgnoreCase("Connection")
                    && header.value().equalsIgnoreCase("close"));
        }
        written = link.send(Header.encode(head.append("\r\n").toString()), hop.body());
        if (!link.isActive()) {
            next.onLost(null);
        }
    }

    private Headers headers(Hop hop) {
        if (forwarder != null) {
            return forwarder.authorize(hop.headers());
        }
        boolean asksForTunnel = successor != null && method.equals("CONNECT");
        return asksForTunnel ? hop.headers() : hop.headers().without(Proxy.LOGIN);
    }

    @Override
    public void resume() {
        link.config().setAutoRead(true);
    }

    @Override
    public boolean isReusable() {
        return exchange == null && keepAlive && link.isActive() && written != null && written.isSuccess();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        try {
            if (exchange != null) {
                read(message, exchange);
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    private void read(Object message, Exchange current) {
        if (message instanceof DecoderResultProvider decoded
                && decoded.decoderResult().isFailure()) {
            refuse(decoded.decoderResult().cause(), current);
            return;
        }
        if (message instanceof HttpResponse head) {
            status = head.status().code();
            String fault = fault(head);
            if (fault != null) {
                current.onFailure(new Failure(NOT_HTTP + fault));
                return;
            }
            if (!isInterim()) {
                keepAlive &= HttpUtil.isKeepAlive(head) && !switchesProtocol(status);
                current.onHead(
                        status, head.status().reasonPhrase(), head.headers().iteratorCharSequence());
            }
        }
        if (message instanceof HttpContent content && !isInterim()) {
            current.onData(content.content());
            if (message instanceof LastHttpContent) {
                finish(current);
            } else if (current.isFull()) {
                link.config().setAutoRead(false);
            }
        }
    }

    /** Netty takes any number for a status, and hands on a body with transfer codings that it has not undone. */
    private static @Nullable String fault(HttpResponse head) {
        int code = head.status().code();
        if (!Connection.isStatus(code)) {
            return "its status is " + code;
        }
        return UNDONE_CODINGS.containsAll(transferCodings(head))
                ? null
                : "it has a Transfer-Encoding other than chunked";
    }

    private static List<String> transferCodings(HttpMessage head) {
        List<String> codings = new ArrayList<>();
        for (String value : head.headers().getAll("Transfer-Encoding")) {
            for (String coding : value.split(",", -1)) {
                codings.add(coding.strip().toLowerCase(Locale.ROOT));
            }
        }
        return codings;
    }

    private static void refuse(Throwable cause, Exchange current) {
        if (cause instanceof PrematureChannelClosureException) {
            current.onLost(null);
        } else if (cause instanceof TooLongFrameException) {
            current.onFailure(new Failure(HEADERS_TOO_LARGE));
        } else {
            current.onFailure(new Failure(NOT_HTTP + Faults.detail(cause), cause));
        }
    }

    private void finish(Exchange current) {
        exchange = null;
        current.onEnd();
        if (successor != null && switchesProtocol(status)) {
            // In this order, bytes that came along with the head reach the successor.
            successor.run();
            link.pipeline().remove(this).remove(decoder);
        }
    }

    private boolean isInterim() {
        return status / 100 == 1 && status != 101;
    }

    private boolean switchesProtocol(int code) {
        return method.equals("CONNECT") ? code / 100 == 2 : code == 101;
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (exchange != null) {
            exchange.onLost(cause);
        }
        close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (exchange != null) {
            exchange.onLost(null);
        }
    }

    private final class Decoder extends HttpResponseDecoder {
        Decoder() {
            super(new HttpDecoderConfig()
                    .setMaxInitialLineLength(MAX_HEADER_BYTES)
                    .setMaxHeaderSize(MAX_HEADER_BYTES)
                    .setMaxChunkSize(Integer.MAX_VALUE)
                    .setAllowDuplicateContentLengths(true)
                    .setStrictLineParsing(false));
        }

        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> messages) throws Exception {
            if (exchange == null) {
                // Nobody asked for these bytes, and they must not pass for the next response.
                keepAlive = false;
                bytes.skipBytes(bytes.readableBytes());
                link.config().setAutoRead(false);
            } else {
                exchange.onAnswering();
                super.decode(context, bytes, messages);
            }
        }

        @Override
        protected boolean isContentAlwaysEmpty(HttpMessage message) {
            // Gateways repeat the header without chunking twice. Netty asks this just before it would refuse that.
            List<String> codings = transferCodings(message);
            if (codings.size() > 1 && codings.contains("chunked") && UNDONE_CODINGS.containsAll(codings)) {
                message.headers().set("Transfer-Encoding", "chunked");
            }
            return method.equals("HEAD")
                    || switchesProtocol(((HttpResponse) message).status().code())
                    || super.isContentAlwaysEmpty(message);
        }
    }
}
