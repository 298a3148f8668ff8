package dev.errand.kernel.variables;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The latest credentials that one unit's transports named, and the hiding of them in text. */
public final class Credentials {
    public static final String HIDDEN = "***";

    private static final int REMEMBERED = 200;

    /** A shorter credential, such as the password "test", would garble ordinary words. */
    private static final int SHORTEST_HIDDEN_IN_MESSAGES = 8;

    /** This much of a credential's start is no longer chance. */
    private static final int SHORTEST_HIDDEN_START = 16;

    private final Set<String> latest = new LinkedHashSet<>();

    public void add(String credential) {
        latest.remove(credential);
        latest.add(credential);
        if (latest.size() > REMEMBERED) {
            latest.remove(latest.iterator().next());
        }
    }

    /** Hides them in the text of an exchange, where they may be short or encoded. */
    public UnaryOperator<String> inExchanges() {
        Secrets spellings = new Secrets(Set.of(HIDDEN));
        latest.forEach(credential -> spellings.observe(HIDDEN, credential));
        return text -> spellings.mask(text).replace("{{" + HIDDEN + "}}", HIDDEN);
    }

    public String hideInMessage(String message) {
        BitSet hidden = new BitSet();
        for (String credential : latest) {
            if (credential.length() >= SHORTEST_HIDDEN_IN_MESSAGES) {
                mark(credential, message, hidden);
            }
        }
        StringBuilder shown = new StringBuilder();
        int from = 0;
        for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(from)) {
            shown.append(message, from, at).append(HIDDEN);
            from = hidden.nextClearBit(at);
        }
        return shown.append(message, from, message.length()).toString();
    }

    /** Marks the credential wherever it starts, and as far as it goes: a quote may have been cut in its middle. */
    private static void mark(String credential, String text, BitSet hidden) {
        String start = credential.substring(0, Math.min(SHORTEST_HIDDEN_START, credential.length()));
        int end = 0;
        for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, end)) {
            int limit = Math.min(text.length(), at + credential.length());
            end = at + start.length();
            while (end < limit && text.charAt(end) == credential.charAt(end - at)) {
                end++;
            }
            hidden.set(at, end);
        }
    }
}
