package dev.errand.authoring;

import static java.util.stream.Collectors.joining;

import dev.errand.contract.ApiDocument;
import dev.errand.contract.Operation;
import dev.errand.jsonschema.Spot;
import dev.errand.model.CredentialNames;
import dev.errand.model.Failure;
import dev.errand.support.Percent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Fills in the request of one operation: its URL, parameters, body and check. */
final class ApiRequest {
    private static final Pattern TEMPLATE = Pattern.compile("\\{([^{}/]++)}");
    private static final Set<String> IMPLIED_HEADERS = Set.of("accept", "content-type", "authorization");
    private static final Map<String, String> DELIMITERS =
            Map.of("ssv", "%20", "spaceDelimited", "%20", "pipes", "%7C", "pipeDelimited", "%7C", "tsv", "%09");

    private final Map<List<String>, Spot> parameters = new LinkedHashMap<>();
    private final List<String> query = new ArrayList<>();
    private final Draft draft;
    private final Operation operation;
    private final ApiDocument document;
    private final Item request;

    ApiRequest(Draft draft, Operation operation, Item request) {
        this.draft = draft;
        this.operation = operation;
        this.request = request;
        document = operation.document();
    }

    void fill(String base) {
        if (!operation.method().equals("GET")) {
            request.fields.put("method", operation.method());
        }
        for (Spot owner : List.of(operation.item(), operation.spot())) {
            for (int i = 0; i < owner.node().path("parameters").size(); i++) {
                Spot written = owner.get("parameters").get(i);
                attempt(() -> {
                    Spot parameter = document.follow(written);
                    parameters.put(List.of(text(parameter, "in"), text(parameter, "name")), parameter);
                });
            }
        }
        String path = path();
        parameters.values().forEach(parameter -> attempt(() -> add(parameter)));
        request.fields.put("url", Urls.withQuery(base + path, String.join("&", query)));
        attempt(() -> body().fromContent(
                        document.follow(operation.spot().get("requestBody")).get("content")));
        attempt(this::addCheck);
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Failure broken) {
            draft.note(request, "A part is left out. " + broken.getMessage());
        }
    }

    private ApiBody body() {
        return new ApiBody(draft, document, request);
    }

    private String path() {
        StringJoiner path = new StringJoiner("/");
        for (String segment : operation.path().split("#", 2)[0].split("/", -1)) {
            Matcher template = TEMPLATE.matcher(segment);
            if (template.matches()) {
                request.addRow("pathParams", template.group(1), pathValue(template.group(1), UnaryOperator.identity()));
                path.add(":" + template.group(1));
            } else {
                path.add(template.replaceAll(
                        part -> Matcher.quoteReplacement(pathValue(part.group(1), Percent::strict))));
            }
        }
        return path.toString();
    }

    /** Without a value in the document it is a variable, so that one {@code --var owner=me} serves every request. */
    private String pathValue(String name, UnaryOperator<String> encoding) {
        Spot parameter = parameters.get(List.of("path", name));
        String made = "";
        if (parameter != null) {
            try {
                made = joined(value(parameter), ",", UnaryOperator.identity());
                if (!made.isEmpty() && isStated(parameter)) {
                    return encoding.apply(made);
                }
            } catch (Failure broken) {
                draft.note(request, "A part is left out. " + broken.getMessage());
            }
        }
        return VariableNames.reference(draft.variables.placeholder(name, made.isEmpty() ? Samples.TEXT : made));
    }

    private void add(Spot parameter) {
        String name = text(parameter, "name");
        boolean wanted = parameter.node().path("required").asBoolean(false)
                || !Samples.example(document, parameter).isMissingNode();
        switch (text(parameter, "in")) {
            case "query" -> {
                if (wanted) {
                    addQuery(name, parameter);
                } else {
                    request.addRow(
                            "disabledParams",
                            name,
                            CredentialNames.matches(name)
                                    ? ""
                                    : joined(value(parameter), ",", UnaryOperator.identity()));
                }
            }
            case "header" -> {
                if (wanted && !IMPLIED_HEADERS.contains(name.toLowerCase(Locale.ROOT))) {
                    request.addRow("headers", name, joined(value(parameter), ",", UnaryOperator.identity()));
                }
            }
            case "cookie" -> {
                if (wanted) {
                    ApiSecurity.addCookie(request, name, draft.variables.secret(name, ""));
                }
            }
            case "body" -> body().from(ApiBody.preferred(consumed()).orElse("application/json"), parameter);
            case "formData" -> body().addField(isMultipart(), name, value(parameter), ApiBody.isFile(parameter.node()));
            case "path" -> {}
            default -> draft.note(request, "A parameter in '" + text(parameter, "in") + "' is left out");
        }
    }

    private void addQuery(String name, Spot parameter) {
        JsonNode value = value(parameter);
        String style = document.isSwagger()
                ? text(parameter, "collectionFormat")
                : parameter.node().path("style").asString("form");
        boolean explode = parameter.node().path("explode").asBoolean(style.matches("form|multi|deepObject"));
        if (parameter.node().has("content") || !value.isContainer()) {
            addPair(name, value);
        } else if (!explode) {
            query.add(Percent.strict(name) + "=" + joined(value, DELIMITERS.getOrDefault(style, ","), Percent::strict));
        } else if (value.isArray()) {
            value.forEach(item -> addPair(name, item));
        } else {
            value.forEachEntry((key, item) -> addPair(style.equals("deepObject") ? name + "[" + key + "]" : key, item));
        }
    }

    private void addPair(String name, JsonNode value) {
        query.add(Percent.strict(name) + "=" + Percent.strict(ApiBody.text(value)));
    }

    private static String joined(JsonNode value, String delimiter, UnaryOperator<String> encoding) {
        Stream<String> parts = value.isObject()
                ? value.propertyStream().flatMap(field -> Stream.of(field.getKey(), ApiBody.text(field.getValue())))
                : (value.isArray() ? value.valueStream() : Stream.of(value)).map(ApiBody::text);
        return parts.map(encoding).collect(joining(delimiter));
    }

    private JsonNode value(Spot parameter) {
        JsonNode example = Samples.example(document, owner(parameter));
        return example.isMissingNode() ? Samples.of(document, schema(parameter)) : example;
    }

    private boolean isStated(Spot parameter) {
        return !Samples.example(document, owner(parameter)).isMissingNode()
                || !Samples.stated(document.follow(schema(parameter)).node()).isMissingNode();
    }

    private static Spot owner(Spot parameter) {
        return parameter.node().path("content").propertyNames().stream()
                .findFirst()
                .map(parameter.get("content")::get)
                .orElse(parameter);
    }

    /** In Swagger 2 a parameter is its own schema. */
    private static Spot schema(Spot parameter) {
        return owner(parameter).node().has("schema") ? owner(parameter).get("schema") : parameter;
    }

    private List<String> consumed() {
        JsonNode own = operation.spot().node().path("consumes");
        return (own.isArray() ? own : document.top().node().path("consumes"))
                .valueStream()
                .map(type -> type.asString(""))
                .toList();
    }

    private boolean isMultipart() {
        return parameters.values().stream().anyMatch(parameter -> ApiBody.isFile(parameter.node()))
                || (!consumed().contains(RecordedCall.FORM) && consumed().contains("multipart/form-data"));
    }

    private void addCheck() {
        List<String> statuses = operation.statuses();
        List<String> expected = statuses.stream()
                .filter(status -> status.matches("(?i)2(\\d\\d|XX)"))
                .sorted()
                .toList();
        if (expected.isEmpty()) {
            expected = statuses.stream()
                    .filter(status -> status.matches("30[12378]"))
                    .sorted()
                    .toList();
            if (!expected.isEmpty()) {
                request.settings().put("followRedirects", false);
            }
        }
        ObjectNode check = request.addStatusCheck();
        if (expected.isEmpty() || !expected.stream().allMatch(status -> status.matches("\\d+"))) {
            check.put("op", "less").put("value", 300);
        } else if (expected.size() == 1) {
            check.put("value", Integer.parseInt(expected.get(0)));
        } else {
            ArrayNode codes = check.put("op", "in").putArray("value");
            expected.forEach(status -> codes.add(Integer.parseInt(status)));
        }
    }

    private static String text(Spot owner, String key) {
        return owner.node().path(key).asString("");
    }
}
