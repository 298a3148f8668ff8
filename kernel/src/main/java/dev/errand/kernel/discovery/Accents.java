package dev.errand.kernel.discovery;

import java.text.Normalizer;

/** macOS saves an accented letter as two characters, and a keyboard types it as one. */
final class Accents {
    private Accents() {}

    static String joined(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
