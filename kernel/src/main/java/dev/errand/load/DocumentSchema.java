package dev.errand.load;

import java.util.Map;

/** Tells editors the keys of a kind of {@link Document}. Provide it under that kind's name. Experimental. */
public interface DocumentSchema {
    /** A JSON Schema, as maps, lists, texts, numbers and flags. */
    Map<String, Object> schema();
}
