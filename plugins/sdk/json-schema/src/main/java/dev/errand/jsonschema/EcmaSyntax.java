package dev.errand.jsonschema;

import com.networknt.schema.regex.RegularExpressions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Rewrites an ECMA-262 pattern for Java, where much of the same syntax means something else. It reads by code point, as
 * the {@code u} flag does, and allows the loose braces and escapes of Annex B.
 */
final class EcmaSyntax {
    private static final String ANY = "\\x{0}-\\x{10ffff}";
    private static final String SPACE = "\\t-\\r\\p{Zs}\\x{2028}\\x{2029}\\x{feff}";
    private static final String BOUNDARY = "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))";
    private static final Pattern ONE_CHARACTER = Pattern.compile("\\\\x\\{(\\p{XDigit}+)}");
    private static final Pattern GROUP_STARTS =
            Pattern.compile("\\\\.|\\[(?:\\\\.|[^]\\\\])*+]|(\\((?:\\?<([^=!>][^>]*)>|(?!\\?)))", Pattern.DOTALL);
    private static final Pattern QUANTIFIER = Pattern.compile("([*+?]|\\{\\d+(,\\d*)?})\\??");
    private static final Pattern FLAGS = Pattern.compile("\\(\\?([ims]+)\\)");
    private static final Pattern PLAIN_GROUP = Pattern.compile("\\(\\?(?:<?[=!]|([ims]*)(?:-([ims]+))?:)");
    private static final Pattern CAPTURE = Pattern.compile("\\((\\?<[^>]+>|(?!\\?))");
    private static final Pattern BACK_REFERENCE = Pattern.compile("\\\\(?:([1-9]\\d{0,8})|k<([^>]+)>)");
    private static final Pattern PROPERTY = Pattern.compile("([pP])\\{(?:(\\w+)=)?(\\w+)}");
    private static final Pattern SURROGATES =
            Pattern.compile("u([dD][89abAB]\\p{XDigit}{2})\\\\u([dD][c-fC-F]\\p{XDigit}{2})");
    private static final Pattern HEX = Pattern.compile("x\\p{XDigit}{2}|u\\p{XDigit}{4}|u\\{0*\\p{XDigit}{1,6}}");
    private static final Pattern OCTAL = Pattern.compile("[0-3][0-7]{0,2}|[4-7][0-7]?");
    private static final Pattern CONTROL = Pattern.compile("c[A-Za-z]");

    private final String source;
    private final Matcher token;
    private final List<String> groupNames;
    private final boolean refersBack;
    private final Set<Integer> closedGroups = new HashSet<>();
    private String flags = "";
    private int groups;
    private int at;

    private EcmaSyntax(String source) {
        this.source = source;
        token = QUANTIFIER.matcher(source);
        groupNames = GROUP_STARTS
                .matcher(source)
                .results()
                .filter(start -> start.group(1) != null)
                .map(start -> start.group(2) == null ? "" : start.group(2))
                .toList();
        refersBack = BACK_REFERENCE.matcher(source).find();
    }

    static String toJava(String source) {
        EcmaSyntax syntax = new EcmaSyntax(source);
        String java = syntax.alternatives();
        if (syntax.at < source.length()) {
            throw syntax.wrong("Unmatched closing ')'");
        }
        return java;
    }

    private String alternatives() {
        List<String> alternatives = new ArrayList<>();
        boolean singleCharacters = true;
        do {
            List<String> terms = new ArrayList<>();
            while (at < source.length() && source.charAt(at) != '|' && source.charAt(at) != ')') {
                terms.add(atom());
                if (take(QUANTIFIER)) {
                    terms.add(token.group());
                }
            }
            singleCharacters &= terms.size() == 1 && terms.get(0).matches("(\\[|\\\\x).*");
            alternatives.add(String.join("", terms));
        } while (take("|"));
        // Java repeats a class in a loop, and alternatives by recursion.
        return singleCharacters ? "[" + String.join("", alternatives) + "]" : String.join("|", alternatives);
    }

    private String atom() {
        if (take(QUANTIFIER)) {
            throw wrong("Nothing to repeat before '" + token.group() + "'");
        }
        return switch (source.charAt(at)) {
            case '(' -> group();
            case '[' -> characterClass();
            case '^' -> skip(1, flags.contains("m") ? "(?m:^)" : "^");
            case '$' -> skip(1, flags.contains("m") ? "(?m:$)" : "\\z");
            case '.' -> skip(1, flags.contains("s") ? "[" + ANY + "]" : "[^\\n\\r\\x{2028}\\x{2029}]");
            case '\\' -> escapeOutsideClass();
            default -> character();
        };
    }

