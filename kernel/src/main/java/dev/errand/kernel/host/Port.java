package dev.errand.kernel.host;

import static java.util.Objects.requireNonNull;

import dev.errand.plugin.Host;
import dev.errand.plugin.Lifetime;
import org.jspecify.annotations.Nullable;

/** One host's instance of a {@link Provision}, made on first use. */
final class Port {
    final String adapter;
    private final Provision provision;
    private volatile @Nullable Object instance;

    Port(Provision provision) {
        this.adapter = provision.adapter().id();
        this.provision = provision;
    }

    Object instance(Host host, Lifetime run) {
        Object made = instance;
        return made != null ? made : make(host, run);
    }

    private synchronized Object make(Host host, Lifetime run) {
        Object made = instance;
        if (made == null) {
            try {
                made = requireNonNull(provision.factory().apply(host), "its factory returned null");
            } catch (Throwable fault) {
                throw Faults.blame(adapter, fault);
            }
            if (made instanceof AutoCloseable resource) {
                run.onEnd(resource);
            }
            instance = made;
        }
        return made;
    }
}
