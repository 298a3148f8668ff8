package dev.errand.grpc;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import io.grpc.Status;
import io.grpc.netty.shaded.io.netty.handler.ssl.NotSslRecordException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** What gRPC statuses mean to errand and its users. */
final class Statuses {
    private Statuses() {}

    /** The mapping of {@code google.rpc.Code}. */
    static int http(Status.Code code) {
        return switch (code) {
            case OK -> 200;
            case INVALID_ARGUMENT, FAILED_PRECONDITION, OUT_OF_RANGE -> 400;
            case UNAUTHENTICATED -> 401;
            case PERMISSION_DENIED -> 403;
            case NOT_FOUND -> 404;
            case ALREADY_EXISTS, ABORTED -> 409;
            case RESOURCE_EXHAUSTED -> 429;
            case CANCELLED -> 499;
            case UNKNOWN, INTERNAL, DATA_LOSS -> 500;
            case UNIMPLEMENTED -> 501;
            case UNAVAILABLE -> 503;
            case DEADLINE_EXCEEDED -> 504;
        };
    }

    /** {@code NOT_FOUND: no such order}. */
    static String describe(Status status) {
        String description = status.getDescription();
        return status.getCode() + (description == null || description.isEmpty() ? "" : ": " + description);
    }

    /** Why a call ended without a status from the server. */
    static Failure failure(Status status, HttpUrl url) {
        Throwable cause = status.getCause();
        String address = url.host() + ":" + url.port();
        String tls = "TLS handshake with " + url.host() + " failed: ";
        Throwable unknown = find(cause, UnknownHostException.class);
        if (unknown != null) {
            return new Failure("Could not resolve host '" + unknown.getMessage() + "'", cause);
        }
        if (find(cause, NotSslRecordException.class) != null) {
            return new Failure(tls + "the server doesn't use TLS (try grpc://)", cause);
        }
        if (find(cause, CertificateException.class) != null) {
            return new Failure(
                    tls + innermost(cause)
                            + ". Add the certificate's CA with --cacert, or skip the check with --insecure.",
                    cause);
        }
        if (find(cause, SSLException.class) != null) {
            return new Failure(tls + innermost(cause), cause);
        }
        if (find(cause, ConnectException.class) != null) {
            String reason = innermost(cause);
            boolean refused = reason.contains("Connection refused");
            return new Failure(
                    "Could not connect to " + address + ": "
                            + (refused ? "connection refused (is the server running?)" : reason),
                    cause);
        }
        // Later lines of a description hold Netty's pipeline, or a whole page that was no gRPC answer.
        String detail = cause == null ? String.valueOf(status.getDescription()) : innermost(cause);
        if (detail.startsWith("First received frame was not SETTINGS")) {
            return new Failure(
                    address + " doesn't speak HTTP/2, which gRPC needs: check the port, or try grpcs://", cause);
        }
        return new Failure(
                "The call to " + address + " ended without a gRPC status: "
                        + detail.lines().findFirst().orElse(""),
                cause);
    }

    private static @Nullable Throwable find(@Nullable Throwable error, Class<? extends Throwable> type) {
        return error == null || type.isInstance(error) ? error : find(error.getCause(), type);
    }

    private static String innermost(@Nullable Throwable error) {
        String message = "the connection was closed";
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            message = cause.getMessage() == null ? message : cause.getMessage();
        }
        return message.replaceFirst("\\.$", "");
    }
}