    private String group() {
        if (take(FLAGS)) {
            // Not ECMA-262, but common in documents that other languages generate, and it can mean nothing else.
            flags += token.group(1);
            return "(?u" + token.group(1) + ")";
        }
        String outerFlags = flags;
        if (take(PLAIN_GROUP)) {
            String start = token.group();
            flags += token.group(1) == null ? "" : token.group(1);
            flags = token.group(2) == null ? flags : flags.replaceAll("[" + token.group(2) + "]", "");
            return start.replace("?i", "?ui") + groupBody(outerFlags) + ")";
        }
        if (!take(CAPTURE)) {
            throw wrong("Unknown kind of group");
        }
        int number = ++groups;
        String body = groupBody(outerFlags);
        closedGroups.add(number);
        return refersBack ? "(?<g" + number + ">(?:" + body + ")(?<took" + number + ">))" : "(?:" + body + ")";
    }

    private String groupBody(String outerFlags) {
        String body = alternatives();
        if (!take(")")) {
            throw wrong("Unclosed group");
        }
        flags = outerFlags;
        return body;
    }

    private String escapeOutsideClass() {
        if (take("\\b")) {
            return BOUNDARY;
        }
        if (take("\\B")) {
            return "(?!" + BOUNDARY + ")";
        }
        int start = at;
        if (take(BACK_REFERENCE)) {
            int number =
                    token.group(1) == null ? groupNames.indexOf(token.group(2)) + 1 : Integer.parseInt(token.group(1));
            if (number > 0 && number <= groupNames.size()) {
                // A group that took no part matches the empty text, where in Java it would match nothing.
                return closedGroups.contains(number) ? "(?:\\k<g" + number + ">|(?!\\k<took" + number + ">))" : "(?:)";
            }
            at = start;
        }
        return character();
    }

    private String characterClass() {
        at++;
        boolean negated = take("^");
        StringBuilder members = new StringBuilder();
        while (!take("]")) {
            String first = character();
            members.append(first);
            if (!source.startsWith("-]", at) && take("-")) {
                String last = character();
                boolean isRange = ONE_CHARACTER.matcher(first).matches()
                        && ONE_CHARACTER.matcher(last).matches();
                members.append(isRange ? "-" : literal('-')).append(last);
            }
        }
        return members.isEmpty() ? (negated ? "[" : "[^") + ANY + "]" : (negated ? "[^" : "[") + members + "]";
    }

    /** One character, or an escape that stands for a class of them. */
    private String character() {
        if (!take("\\")) {
            return literal(next());
        }
        if (take(PROPERTY)) {
            boolean isScript = token.group(2) != null && token.group(2).matches("[sS].*");
            return (token.group(1).equals("P") ? "[^" : "[") + property(isScript, token.group(3)) + "]";
        }
        if (take(SURROGATES)) {
            return literal(Character.toCodePoint(
                    (char) Integer.parseInt(token.group(1), 16), (char) Integer.parseInt(token.group(2), 16)));
        }
        if (take(HEX)) {
            return literal(Integer.parseInt(token.group().replaceAll("[xu{}]", ""), 16));
        }
        if (take(OCTAL)) {
            return literal(Integer.parseInt(token.group(), 8));
        }
        if (take(CONTROL)) {
            return literal(token.group().charAt(1) % 32);
        }
        if (source.startsWith("c", at)) {
            return literal('\\');
        }
        int letter = next();
        int control = "btnvfr".indexOf(letter);
        return switch (letter) {
            case 'd', 'D', 'w', 'W' -> "[\\" + (char) letter + "]";
            case 's' -> "[" + SPACE + "]";
            case 'S' -> "[^" + SPACE + "]";
            default -> literal(control < 0 ? letter : '\b' + control);
        };
    }

    private static String property(boolean isScript, String name) {
        if (isScript) {
            return "\\p{sc=" + name + "}";
        }
        String brief = RegularExpressions.replaceLongformCharacterProperties("\\p{" + name + "}");
        return name.equals("Any") ? ANY : brief.replaceFirst("\\{(Is)?", "{Is");
    }

    private static String literal(int codePoint) {
        return "\\x{" + Integer.toHexString(codePoint) + "}";
    }

    private int next() {
        if (at == source.length()) {
            throw wrong("Unclosed character class or escape");
        }
        int codePoint = source.codePointAt(at);
        at += Character.charCount(codePoint);
        return codePoint;
    }

    private String skip(int length, String java) {
        at += length;
        return java;
    }

    private boolean take(String text) {
        boolean found = source.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private boolean take(Pattern pattern) {
        boolean found = token.usePattern(pattern).region(at, source.length()).lookingAt();
        at = found ? token.end() : at;
        return found;
    }

    private PatternSyntaxException wrong(String what) {
        return new PatternSyntaxException(what, source, at);
    }
}
