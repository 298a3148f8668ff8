package dev.errand.jsonpath;

import dev.errand.jsonpath.Automaton.Anchor;
import dev.errand.jsonpath.Automaton.OneOf;
import dev.errand.jsonpath.Automaton.Repeat;
import dev.errand.jsonpath.Automaton.Term;
import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of RFC 9485. {@code ^} and {@code $} are anchors, as they become under each mapping to another dialect
 * that its section 5 gives.
 */
final class IRegexp {
    /** Unicode's general categories, in the order of {@link Character#getType}, which leaves out 17. */
    private static final List<String> CATEGORIES = List.of(
            "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf Cn Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf".split(" "));

    @SuppressWarnings("serial")
    private static final class Malformed extends Exception {
        Malformed() {
            super(null, null, false, false);
        }
    }

    private final String source;
    private final Evaluation run;
    private int at;

    private IRegexp(String source, Evaluation run) {
        this.source = source;
        this.run = run;
    }

    /** Null for text that is no I-Regexp, which matches nothing. One past the limits is a {@link Failure}. */
    static @Nullable Automaton compile(String source, Evaluation run) {
        IRegexp reader = new IRegexp(source, run);
        try {
            Term pattern = reader.choice(0);
            return reader.at == source.length() ? new Automaton(pattern, run) : null;
        } catch (Malformed e) {
            return null;
        }
    }

    private Term choice(int depth) throws Malformed {
        if (depth > Parser.MAX_NESTING) {
            throw new Failure("A pattern in the JSONPath nests groups more than " + Parser.MAX_NESTING + " deep");
        }
        List<Term> branches = new ArrayList<>();
        do {
            List<Term> pieces = new ArrayList<>();
            while (at < source.length() && !sees("|") && !sees(")")) {
                pieces.add(quantified(atom(depth)));
            }
            branches.add(new Automaton.Sequence(pieces));
        } while (take("|"));
        return branches.size() == 1 ? branches.get(0) : new Automaton.Choice(branches);
    }

    private Term atom(int depth) throws Malformed {
        if (take("(")) {
            Term group = choice(depth + 1);
            require(take(")"));
            return group;
        }
        if (take("[")) {
            return new OneOf(characterClass());
        }
        if (take(".")) {
            return new OneOf(c -> c != '\n' && c != '\r');
        }
        if (take("^")) {
            return Anchor.START;
        }
        if (take("$")) {
            return Anchor.END;
        }
        if (seesCategory()) {
            return new OneOf(category());
        }
        int only = character("*+?]{}");
        return new OneOf(c -> c == only);
    }

    private Term quantified(Term atom) throws Malformed {
        if (take("*")) {
            return new Repeat(atom, 0, Automaton.UNBOUNDED);
        }
        if (take("+")) {
            return new Repeat(atom, 1, Automaton.UNBOUNDED);
        }
        if (take("?")) {
            return new Repeat(atom, 0, 1);
        }
        if (!take("{")) {
            return atom;
        }
        int min = count();
        int max = !take(",") ? min : sees("}") ? Automaton.UNBOUNDED : count();
        require(take("}") && (max == Automaton.UNBOUNDED || min <= max));
        return new Repeat(atom, min, max);
    }

    private int count() throws Malformed {
        int start = at;
        long count = 0;
        while (at < source.length() && source.charAt(at) >= '0' && source.charAt(at) <= '9') {
            count = Math.min(Integer.MAX_VALUE, count * 10 + source.charAt(at++) - '0');
        }
        require(at > start);
        return (int) count;
    }

    private IntPredicate characterClass() throws Malformed {
        boolean negated = take("^");
        List<IntPredicate> members = new ArrayList<>();
        do {
            if ((members.isEmpty() || sees("-]")) && take("-")) {
                members.add(c -> c == '-');
            } else {
                members.add(seesCategory() ? category() : range());
            }
        } while (!take("]"));
        return c -> {
            run.spend(members.size() / Comparison.CHARACTERS_PER_STEP);
            for (IntPredicate member : members) {
                if (member.test(c)) {
                    return !negated;
                }
            }
            return negated;
        };
    }

    private IntPredicate range() throws Malformed {
        int low = character("-[]");
        int high = !sees("-]") && take("-") ? character("-[]") : low;
        require(low <= high);
        return c -> c >= low && c <= high;
    }

    private boolean seesCategory() {
        return sees("\\p{") || sees("\\P{");
    }

    private IntPredicate category() throws Malformed {
        boolean negated = sees("\\P");
        int end = source.indexOf('}', at);
        require(end > at + 3);
        String name = source.substring(at + 3, end);
        require(!name.equals("Cs") && CATEGORIES.stream().anyMatch(category -> category.startsWith(name)));
        at = end + 1;
        return c -> CATEGORIES.get(Character.getType(c)).startsWith(name) != negated;
    }

    /** One character, perhaps escaped. */
    private int character(String needEscaping) throws Malformed {
        boolean escaped = take("\\");
        require(at < source.length());
        int c = source.codePointAt(at);
        at += Character.charCount(c);
        if (!escaped) {
            require(needEscaping.indexOf(c) < 0 && !Tokens.isSurrogate(c));
            return c;
        }
        require("nrt()*+-.?[\\]^{|}".indexOf(c) >= 0);
        return c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
    }

    private boolean sees(String token) {
        return source.startsWith(token, at);
    }

    private boolean take(String token) {
        boolean there = sees(token);
        at += there ? token.length() : 0;
        return there;
    }

    private static void require(boolean wellFormed) throws Malformed {
        if (!wellFormed) {
            throw new Malformed();
        }
    }
}
