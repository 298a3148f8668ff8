package dev.errand.transports.http.netty;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.Hop;
import dev.errand.http.MessageChannel;
import dev.errand.model.Failure;
import dev.errand.plugin.Cancellation;
import dev.errand.transport.Deadline;
import dev.errand.transport.Message;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.Utf8FrameValidator;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.util.ReferenceCountUtil;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The messages of an upgraded connection. */
@SuppressWarnings("FutureReturnValueIgnored")
final class WebSocket extends ChannelInboundHandlerAdapter implements MessageChannel {
    static final int MAX_MESSAGE_BYTES = 16 << 20;
    static final Duration SEND_LIMIT = Duration.ofSeconds(30);

    private static final Duration GOODBYE_LIMIT = Duration.ofMillis(500);
    private static final int OVERHEAD_BYTES = 64;
    private static final int NO_CODE = 1005;
    private static final int ABNORMAL = 1006;

    private final Link link;
    private final Cancellation cancellation;
    private final Deque<Message> unread = new ArrayDeque<>();
    private long unreadBytes;
    private @Nullable Closure closure;
    private @Nullable Failure violation;
    private @Nullable OutOfMemoryError exhaustion;
    private @Nullable ChannelFuture pong;
    private byte @Nullable [] unansweredPing;
    private @Nullable Deadline lastDeadline;
    private boolean closing;

    WebSocket(Link link, Hop hop) {
        this.link = link;
        cancellation = hop.cancellation();
    }

    void takeOver() {
        link.pipeline()
                .addLast(
                        new WebSocket13FrameEncoder(true),
                        new WebSocket13FrameDecoder(false, false, MAX_MESSAGE_BYTES),
                        new Utf8FrameValidator(),
                        new WebSocketFrameAggregator(MAX_MESSAGE_BYTES),
                        this);
    }

    @Override
    public void send(String text) {
        send(new TextWebSocketFrame(Unpooled.wrappedBuffer(text.getBytes(UTF_8))));
    }

    @Override
    public void send(byte[] bytes) {
        send(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(bytes)));
    }

    private void send(WebSocketFrame frame) {
        link.loop().catchUp();
        if (!closing && closure == null) {
            ChannelFuture written = link.writeAndFlush(frame);
            Deadline deadline = Deadline.after(SEND_LIMIT);
            if (!link.loop().await(written::isDone, deadline, cancellation)) {
                link.drop();
                throw deadline.failure("Sending a message");
            }
            if (written.isSuccess()) {
                return;
            }
        }
        Faults.throwIfOwn(exhaustion);
        throw new Failure("The WebSocket connection is closed");
    }

    @Override
    public @Nullable Message receive(Deadline deadline) {
        if (unread.isEmpty() && closure == null && !closing) {
            link.config().setAutoRead(true);
            // Even the shortest deadline gets what has arrived; just once, so that a flood cannot outlast it.
            if (!deadline.equals(lastDeadline)) {
                lastDeadline = deadline;
                link.loop().catchUp();
            }
            if (!link.loop().await(() -> !unread.isEmpty() || closure != null, deadline, cancellation)) {
                throw deadline.failure("Waiting for a message");
            }
        }
        Faults.throwIfOwn(exhaustion);
        Message message = unread.poll();
        if (message != null) {
            unreadBytes -= message.bytes().length + OVERHEAD_BYTES;
        } else if (violation != null) {
            throw violation;
        }
        return message;
    }

    @Override
    public @Nullable Closure closure() {
        return closure;
    }

    @Override
    public void close(int code) {
        if (closing) {
            return;
        }
        closing = true;
        try {
            if (closure == null && link.loop().isOwnThread()) {
                link.config().setAutoRead(true);
                link.writeAndFlush(new CloseWebSocketFrame(code, ""));
                link.loop().await(() -> closure != null, Deadline.after(GOODBYE_LIMIT), cancellation);
            }
        } catch (Failure ignored) {
            // Cancelled: the server's goodbye is not waited for.
        } finally {
            link.drop();
            link.loop().settle();
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object frame) {
        try {
            if (frame instanceof CloseWebSocketFrame close) {
                onClose(close);
            } else if (frame instanceof PingWebSocketFrame ping) {
                unansweredPing = ByteBufUtil.getBytes(ping.content());
                answerPing();
            } else if (frame instanceof WebSocketFrame data
                    && !(frame instanceof PongWebSocketFrame)
                    && !closing
                    && closure == null) {
                byte[] bytes = ByteBufUtil.getBytes(data.content());
                unread.add(
                        new Message(false, frame instanceof BinaryWebSocketFrame, bytes, System.currentTimeMillis()));
                unreadBytes += bytes.length + OVERHEAD_BYTES;
                if (unreadBytes > MAX_MESSAGE_BYTES) {
                    link.config().setAutoRead(false);
                }
            }
        } finally {
            ReferenceCountUtil.release(frame);
        }
    }

    /** While a pong is stuck on its way out, only the latest ping is owed an answer (RFC 6455, section 5.5.3). */
    private void answerPing() {
        byte[] payload = unansweredPing;
        if (payload != null && !closing && (pong == null || pong.isDone())) {
            unansweredPing = null;
            pong = link.writeAndFlush(new PongWebSocketFrame(Unpooled.wrappedBuffer(payload)));
            pong.addListener(sent -> answerPing());
        }
    }

    private void onClose(CloseWebSocketFrame frame) {
        if (closure == null) {
            closure = new Closure(frame.statusCode() < 0 ? NO_CODE : frame.statusCode(), frame.reasonText());
        }
        if (!closing) {
            link.writeAndFlush(frame.retainedDuplicate());
        }
        link.drop();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (Faults.own(cause) != null) {
            exhaustion = Faults.own(cause);
        } else if (cause instanceof DecoderException && closure == null) {
            boolean tooLarge = cause instanceof TooLongFrameException
                    || (cause instanceof CorruptedWebSocketFrameException corrupt
                            && corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG));
            violation = new Failure(
                    tooLarge
                            ? "A WebSocket message is larger than 16 MB"
                            : "The server broke the WebSocket protocol: " + Faults.detail(cause));
        }
        channelInactive(context);
        link.drop();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (closure == null) {
            closure = new Closure(ABNORMAL, "");
        }
    }
}
