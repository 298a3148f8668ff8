package dev.errand.network;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import io.netty.handler.ssl.NotSslRecordException;
import java.net.PortUnreachableException;
import java.nio.channels.ClosedChannelException;
import java.security.cert.CertificateException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts network errors into a user's words. */
public final class Faults {
    private static final int LONGEST_DETAIL = 200;

    private Faults() {}

    /** The innermost message, without the names of classes. */
    public static String detail(Throwable cause) {
        if (cause instanceof OutOfMemoryError own) {
            throw own;
        }
        if (cause.getCause() != null) {
            return detail(cause.getCause());
        }
        if (cause instanceof PortUnreachableException) {
            return "nothing listens on that port";
        }
        String message = cause instanceof ClosedChannelException
                ? "the server closed the connection"
                : requireNonNullElse(cause.getMessage(), "no reason given").replaceAll("\\S*(Exception|Error): ", "");
        return message.length() > LONGEST_DETAIL ? message.substring(0, LONGEST_DETAIL) + "…" : message;
    }

    public static Failure tls(Endpoint server, Throwable cause) {
        String detail =
                has(cause, NotSslRecordException.class) ? "the server does not speak TLS on this port" : detail(cause);
        String advice = "";
        if (has(cause, CertificateException.class)) {
            advice = ". If the certificate is corporate or self-signed, add its CA with --cacert, or use --insecure";
        } else if (detail.toLowerCase(Locale.ROOT).contains("certificate")) {
            advice = ". The server wants a client certificate that it trusts: see --cert and --key";
        }
        return new Failure("TLS handshake with " + server + " failed: " + detail + advice, cause);
    }

    public static boolean has(@Nullable Throwable cause, Class<?> type) {
        return cause != null && (type.isInstance(cause) || has(cause.getCause(), type));
    }
}
