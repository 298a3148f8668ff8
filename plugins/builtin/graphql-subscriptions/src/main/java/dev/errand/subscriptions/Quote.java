package dev.errand.subscriptions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.HttpResponse;
import dev.errand.model.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** The start of what a server said, for an error. */
final class Quote {
    static final int MAX_CHARACTERS = 2048;

    private static final int MAX_BYTES_PER_CHARACTER = 4;

    private Quote() {}

    static String of(String text) {
        return text.codePointCount(0, text.length()) <= MAX_CHARACTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_CHARACTERS));
    }

    /** {@code (404 Not Found): body}, with as much of the body as arrives. */
    static String of(HttpResponse response) {
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        try (InputStream body = response.body()) {
            for (int b = body.read();
                    b >= 0 && start.size() < MAX_CHARACTERS * MAX_BYTES_PER_CHARACTER;
                    b = body.read()) {
                start.write(b);
            }
        } catch (IOException | Failure cut) {
            // The status is the error; the body only explains it.
        }
        String text = of(start.toString(UTF_8).strip());
        return "(" + (response.status() + " " + response.reason()).strip() + ")" + (text.isEmpty() ? "" : ": " + text);
    }
}
