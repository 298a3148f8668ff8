package dev.errand.subscriptions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Lists the operations of a GraphQL document in one pass. It accepts any text: the server is the judge of syntax. */
final class Operations {
    private static final String BLOCK_QUOTE = "\"\"\"";

    private record Operation(String type, String name) {}

    private final List<Operation> found = new ArrayList<>();
    private final String text;
    private int at;

    private Operations(String text) {
        this.text = text;
    }

    /** Whether the named operation, or without a name the only one, is a subscription. */
    static boolean selectsSubscription(String document, String operationName) {
        List<Operation> operations = new Operations(document).read();
        String wanted = operationName.strip();
        if (!wanted.isEmpty()) {
            operations.removeIf(operation -> !operation.name().equals(wanted));
        }
        return operations.size() == 1 && operations.get(0).type().equals("subscription");
    }

    private List<Operation> read() {
        for (String first = token(); !first.isEmpty(); first = token()) {
            String current = first;
            if (first.equals("{")) {
                found.add(new Operation("query", ""));
            } else if (first.equals("query") || first.equals("mutation") || first.equals("subscription")) {
                current = token();
                found.add(new Operation(first, !current.isEmpty() && isNamePart(current.charAt(0)) ? current : ""));
            }
            skipDefinition(current);
        }
        return found;
    }

    /** Up to the brace that closes its selection set. Braces in parentheses belong to values. */
    private void skipDefinition(String from) {
        int depth = 0;
        for (String token = from; !token.isEmpty(); token = token()) {
            if (token.equals("{") || token.equals("(")) {
                depth++;
            } else if (token.equals(")")) {
                depth--;
            } else if (token.equals("}") && --depth <= 0) {
                return;
            }
        }
    }

    /** The next name or punctuator, past comments and strings; empty at the end. */
    private String token() {
        while (at < text.length()) {
            int start = at;
            char c = text.charAt(at++);
            if (c == '#') {
                skipWhile(next -> !isLineEnd(next));
            } else if (text.startsWith(BLOCK_QUOTE, start)) {
                skipBlockString(start + BLOCK_QUOTE.length());
            } else if (c == '"') {
                skipString();
            } else if (isNamePart(c)) {
                skipWhile(Operations::isNamePart);
                return text.substring(start, at);
            } else if ("{}()@".indexOf(c) >= 0) {
                return String.valueOf(c);
            }
        }
        return "";
    }

    private void skipString() {
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '"' || isLineEnd(c)) {
                return;
            }
            if (c == '\\') {
                at++;
            }
        }
    }

    private void skipBlockString(int from) {
        at = from;
        while (at < text.length() && !text.startsWith(BLOCK_QUOTE, at)) {
            at += text.startsWith("\\" + BLOCK_QUOTE, at) ? 1 + BLOCK_QUOTE.length() : 1;
        }
        at += BLOCK_QUOTE.length();
    }

    private void skipWhile(IntPredicate test) {
        while (at < text.length() && test.test(text.charAt(at))) {
            at++;
        }
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isNamePart(int c) {
        return c == '_' || (c < 0x80 && Character.isLetterOrDigit(c));
    }
}
