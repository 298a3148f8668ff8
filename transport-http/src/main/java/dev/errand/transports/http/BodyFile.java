package dev.errand.transports.http;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.support.MediaTypes;
import dev.errand.transport.Send;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A file that a request uploads. */
final class BodyFile {
    static final int MAX_BYTES = 100 << 20;

    private final String typed;
    private final Path path;

    BodyFile(Fields owner, String key, Send send) {
        typed = owner.text(key).strip();
        if (typed.isEmpty()) {
            throw new Failure("No file selected for the request body");
        }
        try {
            path = send.file("Body file", typed);
        } catch (Failure failure) {
            throw failure.at(owner.node().get(key).position());
        }
    }

    /** The name as typed: that of a link, not of its target. */
    String name() {
        return typed.substring(Math.max(typed.lastIndexOf('/'), typed.lastIndexOf('\\')) + 1);
    }

    byte[] read() {
        try {
            if (Files.size(path) > MAX_BYTES) {
                throw new Failure("Body file '" + typed + "' is larger than 100 MB");
            }
            return Files.readAllBytes(path);
        } catch (IOException e) {
            throw Failure.of("Body file '" + typed + "'", e);
        }
    }

    /** Where the library's table is older than the registry of media types, the registry counts. */
    String mediaType() {
        String name = name().toLowerCase(Locale.ROOT);
        String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
        return switch (extension) {
            case "wav", "flac", "aac" -> "audio/" + extension;
            case "js", "mjs" -> "text/javascript";
            case "yaml", "yml" -> "application/yaml";
            case "ico" -> "image/x-icon";
            default -> MediaTypes.of(extension, MediaTypes.BINARY);
        };
    }
}
