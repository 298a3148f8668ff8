package dev.errand.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Value;
import dev.errand.model.Variables;
import java.net.URLEncoder;
import java.util.HexFormat;
import java.util.function.Consumer;

/** A workspace's {@code {{name}}} syntax: one pass from left to right, with values expanded in turn. */
final class Template {
    /** Also the only guard against cycles. */
    static final int MAX_DEPTH = 10;

    static final long MAX_BYTES = 16L << 20;

    private final Variables variables;
    private final Consumer<String> undefined;
    private final StringBuilder out = new StringBuilder();
    private long budget = MAX_BYTES;

    private Template(Variables variables, Consumer<String> undefined) {
        this.variables = variables;
        this.undefined = undefined;
    }

    static String expand(String text, Variables variables, Consumer<String> undefined) {
        if (!text.contains("{{")) {
            return text;
        }
        Template template = new Template(variables, undefined);
        template.append(text, 0);
        return template.out.toString();
    }

    private void append(String text, int depth) {
        int done = 0;
        int close = -1;
        for (int open = text.indexOf("{{"); open >= 0; open = text.indexOf("{{", done)) {
            if (close < open + 2 && (close = text.indexOf("}}", open + 2)) < 0) {
                break;
            }
            int inner = text.indexOf("{{", open + 2);
            if (inner >= 0 && inner < close) {
                out.append(text, done, inner);
                done = inner;
                continue;
            }
            out.append(text, done, open);
            String name = text.substring(open + 2, close).strip();
            done = close + 2;
            if (name.isEmpty() || name.indexOf('\n') >= 0 || !substitute(name, depth)) {
                out.append(text, open, done);
            }
        }
        out.append(text, done, text.length());
    }

    private boolean substitute(String name, int depth) {
        Value value = variables.reach(name);
        int bar = value == null ? name.lastIndexOf('|') : -1;
        String filter = bar < 0 ? "" : name.substring(bar + 1).strip();
        if (depth < MAX_DEPTH && (filter.equals("json") || filter.equals("url"))) {
            return filtered(name.substring(0, bar).strip(), filter.equals("json"), depth + 1);
        }
        String text = value == null ? variables.dynamic(name) : value.text();
        if (text == null || !spend(text)) {
            undefined.accept(name);
            return false;
        }
        if (value == null || value.data()) {
            out.append(text);
        } else if (depth == MAX_DEPTH) {
            undefined.accept(name);
            out.append(text);
        } else {
            append(text, depth + 1);
        }
        return true;
    }

    private boolean filtered(String name, boolean asJson, int depth) {
        int start = out.length();
        if (!substitute(name, depth)) {
            return false;
        }
        String text = out.substring(start);
        out.setLength(start);
        Value value = variables.reach(name);
        String typed = value == null ? null : value.typed();
        String encoded = !asJson ? percentEncoded(text) : typed != null ? typed : quoted(text);
        if (!spend(encoded)) {
            undefined.accept(name);
            return false;
        }
        out.append(encoded);
        return true;
    }

    /** Leaves only RFC 3986's unreserved characters. */
    private static String percentEncoded(String text) {
        return URLEncoder.encode(text, UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A")
                .replace("%7E", "~");
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = "\"\\\n\r\t".indexOf(c);
            if (escape >= 0) {
                json.append('\\').append("\"\\nrt".charAt(escape));
            } else if (c < ' ') {
                json.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }

    private boolean spend(String text) {
        // The length in characters rules out most refusals without encoding.
        long cost = 1L + (text.length() >= budget ? text.length() : text.getBytes(UTF_8).length);
        if (cost > budget) {
            return false;
        }
        budget -= cost;
        return true;
    }
}
