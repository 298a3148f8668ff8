package dev.errand.kernel.explaining;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.kernel.files.Places;
import dev.errand.model.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Quotes the user's files. Many failures have one place, so each is read once. Thread-safe. */
final class SourceLines {
    /** A minified file is one long line, of which only the part around the place is shown. */
    private static final int SHOWN_AROUND = 100;

    /** Masking looks further, so that the cut leaves no part of a secret. */
    private static final int READ_AROUND = 4096;

    private static final int MAX_PLACES = 1000;

    record Quote(String text, int caret) {}

    private final Path workingDirectory;
    private final Map<String, Quote> quotes = new HashMap<>();

    SourceLines(Path workingDirectory) {
        this.workingDirectory = workingDirectory;
    }

    Position shown(Position place) {
        return Places.from(workingDirectory, place);
    }

    Quote at(Position place, Mask mask) {
        Quote raw = raw(place);
        String masked = mask.text(raw.text());
        int caret = Math.min(
                masked.length(), mask.text(raw.text().substring(0, raw.caret())).length());
        int start = Math.max(0, caret - SHOWN_AROUND);
        int end = Math.min(masked.length(), caret + SHOWN_AROUND);
        String before = start > 0 ? "…" : "";
        return new Quote(
                before + masked.substring(start, end) + (end < masked.length() ? "…" : ""),
                before.length() + caret - start);
    }

    private synchronized Quote raw(Position place) {
        if (quotes.size() == MAX_PLACES) {
            quotes.clear();
        }
        return quotes.computeIfAbsent(place.toString(), key -> read(place));
    }

    private Quote read(Position place) {
        try {
            Path file = workingDirectory.resolve(place.file());
            if (place.line() < 1 || !Files.isRegularFile(file)) {
                return new Quote("", 0);
            }
            String line = new String(Files.readAllBytes(file), UTF_8)
                    .lines()
                    .skip(place.line() - 1L)
                    .findFirst()
                    .orElse("")
                    .replace("\uFEFF", "");
            int caret = line.offsetByCodePoints(
                    0, Math.max(0, Math.min(place.column() - 1, line.codePointCount(0, line.length()))));
            int start = Math.max(0, caret - READ_AROUND);
            return new Quote(line.substring(start, Math.min(line.length(), caret + READ_AROUND)), caret - start);
        } catch (IOException | InvalidPathException unreadable) {
            return new Quote("", 0);
        }
    }
}
