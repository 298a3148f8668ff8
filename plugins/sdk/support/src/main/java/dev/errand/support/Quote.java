package dev.errand.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** The start of what a server said, for an error. Limits count characters. */
public final class Quote {
    private static final int MAX_BYTES_PER_CHARACTER = 4;

    private Quote() {}

    /** The text, or its start and an ellipsis. */
    public static String of(String text, int limit) {
        String start = start(text, limit);
        return start.length() == text.length() ? text : start + "…";
    }

    /** {@code (404 Not Found): body}, with as much of the body as arrives. It closes the body. */
    public static String of(HttpResponse response, int limit) {
        ByteArrayOutputStream arrived = new ByteArrayOutputStream();
        try (InputStream body = response.body()) {
            for (int b = body.read(); b >= 0 && arrived.size() < limit * MAX_BYTES_PER_CHARACTER; b = body.read()) {
                arrived.write(b);
            }
        } catch (IOException | Failure cut) {
            // The status is the error; the body only explains it.
        }
        String text = start(arrived.toString(UTF_8).strip(), limit);
        return "(" + (response.status() + " " + response.reason()).strip() + ")" + (text.isEmpty() ? "" : ": " + text);
    }

    private static String start(String text, int limit) {
        return text.codePointCount(0, text.length()) <= limit
                ? text
                : text.substring(0, text.offsetByCodePoints(0, limit));
    }
}
