package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import dev.errand.support.JsonTrees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Edits JSON as people type it into a body, with comments and bare variables, and keeps its layout. */
final class JsonText {
    /** A string, a comment, a variable, a number or a mark. */
    private static final Pattern TOKEN = Pattern.compile(
            "\"(?:[^\"\\\\]++|\\\\.)*+\"?|//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\\{\\{[^{}\"]*+}}|-?\\d[\\d.eE+-]*+|[{}\\[\\]:,]",
            Pattern.DOTALL);

    private record Container(boolean isList, String name) {}

    private JsonText() {}

    static String withoutComments(String json) {
        return TOKEN.matcher(json).replaceAll(token -> token.group().startsWith("/") ? "" : "$0");
    }

    /**
     * Passes each string and number, as typed, to {@code change} with the name of its field. The items of a list, and a
     * field called {@code value}, go by the name of what holds them.
     */
    static String mapValues(String json, BiFunction<String, String, String> change) {
        Deque<Container> open = new ArrayDeque<>();
        StringBuilder out = new StringBuilder();
        String name = "";
        boolean isKey = false;
        Matcher token = TOKEN.matcher(json);
        while (token.find()) {
            String text = token.group();
            Container inner = requireNonNullElse(open.peek(), new Container(true, ""));
            switch (text) {
                case "{", "[" -> {
                    open.push(new Container(text.equals("["), name));
                    isKey = text.equals("{");
                }
                case "}", "]" -> open.poll();
                case ":" -> isKey = false;
                case "," -> {
                    isKey = !inner.isList();
                    name = inner.name();
                }
                default -> {
                    if (isKey && text.startsWith("\"")) {
                        name = text.equals("\"value\"") ? inner.name() : unquoted(text);
                    } else if (!isKey && !text.startsWith("/") && !text.startsWith("{")) {
                        text = change.apply(name, text);
                    }
                }
            }
            token.appendReplacement(out, Matcher.quoteReplacement(text));
        }
        return token.appendTail(out).toString();
    }

    /** What a string or a number says. */
    static String unquoted(String token) {
        try {
            return token.startsWith("\"")
                    ? JsonTrees.parse(token.getBytes(UTF_8)).asString()
                    : token;
        } catch (Failure malformed) {
            return token.replace("\"", "");
        }
    }

    /** JSON as people indent it, with a closing line feed. */
    static String pretty(JsonNode tree, boolean listsOnOneLine) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                .withArrayElementSpacing(listsOnOneLine ? Separators.Spacing.AFTER : Separators.Spacing.NONE)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(separators)
                .withObjectIndenter(lines)
                .withArrayIndenter(listsOnOneLine ? DefaultPrettyPrinter.NopIndenter.instance() : lines);
        return JsonMapper.shared().writer().with(printer).writeValueAsString(tree) + "\n";
    }
}
