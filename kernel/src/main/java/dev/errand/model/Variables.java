package dev.errand.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one unit of a run. Used on its lane's thread only. */
public interface Variables {
    /** The value in the strongest scope that has the name, or null. */
    @Nullable
    Value get(String name);

    /** The value in one scope, or null. */
    @Nullable
    Value get(Scope scope, String name);

    /** As {@link #get(String)}; failing that, the part of a structured value that {@code items.0.id} names. */
    default @Nullable Value reach(String reference) {
        return get(reference);
    }

    /** A copy of one scope, in the order in which the names were first set. */
    Map<String, Value> all(Scope scope);

    /** Sets a value for the rest of the unit; null removes it. No effect on the scopes that cannot be changed. */
    void set(Scope scope, String name, @Nullable Value value);

    /** Whether values of this name are masked. */
    default boolean isSecret(String name) {
        return false;
    }

    /** From now on masks this text, and every value of the name. */
    default void keepSecret(String name, String text) {
        throw new UnsupportedOperationException("these variables keep no secrets");
    }

    /** A fresh value for an expression such as {@code $randomInt(1, 6)}, or null when no source knows it. */
    @Nullable
    String dynamic(String expression);
}
