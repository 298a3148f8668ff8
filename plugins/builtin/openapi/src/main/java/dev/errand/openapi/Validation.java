package dev.errand.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.ValidationLimitExceededException;
import com.networknt.schema.path.NodePath;
import dev.errand.model.Failure;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Validates bodies against one document's schemas, and words the problems. Thread-safe. */
final class Validation {
    /** Nested alternatives can make the work exponential; an honest schema stays far below this. */
    private static final long BASE_STEPS = 1_000_000;

    private static final long STEPS_PER_CHARACTER = 200;
    private static final int QUOTED_CHARACTERS = 60;
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_$@-]+");

    private final Translation translation;
    private final SchemaRegistry registry;

    Validation(Translation translation) {
        this.translation = translation;
        SchemaRegistryConfig config = SchemaRegistryConfig.builder()
                .locale(Locale.ENGLISH)
                .preloadSchema(false)
                .regularExpressionFactory(BoundedPattern::new)
                .build();
        registry = SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12,
                builder -> builder.schemaRegistryConfig(config).schemas(translation::source));
    }

    Schema compile(Spot schema) {
        return guarded(() -> registry.getSchema(SchemaLocation.of(translation.add(schema))));
    }

    List<String> problems(Spot schema, String body) {
        Schema compiled = compile(schema);
        JsonNode value;
        try {
            value = Json.parse(body.getBytes(UTF_8));
        } catch (Failure e) {
            return List.of("The body is not valid JSON (" + e.getMessage() + ")");
        }
        if (value.isMissingNode()) {
            return List.of("The body is empty, but the spec documents one");
        }
        long steps = BASE_STEPS + STEPS_PER_CHARACTER * body.length();
        Consumer<ExecutionContext> limit =
                context -> context.executionConfig(config -> config.maxEvaluationSteps(steps));
        return guarded(() -> compiled.validate(value, limit)).stream()
                .map(Validation::describe)
                .distinct()
                .toList();
    }

    private static <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (SchemaException e) {
            throw new Failure("The spec's schema is not valid: " + e.getMessage(), e);
        } catch (ValidationLimitExceededException e) {
            throw new Failure("The spec's schema takes too long to check: it nests too many alternatives", e);
        } catch (StackOverflowError e) {
            throw new Failure(
                    "The spec's schema can't be checked: it refers to itself without end, or goes too deep", e);
        }
    }

    private static String describe(Error error) {
        String at = path(error.getInstanceLocation());
        return switch (requireNonNullElse(error.getKeyword(), "")) {
            case "required" -> "`" + at + "` is missing the required field `" + error.getProperty() + "`";
            case "additionalProperties", "unevaluatedProperties" ->
                "`" + at + step(error.getProperty()) + "` is not in the spec";
            case "enum" -> "`" + at + "`: " + brief(error.getInstanceNode()) + " is not one of the documented values";
            default -> "`" + at + "`: " + error.getMessage();
        };
    }

    private static String path(NodePath location) {
        StringBuilder path = new StringBuilder("$");
        for (int i = 0; i < location.getNameCount(); i++) {
            path.append(step(location.getElement(i)));
        }
        return path.toString();
    }

    private static String step(Object element) {
        if (element instanceof String name) {
            return PLAIN_NAME.matcher(name).matches()
                    ? "." + name
                    : "[" + brief(JsonNodeFactory.instance.stringNode(name)) + "]";
        }
        return "[" + element + "]";
    }

    /** The start of a value, as JSON. */
    static String brief(JsonNode value) {
        String json = value.toString();
        return json.codePointCount(0, json.length()) <= QUOTED_CHARACTERS
                ? json
                : json.substring(0, json.offsetByCodePoints(0, QUOTED_CHARACTERS)) + "…";
    }
}
