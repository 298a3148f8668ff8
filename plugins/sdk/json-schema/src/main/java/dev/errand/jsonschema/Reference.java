package dev.errand.jsonschema;

import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.keyword.AbstractKeywordValidator;
import com.networknt.schema.keyword.KeywordType;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** A {@code $ref}, whose target may lie in a file that is yet to be read. */
class Reference extends AbstractKeywordValidator {
    final Occurrence keyword;
    final String text;
    private final Resources resources;
    private volatile @Nullable Schema target;

    Reference(Occurrence keyword, String text, Resources resources) {
        super(keyword.name(), keyword.value(), keyword.location());
        this.keyword = keyword;
        this.text = text;
        this.resources = resources;
    }

    final Schema target() {
        Schema found = target;
        if (found == null) {
            found = keyword.resolve(keyword.schema(), text);
            target = found;
        }
        return found;
    }

    @Override
    public void preloadSchema() {
        resources.reached(target());
    }

    @Override
    public void validate(ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
        target().validate(context, node, root, at);
    }

    /** A {@code $dynamicRef}, which is a plain reference unless it lands on a dynamic anchor. */
    static final class Dynamic extends Reference {
        Dynamic(Occurrence keyword, String text, Resources resources) {
            super(keyword, text, resources);
        }

        @Override
        public void validate(ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
            String anchor =
                    "#" + target().getSchemaNode().path("$dynamicAnchor").stringValue("#");
            if (text.endsWith(anchor)) {
                // Given a relative address, the library would overlook an $id beside it.
                String address = target().getSchemaLocation().getAbsoluteIri() + anchor;
                KeywordValidator dynamic = keyword.as(KeywordType.DYNAMIC_REF, StringNode.valueOf(address));
                dynamic.validate(context, node, root, at);
            } else {
                super.validate(context, node, root, at);
            }
        }
    }
}
