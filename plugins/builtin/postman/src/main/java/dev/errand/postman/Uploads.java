package dev.errand.postman;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.transport.Send;
import java.io.IOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that bodies name. */
final class Uploads {
    static final int MAX_BYTES = 100 << 20;
    static final String BINARY = "application/octet-stream";

    /** Where the JDK's table, in some version, lacks what newman sends or differs from it. */
    private static final Map<String, String> TYPES = Map.of(
            "js", "application/javascript",
            "yaml", "text/yaml",
            "yml", "text/yaml",
            "wav", "audio/wave",
            "log", "text/plain",
            "tsv", "text/tab-separated-values",
            "ico", "image/vnd.microsoft.icon",
            "pem", "application/x-x509-ca-cert");

    private Uploads() {}

    /**
     * Null, with a warning, for a file that is not there: exports are full of paths on their authors' machines, and
     * newman sends such requests without the file.
     */
    static byte @Nullable [] read(Draft draft, String path) {
        Send send = draft.send;
        if (draft.isFromScript()) {
            warn(draft, "A script may not upload files, so its request is sent without '" + path + "'", "");
            return null;
        }
        try {
            if (Files.isRegularFile(send.root().resolve(path))) {
                Path file = send.file("Body file", path);
                if (Files.size(file) > MAX_BYTES) {
                    throw new Failure("Body file '" + path + "' is larger than " + (MAX_BYTES >> 20) + " MB");
                }
                return Files.readAllBytes(file);
            }
        } catch (IOException e) {
            throw Failure.of("Body file '" + path + "'", e);
        } catch (InvalidPathException e) {
            throw new Failure("Body file '" + path + "' is not a valid path", e);
        }
        warn(
                draft,
                "There is no file '" + path + "', so the request is sent without it, as in newman",
                "paths start from --working-dir");
        return null;
    }

    static void warn(Draft draft, String message, String hint) {
        draft.warn(new Problem(draft.send.request().fields().get("body").position(), message, hint));
    }

    static byte[] inline(String base64) {
        try {
            return Base64.getMimeDecoder().decode(base64.replace('-', '+').replace('_', '/'));
        } catch (IllegalArgumentException e) {
            throw new Failure("The 'content' of a body file is not Base64", e);
        }
    }

    /** By the file's extension. */
    static String mediaType(String path, String unknown) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String known = TYPES.get(extension);
        return known != null
                ? known
                : requireNonNullElse(URLConnection.guessContentTypeFromName("file." + extension), unknown);
    }
}
