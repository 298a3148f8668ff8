package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes credentials out of what a token endpoint said, which often echoes the request. */
final class Redaction {
    private static final String MASK = "***";

    /** Anything shorter would be found in ordinary words. */
    private static final int SHORTEST = 3;

    private static final Map<Integer, String> ENTITIES =
            Map.of((int) '&', "&amp;", (int) '<', "&lt;", (int) '>', "&gt;", (int) '"', "&quot;", (int) '\'', "&apos;");

    private final List<String> secrets = new ArrayList<>();

    void hide(String secret) {
        if (secret.length() >= SHORTEST) {
            secrets.add(secret);
            secrets.sort(Comparator.comparingInt(String::length).reversed());
        }
    }

    String apply(String text) {
        String safe = text;
        for (String secret : secrets) {
            safe = safe.replaceAll(
                    secret.codePoints().mapToObj(Redaction::spellings).collect(Collectors.joining()), MASK);
        }
        return safe.replaceAll(
                "(?i)((?:access|refresh|id)_?token[\"']?\\s*+[:=>]\\s*+[\"']?)[^\"'&<\\s]++", "$1" + MASK);
    }

    /** A pattern for one character as it is, or as a URL, JSON or HTML escapes it. */
    private static String spellings(int codePoint) {
        String plain = Character.toString(codePoint);
        if (codePoint < 0x80 && Character.isLetterOrDigit(codePoint)) {
            return plain;
        }
        HexFormat hex = HexFormat.of();
        return Stream.of(
                        hex.withPrefix("%").formatHex(plain.getBytes(UTF_8)),
                        plain.chars()
                                .mapToObj(unit -> "\\u" + hex.toHexDigits((char) unit))
                                .collect(Collectors.joining()),
                        "&#" + codePoint + ";",
                        "&#x" + Integer.toHexString(codePoint) + ";",
                        ENTITIES.getOrDefault(codePoint, codePoint == ' ' ? "+" : plain),
                        "\\" + plain,
                        plain)
                .distinct()
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?iu:", ")"));
    }
}
