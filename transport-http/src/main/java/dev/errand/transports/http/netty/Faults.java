package dev.errand.transports.http.netty;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import java.nio.channels.ClosedChannelException;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** Puts network errors into a user's words. */
final class Faults {
    private static final int LONGEST_DETAIL = 200;

    private Faults() {}

    static Failure lost(HttpUrl url, boolean answering, @Nullable Throwable cause) {
        // Under TLS 1.3 the server's verdict on the client's certificate comes after the handshake.
        if (cause != null && root(cause) instanceof SSLHandshakeException) {
            return Tls.failure(url, cause);
        }
        String what = answering
                ? "Server closed the connection before the response was complete"
                : "Server closed the connection without sending a response";
        boolean plainClose = cause == null || cause instanceof ClosedChannelException;
        return new Failure(plainClose ? what : what + " (" + detail(requireNonNull(cause)) + ")", cause);
    }

    /** Netty hands on errand's own lack of memory like any fault of the connection. Null when this is not that. */
    static @Nullable OutOfMemoryError own(@Nullable Throwable cause) {
        return cause == null ? null : cause instanceof OutOfMemoryError lack ? lack : own(cause.getCause());
    }

    /** Throws it as it is, since callers take a {@link Failure} for the server's doing. Not for a handler. */
    static void throwIfOwn(@Nullable Throwable cause) {
        OutOfMemoryError lack = own(cause);
        if (lack != null) {
            throw lack;
        }
    }

    static String detail(Throwable cause) {
        Throwable root = root(cause);
        String message = requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
        return message.length() > LONGEST_DETAIL ? message.substring(0, LONGEST_DETAIL) + "…" : message;
    }

    private static Throwable root(Throwable cause) {
        return cause.getCause() == null ? cause : root(cause.getCause());
    }
}
