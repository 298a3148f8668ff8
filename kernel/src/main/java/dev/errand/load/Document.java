package dev.errand.load;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.model.Value;
import java.util.List;
import java.util.Map;

/** A file of a suite that another adapter gives its meaning, read as the suite's own files are. Experimental. */
public interface Document {
    /** From the folder that was asked for, with slashes. */
    String path();

    Position place();

    /** {@link Node#MISSING} when it cannot be read. */
    Node root();

    /** Why it cannot be read. */
    List<Problem> errors();

    List<Problem> warnings();

    /** The script in one of its scalars, which knows its places in the file. */
    Script script(Node scalar);

    /** The rows of the data file that one of its scalars names, or a {@link Failure} at that place. */
    List<Map<String, Value>> rows(Node dataFile);
}
