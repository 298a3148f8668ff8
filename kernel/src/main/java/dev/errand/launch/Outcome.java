package dev.errand.launch;

import dev.errand.report.Summary;
import java.util.List;

/** How a run, or a merge of saved runs, ended. */
public final class Outcome {
    private final Summary summary;
    private final List<String> errors;
    private final boolean failuresPass;

    Outcome(Summary summary, List<String> errors, boolean failuresPass) {
        this.summary = summary;
        this.errors = List.copyOf(errors);
        this.failuresPass = failuresPass;
    }

    public Summary summary() {
        return summary;
    }

    /** Why a report or an export was not written, or a listener failed. Nobody has shown these yet. */
    public List<String> errors() {
        return errors;
    }

    public Verdict verdict() {
        if (summary.stopped() || !errors.isEmpty()) {
            return Verdict.INCOMPLETE;
        }
        return failuresPass || (summary.passed() && !summary.bailed()) ? Verdict.PASSED : Verdict.FAILED;
    }
}
