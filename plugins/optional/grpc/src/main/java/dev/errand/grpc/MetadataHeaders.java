package dev.errand.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import io.grpc.Metadata;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Turns headers into gRPC metadata and back. */
final class MetadataHeaders {
    /** What gRPC or HTTP/2 sets or forbids, and what is for a proxy alone. Folders often hand such headers down. */
    private static final Set<String> RESERVED = Set.of(
            "connection",
            "content-length",
            "content-type",
            "grpc-accept-encoding",
            "grpc-encoding",
            "grpc-timeout",
            "host",
            "keep-alive",
            "proxy-authorization",
            "proxy-connection",
            "te",
            "transfer-encoding",
            "upgrade",
            "user-agent");

    private MetadataHeaders() {}

    static Metadata toMetadata(Headers headers) {
        Metadata metadata = new Metadata();
        for (Header header : headers.all()) {
            String name = header.name().toLowerCase(Locale.ROOT);
            if (!name.matches("[0-9a-z_.-]+")) {
                throw new Failure(
                        "Invalid metadata key '" + header.name() + "' (use letters, digits, '-', '_' or '.')");
            }
            if (name.endsWith(Metadata.BINARY_HEADER_SUFFIX)) {
                metadata.put(binaryKey(name), bytes(header.value()));
            } else if (!header.value().chars().allMatch(c -> c >= ' ' && c <= '~')) {
                throw new Failure("The value of metadata '" + header.name()
                        + "' must be printable ASCII; for anything else, use a key that ends in -bin");
            } else if (!RESERVED.contains(name)) {
                metadata.put(textKey(name), header.value().strip());
            }
        }
        return metadata;
    }

    /** Binary values are given in base64. */
    static List<Header> toHeaders(Metadata metadata) {
        List<Header> headers = new ArrayList<>();
        for (String name : new TreeSet<>(metadata.keys())) {
            // A proxy may add HTTP headers whose names are not metadata keys, and cannot be asked for.
            if (!name.matches("[0-9a-z_.-]+")) {
                continue;
            }
            if (name.endsWith(Metadata.BINARY_HEADER_SUFFIX)) {
                for (byte[] value : metadata.getAll(binaryKey(name))) {
                    headers.add(new Header(name, Base64.getEncoder().encodeToString(value)));
                }
            } else {
                for (String value : metadata.getAll(textKey(name))) {
                    headers.add(new Header(name, value));
                }
            }
        }
        return headers;
    }

    private static byte[] bytes(String value) {
        try {
            return Base64.getDecoder().decode(value.replace('-', '+').replace('_', '/'));
        } catch (IllegalArgumentException notBase64) {
            return value.getBytes(UTF_8);
        }
    }

    private static Metadata.Key<byte[]> binaryKey(String name) {
        return Metadata.Key.of(name, Metadata.BINARY_BYTE_MARSHALLER);
    }

    private static Metadata.Key<String> textKey(String name) {
        return Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER);
    }
}
