package dev.errand.jsonschema;

import com.networknt.schema.keyword.KeywordValidator;
import org.jspecify.annotations.Nullable;

/** How a format that embeds JSON Schema departs from it. Each default is the standard's. */
public interface Flavour {
    /** Plain JSON Schema. */
    Flavour STANDARD = new Flavour() {};

    /** The dialect to read a schema in, given its {@code $schema} or "". One that is not known counts as 2020-12. */
    default String dialect(String declared) {
        return declared;
    }

    /** What checks one keyword of one schema; null to ignore it. */
    default @Nullable KeywordValidator validator(Occurrence keyword) {
        return keyword.standard(keyword.value());
    }
}
