package dev.errand.jsonschema;

import static java.util.Objects.requireNonNullElse;

import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.ValidationLimitExceededException;
import com.networknt.schema.path.NodePath;
import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.StringNode;

/** A compiled schema, which words the problems of a value. Thread-safe. */
public final class JsonSchema {
    /** Nested alternatives can make the work exponential; an honest schema stays far below this. */
    private static final long BASE_STEPS = 1_000_000;

    private static final long STEPS_PER_VALUE = 2_000;
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_$@-]+");

    private final Schema schema;
    private final List<JsonNode> parts;

    JsonSchema(Schema schema, Resources resources) {
        this.schema = schema;
        parts = resources.parts(schema, schema.getSchemaNode()).stream()
                .map(Part::node)
                .toList();
    }

    /** The first value of a keyword in it or in what it includes by {@code $ref} and {@code allOf}; else missing. */
    public JsonNode declared(String keyword) {
        return parts.stream()
                .filter(part -> part.has(keyword))
                .map(part -> part.path(keyword))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    /**
     * Each way in which the value does not fit, with its path. It is a {@link Failure} if no verdict can be reached.
     *
     * @param path the value's own path, such as {@code $}
     */
    public List<String> problems(JsonNode value, String path) {
        long steps = BASE_STEPS + STEPS_PER_VALUE * count(value);
        Consumer<ExecutionContext> limit =
                context -> context.executionConfig(config -> config.maxEvaluationSteps(steps));
        return guarded(() -> schema.validate(value, limit)).stream()
                .map(error -> describe(error, path + steps(error.getInstanceLocation())))
                .distinct()
                .toList();
    }

    private static long count(JsonNode value) {
        long count = 1;
        for (JsonNode inner : value) {
            count += count(inner);
        }
        return count;
    }

    static <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (SchemaException e) {
            throw new Failure(
                    "The schema is not valid: "
                            + String.valueOf(e.getMessage()).replaceAll("file:\\S*/(?=[^/#]*#)", ""),
                    e);
        } catch (ValidationLimitExceededException e) {
            throw new Failure("The schema takes too long to check: it nests too many alternatives", e);
        } catch (StackOverflowError e) {
            throw new Failure("The schema can't be checked: it refers to itself without end, or goes too deep", e);
        }
    }

    private static String describe(Error error, String at) {
        return switch (requireNonNullElse(error.getKeyword(), "")) {
            case "required" -> "`" + at + "` is missing the required field `" + error.getProperty() + "`";
            case "additionalProperties", "unevaluatedProperties" ->
                "`" + at + step(error.getProperty()) + "` is not in the spec";
            case "enum" ->
                "`" + at + "`: " + JsonTrees.brief(error.getInstanceNode()) + " is not one of the documented values";
            default -> "`" + at + "`: " + error.getMessage();
        };
    }

    private static String steps(NodePath location) {
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < location.getNameCount(); i++) {
            path.append(step(location.getElement(i)));
        }
        return path.toString();
    }

    private static String step(Object element) {
        if (element instanceof String name) {
            return PLAIN_NAME.matcher(name).matches()
                    ? "." + name
                    : "[" + JsonTrees.brief(StringNode.valueOf(name)) + "]";
        }
        return "[" + element + "]";
    }
}
