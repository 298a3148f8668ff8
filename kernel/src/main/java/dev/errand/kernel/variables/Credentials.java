package dev.errand.kernel.variables;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** Each with its {@link Reading#formsOf forms}. */
    private final Map<String, List<String>> latest = new LinkedHashMap<>();

    public void add(String credential) {
        List<String> known = latest.remove(credential);
        latest.put(credential, known == null ? Reading.formsOf(credential) : known);
        if (latest.size() > REMEMBERED) {
            latest.remove(latest.keySet().iterator().next());
        }
    }

    /** Hides them in the text of an exchange, where they may be short. */
    public UnaryOperator<String> inExchanges() {
        Secrets secrets = new Secrets(Set.of(HIDDEN));
        latest.keySet().forEach(credential -> secrets.observe(HIDDEN, credential));
        return text -> secrets.mask(text).replace("{{" + HIDDEN + "}}", HIDDEN);
    }

    public String hideInMessage(String message) {
        if (latest.isEmpty()) {
            return message;
        }
        BitSet hidden = new BitSet();
        for (Reading reading : Reading.all(message, SHORTEST_HIDDEN_IN_MESSAGES)) {
            String text = reading.searchable();
            for (List<String> forms : latest.values()) {
                for (String form : forms) {
                    if (form.length() >= SHORTEST_HIDDEN_IN_MESSAGES) {
                        mark(form, text, reading, hidden);
                    }
                }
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
    private static void mark(String credential, String text, Reading reading, BitSet hidden) {
        String start = credential.substring(0, Math.min(SHORTEST_HIDDEN_START, credential.length()));
        int end = 0;
        for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, end)) {
            int limit = Math.min(text.length(), at + credential.length());
            end = at + start.length();
            while (end < limit && text.charAt(end) == credential.charAt(end - at)) {
                end++;
            }
            hidden.set(reading.start(at), reading.end(end - 1));
        }
    }
}
