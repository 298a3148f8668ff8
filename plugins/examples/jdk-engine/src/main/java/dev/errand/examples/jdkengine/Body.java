package dev.errand.examples.jdkengine;

import dev.errand.http.Hop;
import dev.errand.model.Failure;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** A response body that asks the client for one batch of bytes at a time, so that a stream takes bounded memory. */
final class Body extends InputStream implements Flow.Subscriber<List<ByteBuffer>> {
    private final Hop hop;
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Deque<ByteBuffer> unread = new ArrayDeque<>();
    private CompletableFuture<Boolean> news = new CompletableFuture<>();
    private @Nullable Throwable error;
    private boolean ended;

    Body(Hop hop) {
        this.hop = hop;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        while (true) {
            CompletableFuture<Boolean> awaited;
            synchronized (this) {
                unread.removeIf(buffer -> !buffer.hasRemaining());
                if (length == 0) {
                    return 0;
                }
                if (!unread.isEmpty()) {
                    int count = Math.min(length, unread.element().remaining());
                    unread.element().get(into, offset, count);
                    return count;
                }
                if (error != null) {
                    throw new Failure("The response broke off: " + error.getMessage(), error);
                }
                if (ended) {
                    return -1;
                }
                news = new CompletableFuture<>();
                awaited = news;
            }
            Waiting.result(subscription, hop).request(1);
            Waiting.result(awaited, hop);
        }
    }

    @Override
    public void close() {
        var unused = subscription.thenAccept(Flow.Subscription::cancel);
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription.complete(given);
    }

    @Override
    public synchronized void onNext(List<ByteBuffer> buffers) {
        unread.addAll(buffers);
        news.complete(true);
    }

    @Override
    public synchronized void onError(Throwable cause) {
        error = cause;
        news.complete(true);
    }

    @Override
    public synchronized void onComplete() {
        ended = true;
        news.complete(true);
    }
}
