package dev.errand.support;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Java's spelling of the classes that Rust's regular expressions call by name. */
final class CharacterClasses {
    /** Unicode's general categories: the short name, then the long one. */
    private static final List<String> CATEGORIES = List.of("""
            L letter LC casedletter Lu uppercaseletter Ll lowercaseletter Lt titlecaseletter Lm modifierletter
            Lo otherletter M mark Mn nonspacingmark Mc spacingmark Me enclosingmark N number Nd decimalnumber
            Nl letternumber No othernumber P punctuation Pc connectorpunctuation Pd dashpunctuation
            Ps openpunctuation Pe closepunctuation Pi initialpunctuation Pf finalpunctuation Po otherpunctuation
            S symbol Sm mathsymbol Sc currencysymbol Sk modifiersymbol So othersymbol Z separator
            Zs spaceseparator Zl lineseparator Zp paragraphseparator C other Cc control Cf format Cs surrogate
            Co privateuse Cn unassigned all any ASCII ascii""".split("\\s"));

    private CharacterClasses() {}

    /** The members of {@code [:name:]}, which are ASCII whatever the flags. Null for an unknown name. */
    static @Nullable String posix(String name) {
        return switch (name) {
            case "alnum" -> "0-9A-Za-z";
            case "alpha" -> "A-Za-z";
            case "ascii" -> "\\x00-\\x7F";
            case "blank" -> "\\t ";
            case "cntrl" -> "\\x00-\\x1F\\x7F";
            case "digit" -> "0-9";
            case "graph" -> "!-~";
            case "lower" -> "a-z";
            case "print" -> " -~";
            case "punct" -> "!-/:-@\\[-`{-~";
            case "space" -> "\\t-\\r ";
            case "upper" -> "A-Z";
            case "word" -> "0-9A-Za-z_";
            case "xdigit" -> "0-9A-Fa-f";
            default -> null;
        };
    }

    /** The escape for a category, script or property, named in any case, alone or as in {@code sc!=Greek}. */
    static String unicode(String written, boolean negated) {
        String escape = negated != written.contains("!=") ? "\\P{" : "\\p{";
        String value = written.substring(Math.max(written.indexOf('='), written.indexOf(':')) + 1)
                .strip();
        String loose = value.replaceAll("[ _-]", "").toLowerCase(Locale.ROOT);
        for (int i = 0; i < CATEGORIES.size(); i++) {
            if (CATEGORIES.get(i).equalsIgnoreCase(loose)) {
                return escape + CATEGORIES.get(i - i % 2) + "}";
            }
        }
        String scriptOrProperty = escape + "Is" + value.replaceAll("[ -]|(?<=[a-z])(?=[A-Z])", "_") + "}";
        try {
            return Pattern.compile(scriptOrProperty).pattern();
        } catch (PatternSyntaxException neither) {
            return escape + written + "}";
        }
    }
}
