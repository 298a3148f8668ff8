package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The hash functions of the signing schemes. */
enum Hash {
    MD5("MD5"),
    SHA1("SHA-1"),
    SHA256("SHA-256"),
    SHA384("SHA-384"),
    SHA512("SHA-512"),
    SHA512_256("SHA-512/256");

    private final String standardName;

    Hash(String standardName) {
        this.standardName = standardName;
    }

    String standardName() {
        return standardName;
    }

    byte[] of(byte[]... parts) {
        try {
            MessageDigest digest = MessageDigest.getInstance(standardName);
            for (byte[] part : parts) {
                digest.update(part);
            }
            return digest.digest();
        } catch (GeneralSecurityException e) {
            throw missing(e);
        }
    }

    String hex(byte[] bytes) {
        return HexFormat.of().formatHex(of(bytes));
    }

    String hex(String text) {
        return hex(text.getBytes(UTF_8));
    }

    /** The key must not be empty. */
    byte[] hmac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance("Hmac" + standardName.replace("-", ""));
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw missing(e);
        }
    }

    private Failure missing(GeneralSecurityException cause) {
        return new Failure("This Java doesn't allow " + standardName + ", which the request's auth needs", cause);
    }
}
