package dev.errand.transports.http.netty;

import dev.errand.model.Failure;
import io.netty.buffer.AbstractByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledHeapByteBuf;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.IOException;
import java.nio.channels.SocketChannel;

/** A socket of a loop. */
@SuppressWarnings("FutureReturnValueIgnored")
final class Link extends NioSocketChannel {
    /** The JDK copies all of a heap buffer on each attempt to write it, so large bodies go in slices. */
    private static final int SLICE_BYTES = 64 << 10;

    private static final ByteBufAllocator HEAP = new HeapAllocator();

    private final Loop loop;

    private Link(Loop loop, SocketChannel socket) {
        super(socket);
        this.loop = loop;
        config().setAllocator(HEAP).setConnectTimeoutMillis(0);
    }

    static Link open(Loop loop) {
        try {
            return new Link(loop, SocketChannel.open());
        } catch (IOException e) {
            throw Failure.of("Could not open a socket", e);
        }
    }

    Loop loop() {
        return loop;
    }

    ChannelFuture send(byte[] head, byte[] body) {
        ChannelFuture written = write(Unpooled.wrappedBuffer(head));
        for (int start = 0; start < body.length; start += SLICE_BYTES) {
            written = write(Unpooled.wrappedBuffer(body, start, Math.min(SLICE_BYTES, body.length - start)));
        }
        flush();
        return written;
    }

    /** A server that hangs up on a write often said why first, so it is left to the reading side to end the link. */
    @Override
    protected void doWrite(ChannelOutboundBuffer pending) throws Exception {
        try {
            super.doWrite(pending);
        } catch (IOException hungUp) {
            config().setAutoRead(true);
        } catch (OutOfMemoryError lack) {
            pipeline().fireExceptionCaught(lack);
            throw lack;
        }
    }

    /** Closes at once, on any thread. On the loop's own, protocols first say goodbye if that needs no waiting. */
    void drop() {
        if (loop.isOwnThread()) {
            close();
            unsafe().close(voidPromise());
        } else {
            sever();
            loop.wake();
        }
    }

    void sever() {
        try {
            javaChannel().close();
        } catch (IOException ignored) {
            // The socket is gone either way.
        }
    }

    /** Short-lived heap buffers cost less than direct ones, and cannot leak. */
    private static final class HeapAllocator extends AbstractByteBufAllocator {
        @Override
        protected ByteBuf newHeapBuffer(int capacity, int maxCapacity) {
            return new UnpooledHeapByteBuf(this, capacity, maxCapacity);
        }

        @Override
        protected ByteBuf newDirectBuffer(int capacity, int maxCapacity) {
            return newHeapBuffer(capacity, maxCapacity);
        }

        @Override
        public boolean isDirectBufferPooled() {
            return false;
        }
    }
}
