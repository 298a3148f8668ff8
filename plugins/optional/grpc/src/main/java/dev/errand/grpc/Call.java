package dev.errand.grpc;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.transport.Deadline;
import dev.errand.transport.TimedOut;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientStreamTracer;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One call of any type, as blocking sends and receives of encoded messages. */
final class Call implements AutoCloseable {
    /** How a call ended. gRPC also has statuses for what went wrong on this side; those are not {@code fromServer}. */
    record End(Status status, Metadata trailers, boolean fromServer) {}

    private final ClientCall<byte[], byte[]> call;
    private final Deadline deadline;
    private final HttpUrl url;
    private final Queue<byte[]> arrived = new ArrayDeque<>();
    private volatile boolean connected;
    private volatile @Nullable Metadata headers;
    private volatile @Nullable Metadata serverTrailers;
    private volatile @Nullable End end;

    /** Starts the call. The server is told of the deadline, which ends the call when it passes. */
    Call(Channel channel, Target target, String method, Deadline deadline) {
        this.deadline = deadline;
        this.url = target.url();
        Metadata metadata = MetadataHeaders.toMetadata(target.headers());
        CallOptions options = CallOptions.DEFAULT.withStreamTracerFactory(new TrailerWatch());
        if (!deadline.limit().isZero()) {
            options = options.withDeadlineAfter(deadline.remainingNanos(), NANOSECONDS);
        }
        call = channel.newCall(
                MethodDescriptor.newBuilder(new Bytes(), new Bytes())
                        .setType(MethodDescriptor.MethodType.UNKNOWN)
                        .setFullMethodName(target.path(method))
                        .build(),
                options);
        call.start(new Listener(), metadata);
        call.request(1);
    }

    /** Waits until there is a connection, and throws a {@link Failure} when there will be none. */
    synchronized void connect(Deadline limit) {
        await(() -> connected, limit, "Connection");
        if (end != null) {
            verdict();
        }
    }

    void send(byte[] message) {
        call.sendMessage(message);
    }

    void halfClose() {
        call.halfClose();
    }

    /**
     * The next message, or null once the call has ended. One message is asked for at a time, so a fast server waits.
     *
     * @throws TimedOut when the limit passes first
     */
    byte @Nullable [] receive(Deadline limit) {
        byte[] message;
        synchronized (this) {
            await(() -> !arrived.isEmpty(), limit, "Request");
            message = arrived.poll();
        }
        if (message != null) {
            call.request(1);
        }
        return message;
    }

    /** Null until the server has sent them. */
    @Nullable
    Metadata headers() {
        return headers;
    }

    /** Null while the call is open. */
    @Nullable
    End end() {
        return end;
    }

    /** The server's verdict on a call that has ended, or a {@link Failure} when it gave none. */
    End verdict() {
        End ended = end;
        if (ended == null) {
            throw new IllegalStateException("The call is still open");
        }
        // A server's own timer may win the race, and answer with a status or a reset.
        if (deadline.hasPassed() && !ended.status().isOk()) {
            throw deadline.failure("Request");
        }
        if (!ended.fromServer()) {
            throw Statuses.failure(ended.status(), url);
        }
        return ended;
    }

    @Override
    public void close() {
        call.cancel("errand stopped reading", null);
    }

    private void await(BooleanSupplier condition, Deadline limit, String what) {
        try {
            while (!condition.getAsBoolean() && end == null) {
                if (limit.hasPassed()) {
                    throw limit.failure(what);
                }
                NANOSECONDS.timedWait(this, limit.remainingNanos());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("The call was cancelled", e);
        }
    }

    private synchronized void update(Runnable change) {
        change.run();
        notifyAll();
    }

    private final class Listener extends ClientCall.Listener<byte[]> {
        @Override
        public void onReady() {
            update(() -> connected = true);
        }

        @Override
        public void onHeaders(Metadata received) {
            update(() -> headers = received);
        }

        @Override
        public void onMessage(byte[] message) {
            update(() -> arrived.add(message));
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // A local failure replaces trailers that have arrived.
        public void onClose(Status status, Metadata trailers) {
            update(() -> end = new End(status, trailers, trailers == serverTrailers));
        }
    }

    private final class TrailerWatch extends ClientStreamTracer.Factory {
        @Override
        public ClientStreamTracer newClientStreamTracer(ClientStreamTracer.StreamInfo info, Metadata sent) {
            return new ClientStreamTracer() {
                @Override
                public void inboundTrailers(Metadata trailers) {
                    serverTrailers = trailers;
                }
            };
        }
    }

    private static final class Bytes implements MethodDescriptor.Marshaller<byte[]> {
        @Override
        public InputStream stream(byte[] message) {
            return new ByteArrayInputStream(message);
        }

        @Override
        public byte[] parse(InputStream stream) {
            try {
                return stream.readAllBytes();
            } catch (IOException e) {
                throw Status.INTERNAL.withCause(e).asRuntimeException();
            }
        }
    }
}
