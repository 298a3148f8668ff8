package dev.errand.jsonschema;

import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.DialectRegistry;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.AbstractKeywordValidator;
import com.networknt.schema.keyword.Keyword;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The drafts of JSON Schema, with each keyword passed through a flavour. */
final class Drafts implements DialectRegistry {
    private static final Set<String> NOTES =
            Set.of("contentEncoding", "contentMediaType", "contentSchema", "default", "examples");
    private static final Set<String> STORES = Set.of("$defs", "definitions");

    private final Map<Dialect, Dialect> flavoured = new ConcurrentHashMap<>();
    private final Flavour flavour;
    private final Resources resources;

    Drafts(Flavour flavour, Resources resources) {
        this.flavour = flavour;
        this.resources = resources;
    }

    @Override
    public Dialect getDialect(String declared, SchemaRegistry registry) {
        Dialect standard =
                switch (flavour.dialect(declared).replaceAll("^https?://json-schema\\.org/|/schema#?$", "")) {
                    case "draft-04" -> Dialects.getDraft4();
                    case "draft-06" -> Dialects.getDraft6();
                    case "draft-07" -> Dialects.getDraft7();
                    case "draft/2019-09" -> Dialects.getDraft201909();
                    default -> Dialects.getDraft202012();
                };
        return flavoured.computeIfAbsent(standard, this::withFlavour);
    }

    private Dialect withFlavour(Dialect standard) {
        return Dialect.builder(standard)
                .keywords(standard.getKeywords().values().stream()
                        .filter(keyword -> !keyword.getValue().equals("format"))
                        .map(Flavoured::new)
                        .toList())
                .unknownKeywordFactory((name, context) -> null)
                .build();
    }

    private final class Flavoured implements Keyword {
        private final Keyword standard;

        Flavoured(Keyword standard) {
            this.standard = standard;
        }

        @Override
        public String getValue() {
            return standard.getValue();
        }

        @Override
        public @Nullable KeywordValidator newValidator(
                SchemaLocation location, JsonNode value, Schema schema, SchemaContext context) {
            // What a file stores at its top is compiled when something refers to it.
            if (NOTES.contains(getValue()) || (STORES.contains(getValue()) && schema.getParentSchema() == null)) {
                return null;
            }
            Occurrence keyword = new Occurrence(standard, value, schema, resources);
            try {
                return flavour.validator(keyword);
            } catch (RuntimeException e) {
                return new Broken(keyword, e);
            }
        }
    }

    /** Fails only the schemas that reach it. The top of a file need not be a schema at all. */
    private static final class Broken extends AbstractKeywordValidator {
        private final Failure failure;

        Broken(Occurrence keyword, RuntimeException cause) {
            super(keyword.name(), keyword.value(), keyword.location());
            failure = cause instanceof Failure own
                    ? own
                    : new Failure(
                            "The schema is not valid at #" + keyword.location().getFragment() + ": '" + keyword.name()
                                    + "' can't be " + JsonTrees.brief(keyword.value()),
                            cause);
        }

        @Override
        public void preloadSchema() {
            throw failure;
        }

        @Override
        public void validate(ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
            throw failure;
        }
    }
}
