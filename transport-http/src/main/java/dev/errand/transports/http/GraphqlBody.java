package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.BodyEncoder;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.support.Json;
import dev.errand.transport.Send;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Builds the JSON body of a GraphQL query or mutation. */
final class GraphqlBody implements BodyEncoder {
    private final JsonFactory json = new JsonFactory();

    @Override
    public HttpRequest encode(HttpRequest request, Fields body, Send send) {
        Fields graphql = body.get("graphql");
        if (body.flag("asWritten", false)) {
            return Bodies.with(request, "application/json", asWritten(graphql).getBytes(UTF_8));
        }
        StringBuilder text = new StringBuilder("{\"query\":").append(Json.write(graphql.text("query")));
        String variables = graphql.text("variables").strip();
        if (!variables.isEmpty()) {
            check(variables);
            // As typed, so that long numbers keep their digits.
            text.append(",\"variables\":").append(variables);
        }
        String operation = graphql.text("operationName").strip();
        if (!operation.isEmpty()) {
            text.append(",\"operationName\":").append(Json.write(operation));
        }
        return Bodies.with(
                request, "application/json", text.append('}').toString().getBytes(UTF_8));
    }

    /** Just the members that are there, in their order, with the variables unchecked. */
    private static String asWritten(Fields graphql) {
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (String key : graphql.node().entries().keySet()) {
            String value = key.equals("variables")
                    ? graphql.text(key)
                    : Json.write(graphql.has(key) ? graphql.text(key) : Json.NULL);
            members.add(Json.write(key) + ":" + value);
        }
        return members.toString();
    }

    private void check(String variables) {
        String fault = fault(variables);
        if (fault != null && fault(placeholdersAsNull(variables)) != null) {
            throw new Failure("GraphQL variables are not valid JSON: " + fault);
        }
    }

    /** Only the place is given: the parser's own message quotes the text, which may hold a secret. */
    private @Nullable String fault(String text) {
        try (JsonParser parser = json.createParser(ObjectReadContext.empty(), text)) {
            parser.nextToken();
            parser.skipChildren();
            return parser.nextToken() == null ? null : "more text follows the value";
        } catch (JacksonException e) {
            if (e.getLocation() == null || e.getLocation().getLineNr() < 1) {
                return e.getOriginalMessage();
            }
            return "syntax error at line " + e.getLocation().getLineNr() + ", column "
                    + e.getLocation().getColumnNr();
        }
    }

    private static String placeholdersAsNull(String text) {
        StringBuilder replaced = new StringBuilder();
        int from = 0;
        for (int open = text.indexOf("{{"); open >= 0; open = text.indexOf("{{", from)) {
            int close = text.indexOf("}}", open);
            if (close < 0) {
                break;
            }
            replaced.append(text, from, open).append("null");
            from = close + 2;
        }
        return replaced.append(text, from, text.length()).toString();
    }
}
