package dev.errand.kernel.variables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Every value that a secret variable has held in one unit, and the masking of them in text. */
public final class Secrets {
    /** Shorter values would mask ordinary text. */
    static final int MIN_BYTES = 3;

    /** Assertions shorten a long value to its start and this mark, and that start may be most of a key. */
    private static final char CUT = '…';

    static final int MIN_CUT_CHARACTERS = 8;
    static final int MAX_CUT_CHARACTERS = 256;

    /** As much of an escape as a cut may leave. */
    private static final int LONGEST_BROKEN_ESCAPE = 8;

    private final Set<String> names;
    private final Forms forms = new Forms();

    public Secrets(Set<String> names) {
        this.names = new HashSet<>(names);
    }

    Set<String> names() {
        return names;
    }

    void declare(String name) {
        names.add(name);
    }

    Secrets copy() {
        Secrets copy = new Secrets(names);
        copy.forms.addAll(forms);
        return copy;
    }

    void addAll(Secrets others) {
        names.addAll(others.names);
        forms.addAll(others.forms);
    }

    /** Remembers the value if the name is secret. */
    public void observe(String name, String value) {
        if (names.contains(name)) {
            remember(value, name);
            // A secret read from a file often ends in a line break, which a URL or a header loses.
            remember(value.strip(), name);
        }
    }

    private void remember(String value, String name) {
        for (String form : Reading.formsOf(value)) {
            if (form.getBytes(UTF_8).length >= MIN_BYTES) {
                forms.add(form, name);
            }
        }
    }

    private record Match(int start, int end, String name) {}

    /** The text with each value, however it is encoded, replaced by its name in braces. Where two overlap, the longer wins. */
    public String mask(String text) {
        if (forms.isEmpty()) {
            return text;
        }
        List<Match> matches = find(text);
        if (matches.isEmpty()) {
            return text;
        }
        matches.sort((a, b) -> Integer.compare(b.end() - b.start(), a.end() - a.start()));
        BitSet taken = new BitSet();
        Map<Integer, Match> chosen = new TreeMap<>();
        for (Match match : matches) {
            // In Base64, neighbours share a character.
            int start = match.start() + (taken.get(match.start()) ? 1 : 0);
            int end = match.end() - (taken.get(match.end() - 1) ? 1 : 0);
            if (end - start >= Math.min(MIN_BYTES, match.end() - match.start())
                    && taken.get(start, end).isEmpty()) {
                taken.set(start, end);
                chosen.put(start, new Match(start, end, match.name()));
            }
        }
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (Match match : chosen.values()) {
            out.append(text, done, match.start()).append("{{" + match.name() + "}}");
            done = match.end();
        }
        return out.append(text, done, text.length()).toString();
    }

    private List<Match> find(String text) {
        List<Match> matches = new ArrayList<>();
        int shortest = text.indexOf(CUT) < 0 ? forms.shortest() : Math.min(forms.shortest(), MIN_CUT_CHARACTERS);
        for (Reading reading : Reading.all(text, shortest)) {
            Forms.Found found =
                    (start, end, name) -> matches.add(new Match(reading.start(start), reading.end(end - 1), name));
            String searchable = reading.searchable();
            forms.find(searchable, found);
            findCut(searchable, found);
        }
        return matches;
    }

    private void findCut(String text, Forms.Found found) {
        int from = 0;
        for (int cut = text.indexOf(CUT); cut >= 0; cut = text.indexOf(CUT, from)) {
            int whole = beforeBrokenEscape(text, from, cut);
            for (int start = Math.max(from, cut - MAX_CUT_CHARACTERS); start <= cut - MIN_CUT_CHARACTERS; start++) {
                String name =
                        forms.startingWith(text.substring(start, whole - start < MIN_CUT_CHARACTERS ? cut : whole));
                if (name != null) {
                    found.at(start, cut, name);
                    break;
                }
            }
            from = cut + 1;
        }
    }

    /** A cut may fall inside an escape, or between the bytes of one character. */
    private static int beforeBrokenEscape(String text, int from, int cut) {
        for (int at = Math.max(from, cut - LONGEST_BROKEN_ESCAPE); at < cut; at++) {
            char c = text.charAt(at);
            if (c == '%' || c == '\\' || c == '&' || (c >= 0xC2 && c <= 0xF4)) {
                return at;
            }
        }
        return cut;
    }
}
