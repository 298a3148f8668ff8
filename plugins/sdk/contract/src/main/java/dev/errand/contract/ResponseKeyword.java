package dev.errand.contract;

import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.keyword.AbstractKeywordValidator;
import dev.errand.jsonschema.Occurrence;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A keyword that OpenAPI reads in its own way. */
abstract class ResponseKeyword extends AbstractKeywordValidator {
    private static final Set<String> IN_PLACE =
            Set.of("$ref", "$dynamicRef", "$recursiveRef", "allOf", "anyOf", "oneOf", "dependentSchemas");
    private static final Set<String> CONDITIONAL = Set.of("if", "then", "else");

    final Occurrence keyword;

    ResponseKeyword(Occurrence keyword) {
        super(keyword.name(), keyword.value(), keyword.location());
        this.keyword = keyword;
    }

    /** The schema that is being applied, then those that led to it and describe the same value. */
    static List<Schema> describingSameValue(ExecutionContext context) {
        Iterator<Schema> schemas = context.getEvaluationSchema().descendingIterator();
        Iterator<Object> keywords = context.getEvaluationSchemaPath().descendingIterator();
        List<Schema> same = new ArrayList<>(List.of(schemas.next()));
        keywords.next();
        while (schemas.hasNext()) {
            Schema outer = schemas.next();
            String by = keywords.next().toString();
            JsonNode inner = same.get(same.size() - 1).getSchemaNode();
            if (!IN_PLACE.contains(by)
                    && !(CONDITIONAL.contains(by)
                            && !inner.equals(outer.getSchemaNode().get("if")))) {
                break;
            }
            same.add(outer);
        }
        return same;
    }

    /** Every schema that a schema, or what it includes, gives to one property. */
    final Stream<JsonNode> property(Schema schema, String name) {
        return keyword.parts(schema, schema.getSchemaNode()).stream()
                .flatMap(part -> keyword
                        .parts(part.base(), part.node().path("properties").path(name))
                        .stream())
                .map(part -> part.node());
    }
}
