package dev.errand.kernel.variables;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.CredentialNames;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The values that a run has met under a credential's name, and the masking of them wherever they come again. All lanes
 * share it. It keeps the first ones, which are the logins, and the latest; they are indexed only once a text is masked.
 */
public final class LearntCredentials {
    static final int GENERATION = 1000;

    /** Anything shorter is masked under its name alone, as it would garble ordinary words. */
    static final int SHORTEST = 6;

    static final int LONGEST = 8192;

    /** Cookies hold many plain settings, such as "default". */
    private static final int SHORTEST_COOKIE = 8;

    private static final String PLACEHOLDER = "{{" + Credentials.HIDDEN + "}}";

    private static final class Generation {
        final Set<String> values = new HashSet<>();
        final List<String> unindexed = new ArrayList<>();
        final Secrets index = new Secrets(Set.of(Credentials.HIDDEN));
    }

    private final List<Generation> generations = new ArrayList<>(List.of(new Generation()));

    public void learn(Headers headers) {
        for (Header header : headers.all()) {
            String value = header.value();
            if (!isCredential(header.name())) {
                learn(value);
            } else if (header.name().toLowerCase(Locale.ROOT).endsWith("cookie")) {
                boolean hasAttributes = header.name().length() > "cookie".length();
                String[] pairs = value.split(";", -1);
                for (int i = 0; i < (hasAttributes ? 1 : pairs.length); i++) {
                    String cookie =
                            pairs[i].substring(pairs[i].indexOf('=') + 1).strip();
                    add(cookie.length() < SHORTEST_COOKIE ? "" : cookie);
                }
            } else {
                add(value);
            }
        }
    }

    public void learn(String text) {
        if (NamedValues.nextClue(text, 0) >= 0) {
            NamedValues.find(text, (start, end, bare) -> add(text.substring(start, end)));
        }
    }

    /** Remembers a credential, without the name of its scheme. */
    public synchronized void add(String credential) {
        boolean basic = credential.regionMatches(true, 0, "Basic ", 0, "Basic ".length());
        String value = basic || credential.regionMatches(true, 0, "Bearer ", 0, "Bearer ".length())
                ? credential.substring(credential.indexOf(' ')).strip()
                : credential;
        if (value.length() < SHORTEST || value.length() > LONGEST || value.contains("{{")) {
            return;
        }
        Generation latest = generations.get(generations.size() - 1);
        if (generations.get(0).values.contains(value) || !latest.values.add(value)) {
            return;
        }
        latest.unindexed.add(value);
        if (latest.values.size() == GENERATION) {
            generations.add(new Generation());
            if (generations.size() > 3) {
                generations.remove(1);
            }
        }
        if (basic) {
            addPasswordOf(value);
        }
    }

    private void addPasswordOf(String basic) {
        try {
            String login = new String(Base64.getDecoder().decode(basic), UTF_8);
            add(login.substring(login.indexOf(':') + 1));
        } catch (IllegalArgumentException notBase64) {
            // It is masked as it stands.
        }
    }

    public static boolean isCredential(String name) {
        return NamedValues.nextClue(name, 0) >= 0 && CredentialNames.matches(name);
    }

    /** A value that stands under a credential's name. One that is only the names of variables tells nothing. */
    public static String hide(String value) {
        boolean harmless = value.isEmpty()
                || (value.endsWith("}}") && value.matches("((?i:bearer|basic|token) )?\\{\\{[^{}]*+}}"));
        return harmless ? value : Credentials.HIDDEN;
    }

    /** Masks what stands under a credential's name, the password of a URL, and all that was learnt. */
    public String mask(String text) {
        StringBuilder out = new StringBuilder();
        int[] done = {0};
        NamedValues.find(text, (start, end, bare) -> {
            String hidden = hide(text.substring(start, end));
            out.append(text, done[0], start).append(bare ? '"' + hidden + '"' : hidden);
            done[0] = end;
        });
        String masked = out.append(text, done[0], text.length()).toString();
        if (masked.indexOf('@') >= 0) {
            masked = masked.replaceAll(
                    "(://[^/?#:@\\s\"']*+:)(?!\\{\\{[^{}]*+}}@)[^/?#\\s\"']{1,200}@", "$1" + Credentials.HIDDEN + "@");
        }
        return maskLearnt(masked);
    }

    private synchronized String maskLearnt(String text) {
        String masked = text;
        for (Generation generation : generations) {
            generation.unindexed.forEach(value -> generation.index.observe(Credentials.HIDDEN, value));
            generation.unindexed.clear();
            masked = generation.index.mask(masked);
        }
        return masked.replace(PLACEHOLDER, Credentials.HIDDEN);
    }
}
