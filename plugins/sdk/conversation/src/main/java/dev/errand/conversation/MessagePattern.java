package dev.errand.conversation;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.support.RegexSearch;
import java.util.function.Predicate;

/** The {@code match} and {@code pattern} keys of a wait or a message script. */
public final class MessagePattern {
    private final Fields fields;
    private final String match;

    /** Reads the keys of {@code fields}, with {@code defaultMatch} for an absent {@code match}. */
    public MessagePattern(Fields fields, String defaultMatch) {
        this.fields = fields;
        this.match = Choice.of(fields, "match", defaultMatch, "any", "contains", "exact", "regex", "json");
    }

    /** What it stands for, with variables left as written so that no secret reaches a test's name. */
    public String description() {
        String pattern = fields.literal("pattern", "");
        return switch (match) {
            case "contains" -> "a message containing \"" + pattern + "\"";
            case "exact" -> "the message \"" + pattern + "\"";
            case "regex" -> "a message matching /" + pattern + "/";
            case "json" -> "a JSON message where " + pattern.strip();
            default -> "any message";
        };
    }

    /** The test with today's variables. Making and using it throw a {@link Failure} when the pattern is unusable. */
    public Predicate<String> compile() {
        if (match.equals("any")) {
            return message -> true;
        }
        String pattern = fields.text("pattern");
        return switch (match) {
            case "exact" -> message -> withoutNewline(message).equals(withoutNewline(pattern));
            case "regex" -> new RegexSearch(pattern);
            case "json" -> new JsonCondition(pattern);
            default -> message -> message.contains(pattern);
        };
    }

    /** Notes a pattern that no variable could mend. */
    public void inspect(StepInspection.Findings findings) {
        Node place = fields.has("pattern") ? fields.node().get("pattern") : fields.node();
        findings.attemptUnlessVariable(place, this::compile);
    }

    private static String withoutNewline(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return text.substring(0, end);
    }
}
