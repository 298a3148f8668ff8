package dev.errand.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells the headers and fields that hold a credential by their names. Experimental. */
public final class CredentialNames {
    /** A word of the name, or two together, must end in one of these. So "accesstoken" does, and "tokenizer" not. */
    private static final List<String> WORDS = List.of(
            "password",
            "passwd",
            "pwd",
            "passphrase",
            "secret",
            "token",
            "apikey",
            "accesskey",
            "privatekey",
            "cookie",
            "authorization",
            "authorisation",
            "credential",
            "jwt",
            "sessionid",
            "signature");

    /** A name that ends so tells about a credential, as "token_type" does. */
    private static final Set<String> ABOUT =
            Set.of("type", "count", "length", "endpoint", "expires", "expiry", "ttl", "required", "method");

    private CredentialNames() {}

    /** True for {@code X-Api-Key} and {@code client_secret}; false for {@code monkey} and {@code Idempotency-Key}. */
    public static boolean matches(String name) {
        List<String> words = wordsOf(name);
        if (words.isEmpty()
                || ABOUT.contains(words.get(words.size() - 1))
                || words.contains("expires")
                || words.contains("allow")) {
            return false;
        }
        String before = "";
        for (String word : words) {
            String pair = before + word;
            for (String known : WORDS) {
                if (pair.endsWith(known)
                        || (pair.endsWith("s") && pair.startsWith(known, pair.length() - 1 - known.length()))) {
                    return true;
                }
            }
            before = word;
        }
        return false;
    }

    /** Whether the text is a JSON Web Token, by its look. */
    public static boolean isJwt(String text) {
        return text.startsWith("eyJ") && text.matches("[\\w-]{8,}+(\\.[\\w-]*+){2,4}");
    }

    private static List<String> wordsOf(String name) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= name.length(); i++) {
            boolean letter = i < name.length() && Character.isLetter(name.charAt(i));
            if (!letter
                    || (i > start
                            && Character.isUpperCase(name.charAt(i))
                            && Character.isLowerCase(name.charAt(i - 1)))) {
                if (i > start) {
                    words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
                }
                start = letter ? i : i + 1;
            }
        }
        return words;
    }
}
