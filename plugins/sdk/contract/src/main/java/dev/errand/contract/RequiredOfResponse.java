package dev.errand.contract;

import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import dev.errand.jsonschema.Occurrence;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** {@code required}, which asks for a write-only property of requests alone. */
final class RequiredOfResponse extends ResponseKeyword {
    private record Property(Schema schema, String name) {}

    private final Map<Property, Boolean> writeOnly = new ConcurrentHashMap<>();
    private final KeywordValidator standard;

    RequiredOfResponse(Occurrence keyword) {
        super(keyword);
        standard = keyword.standard(keyword.value());
    }

    @Override
    public void validate(ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
        List<Error> errors = context.getErrors();
        int before = errors.size();
        standard.validate(context, node, root, at);
        if (errors.size() > before) {
            List<Schema> schemas = describingSameValue(context);
            errors.subList(before, errors.size())
                    .removeIf(
                            missing -> schemas.stream().anyMatch(schema -> isWriteOnly(schema, missing.getProperty())));
        }
    }

    private boolean isWriteOnly(Schema schema, String name) {
        return writeOnly.computeIfAbsent(
                new Property(schema, name),
                key -> property(schema, name)
                        .anyMatch(part -> part.path("writeOnly").booleanValue(false)));
    }
}
