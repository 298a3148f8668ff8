package dev.errand.support.yaml;

import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.util.HexFormat;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import tools.jackson.core.JacksonException;

/** Puts the parser's complaints in one line, with advice for the mistakes that people make daily. */
public final class YamlErrors {
    private YamlErrors() {}

    /** A fault of the file's syntax or shape. */
    public static Problem invalid(Position position, String what, String hint) {
        return new Problem(position, "Invalid YAML: " + what, hint);
    }

    /** The parser's own message quotes the line, which may hold a credential, so only its reason is kept. */
    static Problem explain(JacksonException error, YamlTokens tokens, SourceText source) {
        if (error.getCause() instanceof ReaderException reader) {
            return forbiddenCharacter(reader.getCodePoint(), source);
        }
        if (error.getCause() instanceof MarkedYamlEngineException marked) {
            return explain(marked, tokens, source);
        }
        boolean badKey = String.valueOf(error.getOriginalMessage()).startsWith("Expected a property name");
        return withHint(tokens.position(), badKey ? "a key must be text" : error.getOriginalMessage(), source);
    }

    private static Problem explain(MarkedYamlEngineException error, YamlTokens tokens, SourceText source) {
        Position found = error.getProblemMark().map(tokens::at).orElse(tokens.position());
        Position start = error.getContextMark().map(tokens::at).orElse(found);
        String reason = error.getProblem();
        String context = String.valueOf(error.getContext());
        if (reason.contains("tag handle") || context.contains(" tag")) {
            return unknownTag(start);
        }
        if (context.endsWith("an alias") || context.endsWith("an anchor")) {
            return invalid(start, "this is no alias or anchor", "put text that starts with * or & in quotes");
        }
        // The parser notices these only further down.
        return withHint(isUnclosed(reason) || reason.contains("expected ':'") ? start : found, reason, source);
    }

    static Problem unknownTag(Position position) {
        return invalid(position, "unknown tag", "put text that starts with ! in quotes");
    }

    private static boolean isUnclosed(String reason) {
        return reason.contains("end of stream") || reason.contains("<stream end>");
    }

    private static Problem forbiddenCharacter(int codePoint, SourceText source) {
        Position position = source.position(Math.max(0, source.text().indexOf(codePoint)));
        String hint = codePoint == 0 ? "save the file as UTF-8" : "remove it, or escape it inside double quotes";
        return invalid(position, "the character " + name((char) codePoint) + " is not allowed", hint);
    }

    /** A character as messages name it. */
    public static String name(char character) {
        return "U+" + HexFormat.of().withUpperCase().toHexDigits(character);
    }

    private static Problem withHint(Position position, String reason, SourceText source) {
        String text = source.text();
        int offset = source.offset(position);
        int braces = text.startsWith("{{", offset - 1) ? offset - 1 : offset;
        if (text.startsWith("{{", braces)) {
            return invalid(
                    source.position(braces),
                    "{{ starts a map here, not a variable",
                    "put the whole value in quotes, as in url: \"{{base}}/users\"");
        }
        // One that follows a colon joins its line to the next, where the parser then stops.
        int noBreakSpace = text.indexOf(":\u00A0", source.offset(new Position("", position.line() - 1, 1))) + 1;
        if (noBreakSpace > 0 && source.position(noBreakSpace).line() <= position.line()) {
            return invalid(source.position(noBreakSpace), "a no-break space follows the colon", "type a plain space");
        }
        if (text.startsWith("\t", offset)) {
            return invalid(position, "a tab is not allowed here", "indent with spaces, not tabs");
        }
        if (text.startsWith("```", offset)) {
            return invalid(position, "this is a Markdown fence", "remove the lines that start with ```");
        }
        if (text.startsWith("<<<<<<<", offset)) {
            return invalid(position, "this marks a merge conflict", "resolve it");
        }
        if (reason.contains("cannot start any token")) {
            return invalid(position, "a value can't start with this character", "put the value in quotes");
        }
        return invalid(position, reason, hint(reason));
    }

    private static String hint(String reason) {
        if (reason.contains("mapping values are not allowed")) {
            return "check the indentation, or put a value that holds ': ' in quotes";
        }
        if (reason.contains("expected ':'")) {
            return "a key ends with a plain colon and a space";
        }
        if (reason.contains("escape")) {
            return "inside double quotes write a backslash twice, or use single quotes";
        }
        if (isUnclosed(reason)) {
            return "a quote or bracket is never closed";
        }
        return reason.contains("<block end>") ? "check the indentation and the quotes" : "";
    }
}
