package dev.errand.jsonpath;

import dev.errand.model.Failure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Follows every way through a pattern at once, so a text costs its length times the number of states at most. */
final class Automaton {
    static final int MAX_STATES = 100_000;

    /** The largest count of {@code *} and {@code +}. */
    static final int UNBOUNDED = -1;

    /** A part of a pattern. */
    interface Term {}

    record OneOf(IntPredicate characters) implements Term {}

    record Sequence(List<Term> terms) implements Term {}

    record Choice(List<Term> branches) implements Term {}

    record Repeat(Term term, int min, int max) implements Term {}

    enum Anchor implements Term {
        START,
        END
    }

    /** It reads a character, or asks for an anchor, or else just leads on. */
    private static final class State {
        final @Nullable Term condition;
        final List<State> next = new ArrayList<>(2);
        long seen;

        State(@Nullable Term condition) {
            this.condition = condition;
        }
    }

    private final State accept = new State(null);
    private final State start;
    private final Deque<State> pending = new ArrayDeque<>();
    private int size;

    /** Numbers the positions of all texts, so that no state needs clearing. */
    private long round;

    Automaton(Term pattern, Evaluation run) {
        start = build(pattern, accept);
        run.spend(size);
    }

    /** The state from which the term leads to {@code then}. */
    private State build(Term term, State then) {
        if (++size > MAX_STATES) {
            throw new Failure("A pattern in the JSONPath has more than " + MAX_STATES + " parts, counting repeats");
        }
        if (term instanceof Repeat repeat) {
            return unroll(repeat, then);
        }
        if (term instanceof Sequence sequence) {
            State first = then;
            for (int i = sequence.terms().size() - 1; i >= 0; i--) {
                first = build(sequence.terms().get(i), first);
            }
            return first;
        }
        if (term instanceof Choice choice) {
            State fork = new State(null);
            for (Term branch : choice.branches()) {
                fork.next.add(build(branch, then));
            }
            return fork;
        }
        State state = new State(term);
        state.next.add(then);
        return state;
    }

    private State unroll(Repeat repeat, State then) {
        boolean loops = repeat.max() == UNBOUNDED;
        State first = then;
        for (int optional = loops ? 1 : repeat.max() - repeat.min(); optional > 0; optional--) {
            State fork = new State(null);
            fork.next.add(build(repeat.term(), loops ? fork : first));
            fork.next.add(then);
            first = fork;
        }
        for (int i = 0; i < repeat.min(); i++) {
            first = build(repeat.term(), first);
        }
        return first;
    }

    /** Whether the whole text matches, or else any part of it. */
    boolean accepts(String text, boolean whole, Evaluation run) {
        pending.push(start);
        int at = 0;
        List<State> moved = new ArrayList<>();
        while (true) {
            boolean atEnd = at == text.length();
            int c = atEnd ? -1 : text.codePointAt(at);
            advance(at == 0, c, moved, run);
            boolean accepted = accept.seen == round;
            if (atEnd || (accepted && !whole) || (whole && moved.isEmpty())) {
                return accepted && (atEnd || !whole);
            }
            pending.addAll(moved);
            moved.clear();
            if (!whole) {
                pending.push(start);
            }
            at += Character.charCount(c);
        }
    }

    /** Empties {@link #pending}, and gathers the states that the character leads to. It is -1 at the end. */
    private void advance(boolean atStart, int c, List<State> moved, Evaluation run) {
        round++;
        while (!pending.isEmpty()) {
            State state = pending.pop();
            run.spend(1);
            if (state.seen != round) {
                state.seen = round;
                if (state.condition instanceof OneOf set) {
                    if (c >= 0 && set.characters().test(c)) {
                        moved.add(state.next.get(0));
                    }
                } else if (state.condition == null || (state.condition == Anchor.START ? atStart : c < 0)) {
                    pending.addAll(state.next);
                }
            }
        }
    }
}
