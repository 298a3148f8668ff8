package dev.errand.jsonschema;

import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.keyword.AbstractKeywordValidator;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import tools.jackson.databind.JsonNode;

/** Preloads the schema of an {@code unevaluated…} keyword, as the library does for every other keyword. */
final class Unevaluated extends AbstractKeywordValidator {
    private final Occurrence keyword;
    private final KeywordValidator standard;

    Unevaluated(Occurrence keyword, KeywordValidator standard) {
        super(keyword.name(), keyword.value(), keyword.location());
        this.keyword = keyword;
        this.standard = standard;
    }

    @Override
    public void preloadSchema() {
        Schema around = keyword.schema();
        around.getSchemaContext()
                .newSchema(keyword.location(), keyword.value(), around)
                .initializeValidators();
    }

    @Override
    public void validate(ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
        standard.validate(context, node, root, at);
    }
}
