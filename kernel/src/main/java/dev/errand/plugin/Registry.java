package dev.errand.plugin;

import dev.errand.model.Request;
import java.util.function.Function;
import java.util.function.Predicate;

/** What an {@link Adapter} registers with. Valid during {@link Adapter#register} only. */
public interface Registry {
    /**
     * Provides a port under a name. The factory runs at most once per suite, on first use, on any thread. All lanes share
     * what it makes, so that must be thread-safe; if it is {@link AutoCloseable} it is closed when the run ends. Two of
     * one port and name stop errand, unless one comes through {@link #replace}.
     */
    <T> void provide(Class<T> port, String name, Function<Host, ? extends T> factory);

    /** As {@link #provide}, in place of what another adapter provides under that name. */
    <T> void replace(Class<T> port, String name, Function<Host, ? extends T> factory);

    /** As {@link #provide}, but it gives way to any other adapter that uses the name. */
    <T> void offer(Class<T> port, String name, Function<Host, ? extends T> factory);

    /**
     * Gives the requests that match to the named transport. Unclaimed requests go to the transport named as their kind.
     * Of several claims that match, the last wins. The test must be cheap and thread-safe: it is asked once for each
     * request of the run, and on a lane for each one that a script sends.
     */
    void claim(String transport, Predicate<Request> test);

    /** Describes a request kind. A transport of a kind that nobody describes is labelled with its name in capitals. */
    void kind(Kind kind);

    /** Declares a key that this adapter reads, for unknown-key warnings, type checks and the editor schema. */
    void key(FileKey key);

    /**
     * As {@link #key}, but it gives way, with the keys offered under it, to any other adapter that declares its path.
     * Act on the key only while {@link Host#keys()} contains it.
     */
    void offer(FileKey key);

    /** Adds an option to {@code errand run}. With the name of an existing one, it adds aliases and choices to that. */
    void option(Option option);
}
