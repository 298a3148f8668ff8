package dev.errand.jsonpath;

import dev.errand.model.Failure;

/** A query that is not well-formed, or not well-typed. */
@SuppressWarnings("serial")
public final class InvalidPath extends Failure {
    private final int offset;
    private final String hint;

    InvalidPath(int offset, String hint) {
        super("The JSONPath is not valid at character " + (offset + 1) + ": " + hint);
        this.offset = offset;
        this.hint = hint;
    }

    /** The index of the mistake in the query's text. */
    public int offset() {
        return offset;
    }

    /** What would be right there. */
    public String hint() {
        return hint;
    }
}
