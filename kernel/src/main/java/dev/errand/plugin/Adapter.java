package dev.errand.plugin;

/**
 * The one thing that errand discovers in a plugin: a public class with a public constructor without parameters, named
 * in the jar's {@code META-INF/extensions.idx}.
 */
public interface Adapter {
    /** The version of this API, which a plugin's {@code Plugin-Requires} is checked against. */
    String API_VERSION = "1.1.0";

    /** A short name, unique among adapters, for messages and {@code errand plugins}. */
    String id();

    /**
     * Called once, on the main thread, before options are parsed. It must be cheap: no thread, socket or file. An
     * exception stops errand with exit code 2 and the plugin's name.
     */
    void register(Registry registry);
}
