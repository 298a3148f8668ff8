package dev.errand.auth;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.Supplier;

/** Unguessable text for one use. */
final class Nonces implements Supplier<String> {
    private final SecureRandom random = new SecureRandom();

    @Override
    public String get() {
        byte[] bytes = new byte[16];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
