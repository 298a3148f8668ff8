package dev.errand.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.report.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Shows a problem as a compiler would: its place, the source line, a caret and a hint. */
final class Diagnostics {
    /** A minified file is one long line, of which only the part around the caret is shown. */
    private static final int SHOWN_AROUND = 80;

    private final Path workingDirectory;
    private String file = "";
    private List<String> lines = List.of();

    Diagnostics(Path workingDirectory) {
        this.workingDirectory = workingDirectory;
    }

    String show(Problem problem) {
        Position place = problem.position();
        StringBuilder out = new StringBuilder();
        out.append(PlainText.escape(new Problem(place, problem.message()).toString()))
                .append('\n');
        if (place.line() > 0 && place.line() <= read(place.file()).size()) {
            quote(lines.get(place.line() - 1), place.column(), out);
        }
        if (!problem.hint().isEmpty()) {
            out.append("  hint: ").append(PlainText.escape(problem.hint())).append('\n');
        }
        return out.append('\n').toString();
    }

    private static void quote(String line, int column, StringBuilder out) {
        int[] characters = line.codePoints().toArray();
        int caret = Math.max(0, Math.min(column - 1, characters.length));
        int start = Math.max(0, caret - SHOWN_AROUND);
        int end = Math.min(characters.length, caret + SHOWN_AROUND);
        String before = (start > 0 ? "…" : "") + PlainText.escape(new String(characters, start, caret - start));
        String shown = (start > 0 ? "…" : "")
                + PlainText.escape(new String(characters, start, end - start))
                + (end < characters.length ? "…" : "");
        out.append("  ").append(shown).append("\n  ");
        out.append(before.replaceAll("[^\t]", " ")).append("^\n");
    }

    private List<String> read(String wanted) {
        if (!wanted.equals(file)) {
            file = wanted;
            try {
                String text = new String(Files.readAllBytes(workingDirectory.resolve(wanted)), UTF_8);
                lines = text.replace("\uFEFF", "").lines().toList();
            } catch (IOException | InvalidPathException e) {
                lines = List.of();
            }
        }
        return lines;
    }
}
