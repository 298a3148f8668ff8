package dev.errand.network;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.errand.conversation.Ending;
import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufHolder;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.ssl.SslCloseCompletionEvent;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/**
 * One connection, written to and read on the lane's thread. It stops reading from the network while what has arrived is
 * not taken, so a flood waits at the server.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a close.
public final class Link implements AutoCloseable {
    public static final int MAX_MESSAGE_BYTES = 16 << 20;
    public static final String TOO_LONG = "The server sent a message of more than " + (MAX_MESSAGE_BYTES >> 20) + " MB";

    private static final int READ_AHEAD_BYTES = 256 << 10;

    /** Counted for each read, so that empty datagrams add up too. */
    private static final int READ_OVERHEAD = 128;

    private static final Object CLOSED = new Object();

    private final Channel channel;
    private final Endpoint server;
    private final @Nullable InetSocketAddress recipient;
    private final BlockingQueue<Object> arrived = new LinkedBlockingQueue<>();
    private @Nullable Ending ending;

    /** Bytes read since all was last taken. The event loop's. */
    private long ahead;

    /** With a recipient, bytes that are written go to it as a datagram. */
    Link(Channel channel, Endpoint server, @Nullable InetSocketAddress recipient, List<ChannelHandler> codecs) {
        this.channel = channel;
        this.server = server;
        this.recipient = recipient;
        channel.pipeline()
                .addLast(new Meter())
                .addLast(codecs.toArray(ChannelHandler[]::new))
                .addLast(new Inbox());
    }

    /** Over a channel that is open and has not been spoken to, such as one stream of a connection. */
    public static Link over(Channel channel, Endpoint server, ChannelHandler codec) {
        return new Link(channel, server, null, List.of(codec));
    }

    /** Writes bytes, or an object that a codec encodes, and returns once the system has taken it. */
    public void write(Object message, Deadline deadline) {
        Object outgoing = message;
        if (message instanceof byte[] bytes) {
            ByteBuf buffer = Unpooled.wrappedBuffer(bytes);
            outgoing = recipient == null ? buffer : new DatagramPacket(buffer, recipient);
        }
        Waiting.on(
                channel.writeAndFlush(outgoing),
                deadline,
                "Sending to " + server,
                cause -> new Failure("Could not send to " + server + ": " + Faults.detail(cause), cause));
    }

    /** Writes a small message of the protocol's own without waiting. It is a fault when the server lets them pile up. */
    public void post(Object message) {
        if (channel.isActive() && !channel.isWritable()) {
            throw new Failure("The server keeps sending, but does not read the acknowledgements");
        }
        channel.writeAndFlush(message);
    }

    /** Writes a sign of life at intervals, whatever the lane is doing. */
    public void writeEvery(Duration interval, Object message) {
        Future<?> beat = channel.eventLoop()
                .scheduleAtFixedRate(
                        () -> channel.writeAndFlush(message), interval.toNanos(), interval.toNanos(), NANOSECONDS);
        channel.closeFuture().addListener(closed -> beat.cancel(false));
    }

    /**
     * The next message: bytes, or what a codec made of them. Null once the connection has ended.
     *
     * @param what the subject of {@code timed out after 3s}
     * @throws TimedOut when the deadline passes first; the link stays usable
     * @throws Failure when what came is unusable, which ends the link
     */
    public @Nullable Object read(Deadline deadline, String what) {
        if (ending != null) {
            return null;
        }
        Object next = take(deadline, what);
        if (next instanceof Throwable cause) {
            return brokenBy(cause);
        }
        if (next == CLOSED) {
            ending = new Ending("The server closed the connection", true);
            return null;
        }
        return next;
    }

    /** Null until {@link #read} has met the end. */
    public @Nullable Ending ending() {
        return ending;
    }

    private Object take(Deadline deadline, String what) {
        try {
            Object next = arrived.poll(deadline.remainingNanos(), NANOSECONDS);
            if (next == null) {
                throw deadline.failure(what);
            }
            if (arrived.isEmpty()) {
                channel.eventLoop().execute(this::resume);
            }
            return next;
        } catch (InterruptedException e) {
            throw Waiting.cancelled(e);
        }
    }

    private void resume() {
        if (arrived.isEmpty()) {
            ahead = 0;
            channel.config().setAutoRead(true);
        }
    }

    /** A reset is one way in which servers hang up. Anything else is a fault. */
    private @Nullable Object brokenBy(Throwable cause) {
        if (cause instanceof IOException && !(cause instanceof SSLException) && recipient == null) {
            ending = new Ending("The connection broke (" + Faults.detail(cause) + ")", false);
            return null;
        }
        Failure failure = explain(cause);
        ending = new Ending(failure.getMessage(), false);
        throw failure;
    }

    private Failure explain(Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            return new Failure(TOO_LONG, cause);
        }
        // Under TLS 1.3 the server's verdict on the client's certificate comes after the handshake.
        return Faults.has(cause, SSLHandshakeException.class)
                ? Faults.tls(server, cause)
                : new Failure("Could not read from " + server + ": " + Faults.detail(cause), cause);
    }

    @Override
    public void close() {
        channel.close();
    }

    private final class Meter extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object read) {
            Object content = read instanceof ByteBufHolder holder ? holder.content() : read;
            ahead += READ_OVERHEAD + (content instanceof ByteBuf bytes ? bytes.readableBytes() : 0);
            context.fireChannelRead(content);
            if (ahead > READ_AHEAD_BYTES && !arrived.isEmpty()) {
                channel.config().setAutoRead(false);
            }
        }
    }

    /** Copies what it hands over, so that no reader has a buffer to release. */
    private final class Inbox extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (message instanceof ByteBuf bytes) {
                arrived.add(ByteBufUtil.getBytes(bytes));
            } else if (message instanceof ByteBufHolder holder) {
                arrived.add(holder.replace(Unpooled.wrappedBuffer(ByteBufUtil.getBytes(holder.content()))));
            } else {
                arrived.add(message);
            }
            ReferenceCountUtil.release(message);
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            // After the server's close_notify nothing more will come, though the socket may stay open.
            if (event instanceof SslCloseCompletionEvent closed && closed.isSuccess()) {
                context.executor().execute(channel::close);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            arrived.add(cause);
            context.close();
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            arrived.add(CLOSED);
        }
    }
}
