package dev.errand.dynamic;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text of a chosen length. */
final class Texts {
    static final int MAX_WORDS = 10_000;
    static final int MAX_PARAGRAPHS = 1_000;

    private static final String DIGITS = "0123456789";
    private static final String LOWER = "abcdefghijklmnopqrstuvwxyz";
    private static final String UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final String SYMBOLS = "!@#$%^&*-_=+?";

    static final String HEX = DIGITS + "abcdef";
    static final String LETTERS_AND_DIGITS = UPPER + LOWER + DIGITS;

    private Texts() {}

    static @Nullable String value(String name, Call call) {
        return switch (name) {
            case "digits" -> call.characters(DIGITS, call.length(6));
            case "hex" -> call.characters(HEX, call.length(32));
            case "alphanumeric" -> call.characters(LOWER + DIGITS, call.length(1));
            case "string" -> call.characters(LETTERS_AND_DIGITS, call.length(16));
            case "password" -> call.characters(LETTERS_AND_DIGITS, call.length(15));
            case "strongpassword" -> strongPassword(call);
            case "base64" -> base64(call);
            case "unicodestring" -> joined("part.character", "", call.length(16), call);
            case "from" -> call.oneOf(call.all());
            case "slug" -> joined("word", "-", call.count(3, MAX_WORDS), call);
            case "loremslug" -> joined("loremword", "-", call.count(3, MAX_WORDS), call);
            case "words" -> joined("word", " ", count(call, 2, 5), call);
            case "loremwords" -> joined("loremword", " ", call.count(3, MAX_WORDS), call);
            case "loremsentence" -> sentence(joined("loremword", " ", count(call, 3, 10), call));
            case "loremsentences" -> joined("part.sentence", " ", count(call, 2, 6), call);
            case "loremparagraph" -> joined("part.sentence", " ", count(call, 3, 6), call);
            case "loremtext" -> joined("part.sentence", " ", count(call, 1, 5), call);
            case "loremlines" -> joined("part.sentence", "\n", count(call, 1, 5), call);
            case "loremparagraphs" -> joined("part.paragraph", "\n", call.count(3, MAX_PARAGRAPHS), call);
            case "e164phone" -> Patterns.variant("phone", call);
            case "countrycode" -> country(call, Locale.IsoCountryCode.PART1_ALPHA2);
            case "countrycodealpha3" -> country(call, Locale.IsoCountryCode.PART1_ALPHA3);
            default -> null;
        };
    }

    /** The argument, whose default is itself drawn from a range. */
    private static int count(Call call, int min, int max) {
        return call.count(call.between(min, max), MAX_WORDS);
    }

    private static String joined(String pattern, String separator, int count, Call call) {
        List<String> parts = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            parts.add(Objects.requireNonNull(Patterns.expand(pattern, call)));
        }
        return String.join(separator, parts);
    }

    private static String sentence(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
    }

    private static String strongPassword(Call call) {
        List<String> classes = List.of(LOWER, UPPER, DIGITS, SYMBOLS);
        int length = (int) call.whole(16, classes.size(), Call.MAX_LENGTH);
        StringBuilder password =
                new StringBuilder(call.characters(LETTERS_AND_DIGITS + SYMBOLS, length - classes.size()));
        for (String characters : classes) {
            password.insert(call.random().nextInt(password.length() + 1), call.characters(characters, 1));
        }
        return password.toString();
    }

    private static String base64(Call call) {
        byte[] bytes = new byte[call.length(16)];
        call.random().nextBytes(bytes);
        return Base64.getEncoder().encodeToString(bytes);
    }

    // Sorted, because the set's own order changes from one process to the next.
    private static String country(Call call, Locale.IsoCountryCode form) {
        return call.oneOf(Locale.getISOCountries(form).stream().sorted().toList());
    }
}
