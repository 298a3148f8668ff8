package dev.errand.contract;

import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.path.NodePath;
import dev.errand.jsonschema.Occurrence;
import dev.errand.jsonschema.Part;
import dev.errand.support.JsonTrees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** {@code oneOf} or {@code anyOf} beside a discriminator. Its own rule holds, and the alternative named must fit. */
final class Discriminated extends ResponseKeyword {
    private final ApiDocument document;
    private final JsonNode discriminator;
    private final String property;
    private final List<Schema> alternatives;
    private @Nullable Choices choices;

    /** For each value the alternatives that it names, and those for any other value. */
    private record Choices(Map<String, List<Integer>> named, List<Integer> otherwise) {}

    Discriminated(Occurrence keyword, ApiDocument document) {
        super(keyword);
        this.document = document;
        Schema schema = keyword.schema();
        discriminator = schema.getSchemaNode().path("discriminator");
        property = discriminator.path("propertyName").asString("");
        alternatives = IntStream.range(0, keyword.value().size())
                .mapToObj(i -> schema.getSchemaContext()
                        .newSchema(keyword.location().append(i), keyword.value().path(i), schema))
                .toList();
    }

    @Override
    public void preloadSchema() {
        alternatives.forEach(Schema::initializeValidators);
        choices = readChoices();
    }

    @Override
    public void validate(ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
        if (isReentered(context)) {
            return;
        }
        Choices known = choices == null ? readChoices() : choices;
        JsonNode value = node.path(property);
        List<Integer> chosen = known.named().getOrDefault(value.asString(""), known.otherwise());
        if (chosen.isEmpty() && !value.isMissingNode()) {
            String values = String.join(", ", known.named().keySet());
            report(
                    context,
                    at.append(property),
                    JsonTrees.brief(value) + " names no schema (documented: " + values + ")");
            return;
        }
        List<Integer> all = IntStream.range(0, alternatives.size()).boxed().toList();
        List<List<Error>> results =
                all.stream().map(i -> attempt(i, context, node, root, at)).toList();
        List<Integer> candidates = chosen.isEmpty() ? all : chosen;
        long fitting = results.stream().filter(List::isEmpty).count();
        if (candidates.stream().noneMatch(i -> results.get(i).isEmpty())) {
            candidates.forEach(i -> context.getErrors().addAll(results.get(i)));
        } else if (fitting > 1 && keyword.name().equals("oneOf")) {
            report(
                    context,
                    at,
                    "fits " + fitting + " alternatives of oneOf, which allows one even beside a discriminator");
        }
    }

    /** Alternatives often include, by {@code allOf}, the very schema that lists them. */
    private boolean isReentered(ExecutionContext context) {
        JsonNode own = keyword.schema().getSchemaNode();
        return describingSameValue(context).stream()
                .skip(1)
                .anyMatch(outer -> outer.getSchemaNode().equals(own));
    }

    private List<Error> attempt(int index, ExecutionContext context, JsonNode node, JsonNode root, NodePath at) {
        List<Error> outer = context.getErrors();
        context.setErrors(new ArrayList<>());
        context.evaluationPathAddLast(index);
        try {
            alternatives.get(index).validate(context, node, root, at);
            return context.getErrors();
        } finally {
            context.evaluationPathRemoveLast();
            context.setErrors(outer);
        }
    }

    private Choices readChoices() {
        Map<String, List<Integer>> named = new LinkedHashMap<>();
        List<Integer> nameless = new ArrayList<>();
        for (int i = 0; i < alternatives.size(); i++) {
            List<String> names = implicitNames(alternatives.get(i));
            for (String name : names) {
                named.computeIfAbsent(name, key -> new ArrayList<>()).add(i);
            }
            if (names.isEmpty()) {
                nameless.add(i);
            }
        }
        discriminator.path("mapping").forEachEntry((value, target) -> named.put(value, mappedTo(target.asString(""))));
        JsonNode fallback = discriminator.path("defaultMapping");
        return new Choices(named, fallback.isString() ? mappedTo(fallback.asString()) : nameless);
    }

    /** The name of the schema that it refers to, and the values that it fixes for the property. */
    private List<String> implicitNames(Schema alternative) {
        List<String> names = new ArrayList<>();
        String reference = alternative.getSchemaNode().path("$ref").asString("");
        if (!reference.isEmpty()) {
            names.add(reference.replaceAll(".*[/#]|\\.(json|ya?ml)$", ""));
        }
        property(alternative, property).forEach(schema -> {
            schema.path("enum").forEach(value -> names.add(value.asString("")));
            if (schema.has("const")) {
                names.add(schema.path("const").asString(""));
            }
        });
        return names.stream().distinct().toList();
    }

    /** The alternatives that are or include the target of a mapping; all of them if it is not listed. */
    private List<Integer> mappedTo(String target) {
        boolean isName =
                document.top().node().path("components").path("schemas").has(target);
        List<Integer> all = IntStream.range(0, alternatives.size()).boxed().toList();
        List<Integer> byText = all.stream()
                .filter(i -> reference(i).equals(target) || reference(i).endsWith("/schemas/" + target))
                .toList();
        if (!byText.isEmpty() || isName) {
            return byText.isEmpty() ? all : byText;
        }
        JsonNode schema = keyword.resolve(keyword.schema(), target).getSchemaNode();
        List<Integer> including = all.stream()
                .filter(i -> keyword
                        .parts(alternatives.get(i), alternatives.get(i).getSchemaNode())
                        .stream()
                        .map(Part::node)
                        .anyMatch(schema::equals))
                .toList();
        return including.isEmpty() ? all : including;
    }

    private String reference(int index) {
        return alternatives.get(index).getSchemaNode().path("$ref").asString("");
    }

    private static void report(ExecutionContext context, NodePath at, String problem) {
        context.addError(Error.builder()
                .keyword("discriminator")
                .instanceLocation(at)
                .messageSupplier(() -> problem)
                .build());
    }
}
