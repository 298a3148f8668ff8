package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.jsonschema.Documents;
import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** What is imported: a file, or stdin kept in one. Its format is told from its content. */
final class Input implements AutoCloseable {
    static final long MAX_PIPED_BYTES = 1L << 30;

    private static final int PEEKED_BYTES = 1 << 16;
    private static final Pattern CURL = Pattern.compile("(?im)^[ \\t]*+(?:[$%>] ++)?curl(?:\\.exe)?\\s");
    private static final Pattern API_KEY = Pattern.compile("(?m)^[\"']?(?:openapi|swagger|paths)[\"']?\\s*:");
    private static final Set<String> COLLECTION_KEYS = Set.of("item", "collection", "requests");

    enum Format {
        OPENAPI,
        CURL,
        HAR,
        COLLECTION
    }

    final Path file;
    final String typed;
    private final @Nullable Path scratch;

    private Input(Path file, String typed, @Nullable Path scratch) {
        this.file = file;
        this.typed = typed;
        this.scratch = scratch;
    }

    static Input open(String typed, Path workingDirectory, InputStream stdin) {
        if (typed.matches("(?s)https?://.*")) {
            throw new Failure("errand does not download what it imports. Pipe it in: curl -s URL | errand import -");
        }
        try {
            if (typed.equals("-")) {
                return spooled(stdin, "The input");
            }
            Path file = workingDirectory.resolve(typed);
            if (Files.isRegularFile(file) || Files.isDirectory(file)) {
                return new Input(file.toRealPath(), typed, null);
            }
            try (InputStream pipe = Files.newInputStream(file)) {
                return spooled(pipe, typed);
            }
        } catch (IOException e) {
            throw Failure.of("Could not read " + typed, e);
        }
    }

    private static Input spooled(InputStream in, String typed) throws IOException {
        Path folder = Files.createTempDirectory("errand-import").toRealPath();
        Input input = new Input(folder.resolve("input"), typed, folder);
        try (OutputStream out = Files.newOutputStream(input.file)) {
            long size = 0;
            for (byte[] part = in.readNBytes(PEEKED_BYTES); part.length > 0; part = in.readNBytes(PEEKED_BYTES)) {
                size += part.length;
                if (size > MAX_PIPED_BYTES) {
                    throw new IOException("it is larger than " + (MAX_PIPED_BYTES >> 30) + " GB");
                }
                out.write(part);
            }
            return input;
        } catch (IOException e) {
            input.close();
            throw e;
        }
    }

    boolean isPiped() {
        return scratch != null;
    }

    boolean isJson() {
        return start().stripLeading().startsWith("{");
    }

    Format format() {
        if (Files.isDirectory(file)) {
            return Format.COLLECTION;
        }
        if (isJson()) {
            return jsonFormat();
        }
        String text = text();
        if (API_KEY.matcher(text).find()) {
            return Format.OPENAPI;
        }
        if (CURL.matcher(text).find()) {
            return Format.CURL;
        }
        throw text.isBlank() ? new Failure(typed + " is empty") : unknown("");
    }

    private Format jsonFormat() {
        String advice = "";
        try (JsonParser json = parser()) {
            json.nextToken();
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                if (key.equals("openapi") || key.equals("swagger")) {
                    return Format.OPENAPI;
                }
                if (key.equals("log") || COLLECTION_KEYS.contains(key)) {
                    return key.equals("log") ? Format.HAR : Format.COLLECTION;
                }
                advice = key.equals("values") ? ". Give a Postman environment with -e, beside its collection" : advice;
                json.nextToken();
                json.skipChildren();
            }
        } catch (JacksonException e) {
            throw malformed(e);
        }
        throw unknown(advice);
    }

    JsonParser parser() {
        return JsonMapper.builder()
                .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build()
                .createParser(file);
    }

    Failure malformed(JacksonException e) {
        return new Failure(typed + " is not valid JSON: " + JsonTrees.describe(e), e);
    }

    private Failure unknown(String advice) {
        return new Failure(
                typed + " is not an OpenAPI or Swagger document, a curl command, a HAR file or a Postman collection"
                        + advice);
    }

    String text() {
        return decoded(bytes(file));
    }

    private String start() {
        try (InputStream in = Files.newInputStream(file)) {
            return decoded(in.readNBytes(PEEKED_BYTES));
        } catch (IOException e) {
            throw Failure.of("Could not read " + typed, e);
        }
    }

    /** PowerShell saves UTF-16, with a byte order mark. */
    private static String decoded(byte[] bytes) {
        boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1;
        String text = new String(bytes, wide ? UTF_16 : UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    static byte[] bytes(Path file) {
        try {
            if (Files.size(file) > Documents.MAX_BYTES) {
                throw new IOException("it is larger than " + (Documents.MAX_BYTES >> 20) + " MB");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw Failure.of("Could not read " + file.getFileName(), e);
        }
    }

    @Override
    public void close() {
        try {
            if (scratch != null) {
                Files.deleteIfExists(file);
                Files.delete(scratch);
            }
        } catch (IOException e) {
            throw Failure.of("Could not remove " + scratch, e);
        }
    }
}
