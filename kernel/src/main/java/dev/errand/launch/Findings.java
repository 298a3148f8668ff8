package dev.errand.launch;

import dev.errand.model.Problem;
import java.util.List;

/** What a check found. */
public final class Findings {
    private final List<Problem> problems;
    private final int requests;

    Findings(List<Problem> problems, int requests) {
        this.problems = List.copyOf(problems);
        this.requests = requests;
    }

    /** By file, line and column. */
    public List<Problem> problems() {
        return problems;
    }

    /** How many requests were read. */
    public int requests() {
        return requests;
    }
}
