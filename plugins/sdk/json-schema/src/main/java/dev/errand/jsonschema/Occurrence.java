package dev.errand.jsonschema;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.keyword.Keyword;
import com.networknt.schema.keyword.KeywordValidator;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** One keyword of one schema. References can be followed once its validator is preloaded, and no sooner. */
public final class Occurrence {
    private final Keyword keyword;
    private final JsonNode value;
    private final Schema schema;
    private final Resources resources;

    Occurrence(Keyword keyword, JsonNode value, Schema schema, Resources resources) {
        this.keyword = keyword;
        this.value = value;
        this.schema = schema;
        this.resources = resources;
    }

    /** The keyword. */
    public String name() {
        return keyword.getValue();
    }

    /** What the schema gives it. */
    public JsonNode value() {
        return value;
    }

    /** The schema that holds it. */
    public Schema schema() {
        return schema;
    }

    /** Where it stands. */
    public SchemaLocation location() {
        return schema.getSchemaLocation().append(name());
    }

    /** The standard's check of this keyword, as if it had the given value. */
    public KeywordValidator standard(JsonNode given) {
        return switch (name()) {
            case "$ref" -> new Reference(this, given.asString(), resources);
            case "$dynamicRef" -> new Reference.Dynamic(this, given.asString(), resources);
            case "unevaluatedItems", "unevaluatedProperties" -> new Unevaluated(this, as(keyword, given));
            default -> as(keyword, given);
        };
    }

    /** The check of another keyword in its place. */
    public KeywordValidator as(Keyword other, JsonNode given) {
        try {
            return other.newValidator(location(), given, schema, schema.getSchemaContext());
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new SchemaException(e);
        }
    }

    /** What a reference in any schema of these documents leads to. */
    public Schema resolve(Schema from, String reference) {
        return resources.resolve(from, reference);
    }

    /** A schema within another, and all that it includes by {@code $ref} and {@code allOf}. */
    public List<Part> parts(Schema around, JsonNode inner) {
        return resources.parts(around, inner);
    }
}
