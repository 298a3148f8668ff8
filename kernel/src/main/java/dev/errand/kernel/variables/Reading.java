package dev.errand.kernel.variables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text with some of its encodings undone, in which each character knows where in the original it came from. */
final class Reading {
    /** As in a URL, in JSON, in a JSON string, in HTML. */
    static final int MAX_LAYERS = 4;

    private final String text;

    /** The start and the end of each character; null in the original itself. */
    private final int @Nullable [] places;

    private Reading(String text, int @Nullable [] places) {
        this.text = text;
        this.places = places;
    }

    /** All the ways to read a text in search of values that have {@code shortest} characters or more. */
    static List<Reading> all(String text, int shortest) {
        List<Reading> readings = new ArrayList<>();
        Reading plainest = new Reading(text, null).addLayersTo(readings);
        for (Reading decoded : Base64Runs.decode(plainest, shortest)) {
            decoded.addLayersTo(readings);
        }
        return readings;
    }

    /** What to search readings for. A value may itself hold what looks like an escape, which a reading undoes too. */
    static List<String> formsOf(String value) {
        List<Reading> layers = new ArrayList<>();
        new Reading(value, null).addLayersTo(layers);
        List<String> forms = new ArrayList<>();
        for (Reading layer : layers) {
            forms.add(layer.searchable());
        }
        return forms;
    }

    private Reading addLayersTo(List<Reading> readings) {
        Reading last = this;
        readings.add(last);
        for (int layer = 0; layer < MAX_LAYERS; layer++) {
            Reading next = Escapes.undo(last);
            if (next == null) {
                break;
            }
            readings.add(next);
            last = next;
        }
        return last;
    }

    String text() {
        return text;
    }

    /** Nothing tells whether a plus stands for a space, so the two count as one. */
    String searchable() {
        return text.replace('+', ' ');
    }

    /** Where in the original the character at this index starts. */
    int start(int index) {
        return places == null ? index : places[2 * index];
    }

    int end(int index) {
        return places == null ? index + 1 : places[2 * index + 1];
    }

    /** Makes a reading from the characters and bytes that ranges of another one stand for. */
    static final class Builder {
        private final Reading source;
        private final StringBuilder text = new StringBuilder();
        private int[] places = new int[64];
        private int bytesHeld;
        private int bytesMissing;
        private int codePoint;

        Builder(Reading source) {
            this.source = source;
        }

        void add(int character, int from, int to) {
            bytesMissing = 0;
            append(character, source.start(from), source.end(to - 1));
        }

        /** Bytes are read as UTF-8 where they are that, and else as Latin-1. */
        void addByte(int value, int from, int to) {
            append(value, source.start(from), source.end(to - 1));
            if (bytesMissing == 0 || (value & 0xC0) != 0x80) {
                bytesHeld = 1;
                bytesMissing = value < 0xC2 || value > 0xF4 ? 0 : value < 0xE0 ? 1 : value < 0xF0 ? 2 : 3;
                codePoint = value & (0x3F >> bytesMissing);
                return;
            }
            bytesHeld++;
            bytesMissing--;
            codePoint = (codePoint << 6) | (value & 0x3F);
            if (bytesMissing == 0 && Character.isValidCodePoint(codePoint)) {
                text.setLength(text.length() - bytesHeld);
                append(codePoint, places[2 * text.length()], source.end(to - 1));
            }
        }

        private void append(int character, int start, int end) {
            int at = 2 * text.length();
            text.appendCodePoint(character);
            if (places.length < 2 * text.length()) {
                places = Arrays.copyOf(places, 2 * places.length);
            }
            for (; at < 2 * text.length(); at += 2) {
                places[at] = start;
                places[at + 1] = end;
            }
        }

        Reading build() {
            return new Reading(text.toString(), places);
        }
    }
}
