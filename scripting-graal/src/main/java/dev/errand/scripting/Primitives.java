package dev.errand.scripting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Objects;
import java.util.UUID;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The host functions that know nothing of the run: encodings, randomness and the work behind the web globals. */
final class Primitives {
    private static final class Entropy {
        static final SecureRandom SOURCE = new SecureRandom();
    }

    private Primitives() {}

    static @Nullable Object answer(String function, Value[] args) {
        return switch (function) {
            case "btoa" -> encode(args[0].asString());
            case "atob" -> decode(args[0].asString());
            case "xmlTree" -> XmlTree.json(args[0].asString(), args[1].asBoolean(), args[2].asBoolean());
            case "byteLength" -> args[0].asString().getBytes(UTF_8).length;
            case "randomUUID" -> UUID.randomUUID().toString();
            case "randomBytes" -> {
                byte[] bytes = new byte[(int) args[0].getBufferSize()];
                Entropy.SOURCE.nextBytes(bytes);
                Trees.fill(args[0], bytes);
                yield null;
            }
            case "charset" -> charset(args[0].asString());
            case "decoder" -> new Decoder(Charset.forName(args[0].asString()), args[1].asBoolean());
            case "makeBytes" -> {
                byte[] bytes = make(args[1].asString(), args[2]);
                Value buffer = args[0].newInstance(bytes.length);
                Trees.fill(buffer, bytes);
                yield buffer;
            }
            default -> throw new IllegalArgumentException("No host function is named " + function);
        };
    }

    /** The content of an {@code ArrayBuffer}. */
    static byte[] bytes(Value arrayBuffer) {
        byte[] bytes = new byte[(int) arrayBuffer.getBufferSize()];
        arrayBuffer.readBuffer(0, bytes, 0, bytes.length);
        return bytes;
    }

    private static byte[] make(String operation, Value given) {
        try {
            return switch (operation) {
                case "utf8" -> given.asString().getBytes(UTF_8);
                case "compress" ->
                    Compression.compress(given.getMember("format").asString(), bytes(given.getMember("data")));
                case "decompress" ->
                    Compression.decompress(given.getMember("format").asString(), bytes(given.getMember("data")));
                default -> new Cryptography(given).perform(operation);
            };
        } catch (IOException | GeneralSecurityException | ProviderException | IllegalArgumentException refused) {
            throw new Failure(Objects.requireNonNullElse(refused.getMessage(), "The data is malformed"), refused);
        }
    }

    private static @Nullable String charset(String label) {
        try {
            return Charset.forName(label).name();
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    private static @Nullable String encode(String latin1) {
        return ISO_8859_1.newEncoder().canEncode(latin1)
                ? Base64.getEncoder().encodeToString(latin1.getBytes(ISO_8859_1))
                : null;
    }

    private static @Nullable String decode(String base64) {
        try {
            return new String(Base64.getDecoder().decode(base64.replaceAll("[\t\n\f\r ]", "")), ISO_8859_1);
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }
}
