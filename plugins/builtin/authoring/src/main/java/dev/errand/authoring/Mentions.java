package dev.errand.authoring;

import dev.errand.model.CredentialNames;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds credentials in text of any form, where no variable can stand for them: a description, or a file to upload. */
final class Mentions {
    static final String MASK = "***";

    /** A name and what parts it from its value in prose, JSON, YAML, XML or a query; else the word Bearer. */
    private static final Pattern LABEL =
            Pattern.compile("(?<![\\w.-])(?:([\\w.-]++)[\\\\\"'`*]*+[ \\t]*+[:=>]\\**+[ \\t]*+|Bearer ++)");

    private static final Pattern VALUE = Pattern.compile(
            "(\\\\?[\"'`])?+(?:(?i:bearer|basic|token) ++)?+(?![$/*]|https?:|string\\b)([^\\s\"'`\\\\&,;<>{}]{6,}+)");
    private static final Pattern LOGIN = Pattern.compile("(://[^\\s/?#:@]*+:)[^\\s/?#@{]++@");
    private static final Pattern PRIVATE_KEY = Pattern.compile("(PRIVATE KEY-----)[^-{]{40,}+");

    private Mentions() {}

    /** A value without quotes or a digit is taken for the next word of a sentence. */
    static String masked(String text) {
        StringBuilder out = new StringBuilder();
        Matcher label = LABEL.matcher(text);
        Matcher value = VALUE.matcher(text);
        int done = 0;
        while (label.find()) {
            if (label.start() >= done
                    && (label.group(1) == null || CredentialNames.matches(label.group(1)))
                    && value.region(label.end(), text.length()).lookingAt()
                    && (value.group(1) != null || value.group(2).chars().anyMatch(Character::isDigit))) {
                out.append(text, done, value.start(2)).append(MASK);
                done = value.end();
            }
        }
        String withoutLogins =
                LOGIN.matcher(out.append(text, done, text.length())).replaceAll("$1" + MASK + "@");
        return PRIVATE_KEY.matcher(withoutLogins).replaceAll("$1" + MASK);
    }
}
