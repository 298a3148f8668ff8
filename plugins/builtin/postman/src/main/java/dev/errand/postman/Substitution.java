package dev.errand.postman;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.support.JsonFile;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Postman's {@code {{name}}} syntax. A name is whatever holds no brace, spaces included. The whole text is gone over
 * again and again, so a name may be built from other variables.
 */
final class Substitution {
    static final int MAX_PASSES = 19;
    static final int MAX_GROWTH = 16 << 20;

    private Substitution() {}

    static String expand(String template, Variables variables, Consumer<String> undefined) {
        String text = template;
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            String next = pass(text, variables, (long) template.length() + MAX_GROWTH);
            if (next == null) {
                break;
            }
            text = next;
        }
        for (int open = next(text, 0); open >= 0; open = next(text, open + 2)) {
            String name = text.substring(open + 2, text.indexOf('}', open));
            if (!name.isBlank() && name.indexOf('\n') < 0) {
                undefined.accept(name);
            }
        }
        return text;
    }

    /** Where the next reference starts, or -1. */
    static int next(String text, int from) {
        for (int open = text.indexOf("{{", from); open >= 0; open = text.indexOf("{{", open + 1)) {
            int end = open + 2;
            while (end < text.length() && text.charAt(end) != '{' && text.charAt(end) != '}') {
                end++;
            }
            if (text.startsWith("}}", end)) {
                return open;
            }
        }
        return -1;
    }

    /** Null when there was nothing to replace. */
    private static @Nullable String pass(String text, Variables variables, long longest) {
        StringBuilder out = null;
        int done = 0;
        for (int open = next(text, 0); open >= 0; open = next(text, open + 2)) {
            int close = text.indexOf('}', open);
            String name = text.substring(open + 2, close);
            String value = value(name, variables);
            if (value == null) {
                continue;
            }
            out = out == null ? new StringBuilder() : out;
            out.append(text, done, open).append(value);
            done = close + 2;
            if ((long) out.length() + text.length() - done > longest) {
                throw new Failure("Variables add more than " + (MAX_GROWTH >> 20)
                        + " MB to one field, the last being {{" + name + "}}. Does a variable contain itself?");
            }
        }
        return out == null ? null : out.append(text, done, text.length()).toString();
    }

    private static @Nullable String value(String name, Variables variables) {
        Value value = variables.get(name);
        if (value == null) {
            return variables.dynamic(name);
        }
        Node typed = value.typed() == null ? Node.MISSING : JsonFile.parse(value.typed());
        if (typed.type() == Node.Type.NULL
                && variables.get(Scope.LOCAL, name) == null
                && variables.get(Scope.DATA, name) != null) {
            // A null in a data file leaves the reference standing, where a null variable reads "null".
            return null;
        }
        return typed.type() == Node.Type.MISSING ? value.text() : Js.string(typed);
    }
}
