package dev.errand.support;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites an expression of Rust's {@code regex} crate so that Java gives it the same meaning. What Rust does not
 * have is passed on as it is, for Java to accept or refuse.
 */
final class RustRegex {
    static final int MAX_CLASS_NESTING = 250;

    /** Each {@code ~~} doubles a class. */
    static final int MAX_CLASS_LENGTH = 100_000;

    private static final Pattern FLAGS = Pattern.compile("\\?([a-zA-Z]*)(?:-([a-zA-Z]+))?([:)])");
    private static final Pattern NAMED = Pattern.compile("\\?P?<([\\p{L}_][\\p{L}\\p{N}_.\\[\\]]*)>");
    private static final Pattern LOOK_AROUND = Pattern.compile("\\?(?:<?[=!]|>)");
    private static final Pattern COUNT = Pattern.compile("\\s*\\d+\\s*(?:,\\s*\\d*\\s*)?}");
    private static final Pattern POSIX = Pattern.compile(":(\\^?)([a-z]+):]");
    private static final Pattern OPERATOR = Pattern.compile("&&|--|~~");
    private static final Pattern RANGE = Pattern.compile("-(?![-\\]])");
    private static final Pattern HEX = Pattern.compile("[xuU]\\{(\\p{XDigit}+)}|U(\\p{XDigit}{8})|x(\\p{XDigit}{2})");
    private static final Pattern PROPERTY = Pattern.compile("([pP])(?:\\{([^}]*)}|([a-zA-Z]))");
    private static final Pattern BOUNDARY = Pattern.compile("b\\{(?:start|end)(?:-half)?}|[<>]");

    /** Java's escapes of several characters, and the four-digit one that both have. */
    private static final Pattern LONG_ESCAPE =
            Pattern.compile("(?s)Q.*?(?:\\\\E|\\z)|k<\\w+>|N\\{[^}]*}|c.|0[0-7]{1,3}|u\\p{XDigit}{4}");

    private record Group(int start, String outerFlags) {}

    private final String source;
    private final StringBuilder out = new StringBuilder();
    private final Deque<Group> groups = new ArrayDeque<>();
    private int at;

    /** The letters of the flags that are on. */
    private String flags = "";

    /** Where in {@link #out} the piece that a repetition would apply to starts. */
    private int piece;

    private boolean repeated;

    private RustRegex(String source) {
        this.source = source;
    }

    static String toJava(String regex) {
        RustRegex rewriting = new RustRegex(regex);
        while (rewriting.hasMore()) {
            rewriting.rewriteNext();
        }
        return rewriting.out.toString();
    }

    private void rewriteNext() {
        int c = next();
        Matcher count = c == '{' ? take(COUNT) : null;
        if (count != null || c == '*' || c == '+' || c == '?') {
            repeat(Character.toString(c) + (count == null ? "" : count.group().replaceAll("\\s", "")));
            return;
        }
        piece = out.length();
        repeated = false;
        out.append(
                switch (c) {
                    case '(' -> open();
                    case ')' -> close();
                    case '[' -> characterClass(1);
                    case '\\' -> escape(false);
                    case '.' -> on('s') ? "(?s:.)" : on('R') ? "[^\\r\\n]" : "[^\\n]";
                    case '^' -> !on('m') ? "\\A" : on('R') ? "(?<![^\\r\\n])(?!(?<=\\r)\\n)" : "(?<![^\\n])";
                    case '$' -> !on('m') ? "\\z" : on('R') ? "(?![^\\r\\n])(?!(?<=\\r)\\n)" : "(?![^\\n])";
                    default -> Character.toString(c);
                });
    }

    private void repeat(String operator) {
        if (repeated) {
            out.insert(piece, "(?:").append(')');
        }
        out.append(operator).append(skip('?') != on('U') ? "?" : "");
        repeated = true;
    }

    private String open() {
        groups.push(new Group(out.length(), flags));
        Matcher found = take(NAMED);
        if (found != null) {
            return found.group(1).matches("[a-zA-Z][a-zA-Z0-9]*") ? "(?<" + found.group(1) + ">" : "(";
        }
        found = take(LOOK_AROUND);
        if (found != null) {
            return "(" + found.group();
        }
        found = take(FLAGS);
        if (found == null) {
            return skip('?') ? "(?" : "(";
        }
        String off = found.group(2) == null ? "" : found.group(2);
        flags = (flags + found.group(1)).replaceAll("(.)(?=.*\\1)", "").replaceAll("[-" + off + "]", "");
        if (found.group(3).equals(")")) {
            groups.pop();
        }
        return "(?" + javaFlags(found.group(1)) + "-" + javaFlags(off) + found.group(3);
    }

