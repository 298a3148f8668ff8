package dev.errand.cli.process;

import dev.errand.plugin.Canceller;

/** SIGINT or SIGTERM, and whether the process should wait for anything before it ends. */
public final class Interruption {
    private final Canceller canceller = new Canceller();
    private volatile boolean workToSave;

    public Canceller canceller() {
        return canceller;
    }

    /** From now on there are reports to finish or files to clean up. */
    public void beginWorkToSave() {
        workToSave = true;
    }

    public boolean hasWorkToSave() {
        return workToSave;
    }
}
