package dev.errand.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.errand.report.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the template, the style sheet and the script modules together, under a policy that lets only them run. */
final class Page {
    static final String END = "</body>\n</html>\n";

    /** Each after those that it imports. They share one scope in the page, so top-level names must differ. */
    private static final List<String> MODULES = List.of(
            "dom.js",
            "pager.js",
            "model.js",
            "evidence.js",
            "json.js",
            "marks.js",
            "body.js",
            "causes.js",
            "exchanges.js",
            "filters.js",
            "detail.js",
            "row.js",
            "problems.js",
            "timeline.js",
            "times.js",
            "search.js",
            "list.js",
            "main.js");

    private static final Pattern SLOT = Pattern.compile("<!--(\\w+)-->|\\{\\{(\\w+)}}");

    private Page() {}

    /** The page up to its data, with each slot of the template filled with the HTML of that name. */
    static String start(Map<String, String> parts) throws IOException {
        String style = resource("report.css") + resource("result.css") + resource("charts.css");
        Map<String, String> slots = new HashMap<>(parts);
        slots.put("style", "<style>" + style + "</style>");
        slots.put(
                "policy",
                "default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; "
                        + "style-src " + hash(style) + "; script-src " + hash(modules()));
        String template = resource("report.html");
        return SLOT.matcher(template.substring(0, template.lastIndexOf("</body>")))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        requireNonNull(slots.get(slot.group(1) == null ? slot.group(2) : slot.group(1)))));
    }

    /** It goes after the results and before their evidence, for which it need not wait. */
    static String script() throws IOException {
        return "<script type=\"module\" async>" + modules() + "</script>\n";
    }

    /** Any text, made fit for an element's content. */
    static String escape(String text) {
        return PlainText.escape(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String modules() throws IOException {
        StringBuilder modules = new StringBuilder();
        for (String module : MODULES) {
            modules.append(resource(module));
        }
        return modules.toString()
                .lines()
                .filter(line -> !line.startsWith("import "))
                .collect(joining("\n"));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
