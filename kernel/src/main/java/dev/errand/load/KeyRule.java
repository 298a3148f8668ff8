package dev.errand.load;

import dev.errand.model.Node;
import dev.errand.model.Problem;
import java.util.List;

/**
 * Refuses what a key's declared type cannot rule out. Provide it under the name of a top-level key of request, folder or
 * root files. It is made only when a file has that key, and is called on any thread while files load. Experimental.
 */
public interface KeyRule {
    /** What makes the file unreadable, given the key's value. */
    List<Problem> problems(Node value);
}
