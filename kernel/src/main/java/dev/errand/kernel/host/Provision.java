package dev.errand.kernel.host;

import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import java.util.function.Function;

/** One port as an adapter provides it. */
record Provision(Adapter adapter, Class<?> port, String name, Strength strength, Function<Host, ?> factory) {
    /** Which of several with one name is used, weakest first. */
    enum Strength {
        OFFERED,
        PROVIDED,
        REPLACING
    }

    @Override
    public String toString() {
        return port.getSimpleName() + " '" + name + "'";
    }
}
