package dev.errand.cli;

/**
 * Keeps memory flat. Java 25's serial collector grows the old generation to its limit before it first collects it, so
 * every large body that outlived one young collection would stay.
 */
final class HeapKeeper implements Runnable {
    private static final long LOOK_EVERY_MS = 100;

    private HeapKeeper() {}

    static void start() {
        Thread keeper = new Thread(new HeapKeeper(), "errand-heap");
        keeper.setDaemon(true);
        keeper.start();
    }

    @Override
    public void run() {
        long initial = Runtime.getRuntime().totalMemory();
        long limit = initial;
        try {
            while (true) {
                Thread.sleep(LOOK_EVERY_MS);
                if (used() > limit) {
                    System.gc();
                    limit = Math.max(initial, initial / 2 + 2 * used());
                }
            }
        } catch (InterruptedException ignored) {
            // Nothing of errand's interrupts this thread.
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
