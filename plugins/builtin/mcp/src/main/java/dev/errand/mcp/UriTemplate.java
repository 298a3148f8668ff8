package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import dev.errand.support.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** RFC 6570, to level 4. Braces that hold no expression, such as an undefined {@code {{variable}}}, stay as they are. */
final class UriTemplate {
    /** Beyond the RFC, a name may have hyphens and letters of any script, as the names in servers' templates do. */
    private static final Pattern VARIABLE = Pattern.compile("([\\p{L}\\p{N}_%.-]++)(?::([1-9]\\d{0,3})|(\\*))?");

    private static final Pattern EXPRESSION = Pattern.compile(
            "\\{\\{[^{}]*+}}|\\{(?<operator>[+#./;?&]?+)(?<names>" + VARIABLE + "(?:, ?" + VARIABLE + ")*+)}");

    private static final Pattern NOT_UNRESERVED = Pattern.compile("[^\\w.~-]++");
    private static final Pattern NOT_IN_URI = Pattern.compile("[^\\w.~:/?#\\[\\]@!$&'()*+,;=%-]++|%(?!\\p{XDigit}{2})");

    /** A column of the table in the RFC's appendix A. */
    private record Operator(String first, String separator, boolean named, String ifEmpty, Pattern escaped) {
        static Operator of(String sign) {
            return switch (sign) {
                case "" -> new Operator("", ",", false, "", NOT_UNRESERVED);
                case "+" -> new Operator("", ",", false, "", NOT_IN_URI);
                case "#" -> new Operator("#", ",", false, "", NOT_IN_URI);
                case ";" -> new Operator(";", ";", true, "", NOT_UNRESERVED);
                case "?", "&" -> new Operator(sign, "&", true, "=", NOT_UNRESERVED);
                default -> new Operator(sign, sign, false, "", NOT_UNRESERVED);
            };
        }

        String encode(String text) {
            return escaped.matcher(text).replaceAll(run -> Percent.strict(run.group()));
        }

        String item(String name, String encoded) {
            return named ? name + (encoded.isEmpty() ? ifEmpty : "=" + encoded) : encoded;
        }
    }

    private UriTemplate() {}

    /** Tells {@code absent} of each name that leaves a hole in the URI, rather than an optional part out. */
    static String expand(String template, JsonNode values, Consumer<String> absent) {
        Matcher expression = EXPRESSION.matcher(template);
        return expression.replaceAll(match -> Matcher.quoteReplacement(
                expression.group("names") == null
                        ? match.group()
                        : expand(
                                Operator.of(expression.group("operator")), expression.group("names"), values, absent)));
    }

    private static String expand(Operator operator, String names, JsonNode values, Consumer<String> absent) {
        List<String> items = new ArrayList<>();
        for (Matcher variable = VARIABLE.matcher(names); variable.find(); ) {
            String name = variable.group(1);
            JsonNode value = values.path(name);
            if (value.isContainer()) {
                if (variable.group(2) != null) {
                    throw new Failure(
                            "{" + variable.group() + "} in the resource URI cannot shorten a list or an object");
                }
                items.addAll(members(operator, name, value, variable.group(3) != null));
            } else if (values.hasNonNull(name)) {
                items.add(operator.item(name, operator.encode(prefix(JsonTrees.text(value), variable.group(2)))));
            } else if (operator.first().isEmpty()) {
                absent.accept(name);
            }
        }
        return items.isEmpty() ? "" : operator.first() + String.join(operator.separator(), items);
    }

    private static List<String> members(Operator operator, String name, JsonNode value, boolean exploded) {
        List<String> members = new ArrayList<>();
        if (value.isArray()) {
            value.valueStream()
                    .filter(member -> !member.isNull())
                    .map(member -> operator.encode(JsonTrees.text(member)))
                    .forEach(text -> members.add(exploded ? operator.item(name, text) : text));
        }
        value.propertyStream().filter(member -> !member.getValue().isNull()).forEach(member -> {
            String key = operator.encode(member.getKey());
            String text = operator.encode(JsonTrees.text(member.getValue()));
            members.add(exploded && operator.named() ? operator.item(key, text) : key + (exploded ? "=" : ",") + text);
        });
        return exploded || members.isEmpty() ? members : List.of(operator.item(name, String.join(",", members)));
    }

    private static String prefix(String text, @Nullable String length) {
        int all = text.codePointCount(0, text.length());
        return length == null
                ? text
                : text.substring(0, text.offsetByCodePoints(0, Math.min(all, Integer.parseInt(length))));
    }
}