    /** The others are applied while rewriting. */
    private static String javaFlags(String letters) {
        return letters.replaceAll("[msxRU]", "").replace('u', 'U');
    }

    private String close() {
        Group group = groups.poll();
        if (group != null) {
            piece = group.start();
            flags = group.outerFlags();
        }
        return ")";
    }

    private String escape(boolean inClass) {
        Matcher found = take(HEX);
        if (found != null) {
            return "\\x{" + found.group().replaceAll("[xuU{}]", "") + "}";
        }
        found = take(PROPERTY);
        if (found != null) {
            String name = found.group(2) == null ? found.group(3) : found.group(2);
            return CharacterClasses.unicode(name, found.group(1).equals("P"));
        }
        found = inClass ? null : take(BOUNDARY);
        if (found != null) {
            return switch (found.group()) {
                case "<", "b{start}" -> "(?:(?<!\\w)(?=\\w))";
                case ">", "b{end}" -> "(?:(?<=\\w)(?!\\w))";
                case "b{start-half}" -> "(?<!\\w)";
                default -> "(?!\\w)";
            };
        }
        found = take(LONG_ESCAPE);
        if (found != null) {
            return "\\" + found.group();
        }
        if (at == source.length()) {
            throw invalid("It ends with a backslash");
        }
        return skip('v') ? "\\x0B" : "\\" + Character.toString(next());
    }

    /** The set operators share one precedence, below that of listing and above that of {@code ^}. */
    private String characterClass(int depth) {
        if (depth > MAX_CLASS_NESTING) {
            throw invalid("Character classes are nested more than " + MAX_CLASS_NESTING + " deep");
        }
        boolean negated = hasMore() && skip('^');
        StringBuilder leading = new StringBuilder();
        while (hasMore() && skip('-')) {
            leading.append("\\-");
        }
        if (leading.isEmpty() && skip(']')) {
            leading.append("\\]");
        }
        String set = union(leading, depth);
        for (Matcher operator = take(OPERATOR); operator != null; operator = take(OPERATOR)) {
            String other = union(new StringBuilder(), depth);
            set = switch (operator.group()) {
                case "&&" -> "[" + set + "&&" + other + "]";
                case "--" -> without(set, other);
                default -> "[" + without(set, other) + without(other, set) + "]";
            };
            if (set.length() > MAX_CLASS_LENGTH) {
                throw invalid("A character class is too large");
            }
        }
        at++;
        return negated ? "[^" + set + "]" : set;
    }

    private static String without(String set, String other) {
        return "[" + set + "&&[^" + other + "]]";
    }

    private String union(StringBuilder items, int depth) {
        while (hasMore()) {
            if (source.charAt(at) == ']' || peek(OPERATOR) != null) {
                return items.isEmpty() ? "[^\\s\\S]" : "[" + items + "]";
            }
            if (skip('[')) {
                items.append(nestedClass(depth));
            } else {
                items.append(member());
                if (hasMore() && take(RANGE) != null && hasMore()) {
                    items.append('-').append(member());
                }
            }
        }
        throw invalid("Unclosed character class");
    }

    private String nestedClass(int depth) {
        Matcher posix = peek(POSIX);
        String members = posix == null ? null : CharacterClasses.posix(posix.group(2));
        if (posix == null || members == null) {
            return characterClass(depth + 1);
        }
        at = posix.end();
        return "[" + posix.group(1) + members + "]";
    }

    private String member() {
        return skip('\\') ? escape(true) : "\\x{" + Integer.toHexString(next()) + "}";
    }

    /** Passes over the spaces and comments of the {@code x} flag. */
    private boolean hasMore() {
        while (on('x') && at < source.length()) {
            if (source.charAt(at) == '#') {
                int end = source.indexOf('\n', at);
                at = end < 0 ? source.length() : end;
            } else if (Character.isWhitespace(source.charAt(at))) {
                at++;
            } else {
                break;
            }
        }
        return at < source.length();
    }

    private boolean on(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private int next() {
        int c = source.codePointAt(at);
        at += Character.charCount(c);
        return c;
    }

    private boolean skip(char c) {
        boolean there = at < source.length() && source.charAt(at) == c;
        at += there ? 1 : 0;
        return there;
    }

    private @Nullable Matcher peek(Pattern token) {
        Matcher matcher = token.matcher(source).region(at, source.length());
        return matcher.lookingAt() ? matcher : null;
    }

    private @Nullable Matcher take(Pattern token) {
        Matcher matcher = peek(token);
        at = matcher == null ? at : matcher.end();
        return matcher;
    }

    private PatternSyntaxException invalid(String why) {
        return new PatternSyntaxException(why, source, at);
    }
}
