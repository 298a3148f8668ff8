package dev.errand.model;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/**
 * What an adapter throws when the user, a file or a server is at fault. The message is shown as it is, with no stack
 * trace: before the run it is the {@code error:} line, during a send it is the request's error. It must hold no
 * credential. Any other exception is reported as a fault of the adapter that threw it.
 */
@SuppressWarnings("serial")
public class Failure extends RuntimeException {
    private final @Nullable Problem problem;
    private Position place = Position.UNKNOWN;

    /** A failure that belongs to no place in a file. */
    public Failure(String message) {
        this(message, null);
    }

    /** A failure that keeps its cause for callers; users see the message alone. */
    public Failure(String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
        problem = null;
    }

    /** A failure at a place in a file. */
    public Failure(Problem problem) {
        super(problem.toString(), null, false, false);
        this.problem = problem;
    }

    /** The failure {@code what: reason}, with the reason in plain words. */
    public static Failure of(String what, IOException cause) {
        return new Failure(what + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "No such file or directory";
        }
        if (cause instanceof AccessDeniedException) {
            return "Permission denied";
        }
        String reason = cause instanceof FileSystemException file ? file.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Names the field at fault for reports, unless one is named already. The message stays as it is. */
    public Failure at(Position field) {
        if (place().line() == 0) {
            place = field;
        }
        return this;
    }

    /** That of its problem, else what {@link #at} named, else {@link Position#UNKNOWN}. */
    public Position place() {
        return problem != null && problem.position().line() > 0 ? problem.position() : place;
    }

    /** The failure with its place, which is {@link Position#UNKNOWN} when it has none. */
    public Problem problem() {
        return problem == null ? new Problem(Position.UNKNOWN, getMessage()) : problem;
    }
}
