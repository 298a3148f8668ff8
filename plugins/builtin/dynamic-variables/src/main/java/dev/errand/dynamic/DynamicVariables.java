package dev.errand.dynamic;

import dev.errand.load.VariableSource;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a name stands for. Those that take arguments or need arithmetic are cases of a switch, which costs nothing
 * until one is used; all others are lines of {@code patterns.properties}.
 */
final class DynamicVariables implements VariableSource {
    private static final String RANDOM = "random";

    private final Identifiers identifiers = new Identifiers();

    @Override
    public @Nullable String value(Query query) {
        try {
            Call call = Call.parse(query.expression().substring(1), query);
            String name = call.name();
            return call.checked(name.startsWith(RANDOM) ? random(name.substring(RANDOM.length()), call) : other(call));
        } catch (Undefined undefined) {
            return null;
        }
    }

    private @Nullable String other(Call call) {
        String value = identifiers.value(call);
        return value != null ? value : Dates.current(call);
    }

    /** The value for a lower-case name that follows {@code $random}, or null. */
    static @Nullable String random(String name, Call call) {
        String value = name.equals("uuid") ? Identifiers.uuid(call.random()) : Numbers.value(name, call);
        value = value != null ? value : Texts.value(name, call);
        value = value != null ? value : Dates.random(name, call);
        value = value != null ? value : CheckedNumbers.value(name, call);
        value = value != null ? value : Images.value(name, call);
        return value != null ? value : Patterns.expand(name, call);
    }
}
