package dev.errand.scripting;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds words in a script, comments and strings included. That is the cheap test which spares most scripts any further
 * reading; whether a word is code, only a parser says.
 */
final class Words {
    /** Harmless in a comment, a string, a template or a pattern, and a syntax error anywhere else. */
    private static final String STRAY = "#@";

    private final String source;
    private final Predicate<String> parses;

    /** @param parses whether the engine accepts a text in the script's place */
    Words(String source, Predicate<String> parses) {
        this.source = source;
        this.parses = parses;
    }

    /** Where each occurrence of the whole word ends. */
    List<Integer> endsOf(String word) {
        List<Integer> ends = new ArrayList<>();
        for (int at = source.indexOf(word); at >= 0; at = source.indexOf(word, at + 1)) {
            if (!isNamePart(at - 1) && !isNamePart(at + word.length())) {
                ends.add(at + word.length());
            }
        }
        return ends;
    }

    /** Whether any of these ascending places lies in code. */
    boolean anyIsCode(List<Integer> places) {
        if (places.isEmpty()) {
            return false;
        }
        StringBuilder marked = new StringBuilder();
        int from = 0;
        for (int place : places) {
            marked.append(source, from, place).append(STRAY);
            from = place;
        }
        return !parses.test(marked.append(source, from, source.length()).toString());
    }

    /** Whether these come next, with or without spaces and comments before each. */
    boolean follow(int from, String... tokens) {
        int at = from;
        for (String token : tokens) {
            at = skipBlanks(at);
            if (!source.startsWith(token, at)) {
                return false;
            }
            at += token.length();
        }
        return true;
    }

    /** Each name that stands between a dot and an opening parenthesis. */
    List<String> calledMethods() {
        List<String> names = new ArrayList<>();
        for (int dot = source.indexOf('.'); dot >= 0; dot = source.indexOf('.', dot + 1)) {
            int start = skipBlanks(dot + 1);
            int end = start;
            while (isNamePart(end)) {
                end++;
            }
            if (end > start && (follow(end, "(") || follow(end, "?.", "("))) {
                names.add(source.substring(start, end));
            }
        }
        return names;
    }

    /** Every word, since a member can be named after a dot, in a pattern or in a string. */
    List<String> all() {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= source.length(); at++) {
            if (!isNamePart(at)) {
                if (at > start) {
                    words.add(source.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    private boolean isNamePart(int index) {
        return index >= 0 && index < source.length() && Character.isJavaIdentifierPart(source.charAt(index));
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < source.length()) {
            char next = source.charAt(at);
            if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
                at++;
            } else if (source.startsWith("//", at)) {
                at = after("\n", at + 2);
            } else if (source.startsWith("/*", at)) {
                at = after("*/", at + 2);
            } else {
                break;
            }
        }
        return at;
    }

    private int after(String closing, int from) {
        int at = source.indexOf(closing, from);
        return at < 0 ? source.length() : at + closing.length();
    }
}
