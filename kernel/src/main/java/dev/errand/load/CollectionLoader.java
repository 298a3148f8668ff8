package dev.errand.load;

import dev.errand.model.Failure;
import dev.errand.model.Request;
import dev.errand.model.Variables;

/**
 * Reads one collection format. Provide it under the format's name. The loader that fits best is called in the order of
 * the methods here, on the main thread. A {@link Failure} stops errand with exit code 2.
 */
public interface CollectionLoader {
    /** How well a path fits a loader, worst first. */
    enum Fit {
        NO,
        /** Not this format, but this loader has the best message for it. */
        FALLBACK,
        YES
    }

    /** Judges the path from a quick look. */
    Fit fit(LoadContext context);

    /** Turns this loader's own options into errand's, before any is read. They hold for its own suite, but for the reports. */
    default void translate(OptionEditor options) {}

    /** Reads every request. One that cannot be read is returned with its {@link Request#problem() problem}. */
    Suite load(LoadContext context);

    /** Reads the variables that the run starts with, as {@code --env} and the loader's own options choose them. */
    StartingVariables variables(LoadContext context);

    /** Called after the reports of a run, even a stopped one, with the variables as its units and its tear-down left them. */
    default void finish(LoadContext context, Variables variables) {}
}
