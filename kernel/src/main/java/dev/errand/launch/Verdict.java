package dev.errand.launch;

/** What a run or a command tells CI. */
public enum Verdict {
    PASSED(0),
    FAILED(1),
    /** It could not start, was stopped, or could not write a report. */
    INCOMPLETE(2);

    private final int exitCode;

    Verdict(int exitCode) {
        this.exitCode = exitCode;
    }

    public int exitCode() {
        return exitCode;
    }
}
