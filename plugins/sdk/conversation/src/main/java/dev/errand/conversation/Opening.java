package dev.errand.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.transport.SentRequest;
import org.jspecify.annotations.Nullable;

/**
 * What a conversation does when its request has no steps.
 *
 * @param text what it sends, or null
 * @param awaitsMessage whether it then waits for one message, as a test
 */
public record Opening(@Nullable String text, boolean awaitsMessage) {
    public static final Opening NONE = new Opening(null, false);

    /** The request as the result shows it. */
    public SentRequest shown(String method, String url) {
        return SentRequest.builder(method, url)
                .body(requireNonNullElse(text, "").getBytes(UTF_8))
                .build();
    }
}
