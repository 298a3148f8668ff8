package dev.errand.scripting;

import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Value;

/** {@code var tests = {}} hides the global of that name. Text is put into such a script to make it show its variable. */
final class OwnTests {
    static final OwnTests NONE = new OwnTests(List.of());

    private record Insertion(int offset, int line, int column, String text) {}

    private final List<Insertion> insertions;

    private OwnTests(List<Insertion> insertions) {
        this.insertions = insertions;
    }

    /** Whether the script assigns to something named {@code tests}, and so is worth a syntax tree. */
    static boolean mayBeIn(Words words) {
        List<Integer> assigned = new ArrayList<>();
        for (int end : words.endsOf("tests")) {
            if ((words.follow(end, "=") && !words.follow(end, "=="))
                    || words.follow(end, "||=")
                    || words.follow(end, "??=")) {
                assigned.add(end);
            }
        }
        return words.anyIsCode(assigned);
    }

    /** From what api/lazy/own-tests.ts gives. */
    static OwnTests of(Value found) {
        List<Insertion> insertions = new ArrayList<>();
        for (long i = 0; i < found.getArraySize(); i++) {
            Value one = found.getArrayElement(i);
            insertions.add(new Insertion(
                    one.getMember("offset").asInt(),
                    one.getMember("line").asInt(),
                    one.getMember("column").asInt(),
                    one.getMember("text").asString()));
        }
        return new OwnTests(insertions);
    }

    String insertInto(String code) {
        StringBuilder changed = new StringBuilder();
        int from = 0;
        for (Insertion insertion : insertions) {
            changed.append(code, from, insertion.offset()).append(insertion.text());
            from = insertion.offset();
        }
        return changed.append(code, from, code.length()).toString();
    }

    /** The column that a place had before anything was put in. */
    int originalColumn(int line, int column) {
        int original = column;
        for (Insertion insertion : insertions) {
            if (insertion.line() == line && original > insertion.column()) {
                original =
                        Math.max(insertion.column(), original - insertion.text().length());
            }
        }
        return original;
    }
}
