package dev.errand.model;

import org.jspecify.annotations.Nullable;

/**
 * A variable's value.
 *
 * @param text what {@code {{name}}} stands for
 * @param typed the JSON of a value that scripts see as something other than a string, else null
 * @param data whether it came from outside, as from a response, so that braces in it are never expanded
 */
public record Value(String text, @Nullable String typed, boolean data) {
    /** A value whose text may refer to other variables. */
    public Value(String text, @Nullable String typed) {
        this(text, typed, false);
    }

    /** A string. */
    public static Value of(String text) {
        return new Value(text, null);
    }
}
