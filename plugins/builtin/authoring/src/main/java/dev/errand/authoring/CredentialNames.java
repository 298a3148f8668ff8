package dev.errand.authoring;

import java.util.Locale;
import java.util.regex.Pattern;

/** Tells credentials by their names and looks. */
final class CredentialNames {
    static final Pattern JWT = Pattern.compile("(?<![\\w-])eyJ[\\w-]{5,}+\\.[\\w-]{2,}+\\.[\\w-]*+");

    private static final Pattern WORD = Pattern.compile(
            ".*\\b(password|passwd|pwd|passphrase|secret|token|api ?key|private key|access key|cookie|authorization|credentials?)\\b.*");

    private CredentialNames() {}

    static boolean isCredential(String name) {
        String words = name.replaceAll("(?<=[a-z])(?=[A-Z])|[^A-Za-z]", " ");
        return WORD.matcher(words.toLowerCase(Locale.ROOT)).matches();
    }
}
