package dev.errand.datafiles;

import dev.errand.datafiles.CsvRecords.Cell;
import dev.errand.model.Failure;
import java.util.List;
import java.util.function.Consumer;

/** Spots valid CSV that probably does not say what its author meant. It never changes how a file is read. */
final class CsvDoubts {
    private static final int LINES_BELOW_A_TITLE = 6;

    private final String text;
    private final List<Cell> header;
    private final Consumer<String> warnings;
    private boolean watchForHeader;
    private boolean watchForSpacedCells;
    private boolean watchForBlankRow;

    CsvDoubts(String text, List<Cell> header, Consumer<String> warnings) {
        this.text = text;
        this.header = header;
        this.warnings = warnings;
        watchForHeader = header.size() > 1;
        watchForSpacedCells = isSpaced(header);
        watchForBlankRow = header.size() > 1;
    }

    /** Warns of the first name that shows a misread file. It is not quoted, as it may be a line of secrets. */
    void inspectNames(CsvLayout layout) {
        for (int i = 0; i < header.size(); i++) {
            String doubt = doubt(header.get(i), layout);
            if (!doubt.isEmpty()) {
                warnings.accept("Column " + (i + 1) + " of the CSV header " + doubt);
                return;
            }
        }
    }

    private String doubt(Cell cell, CsvLayout layout) {
        String name = cell.name();
        if (name.indexOf('\0') >= 0) {
            return "holds NUL characters, as UTF-16 does. Save the file as UTF-8";
        }
        if (name.startsWith("{")) {
            return "starts with {. Names take no braces, and JSON data must be an array in a .json file";
        }
        if (cell.quoted()) {
            boolean wholeLine = header.size() == 1 && (name.contains(",") || name.contains(";"));
            return wholeLine ? "is a whole line in quotes. Give each name a spreadsheet cell of its own" : "";
        }
        for (char other : new char[] {';', '\t', '|'}) {
            if (layout.start() == 0 && name.indexOf(other) >= 0) {
                String shown = other == '\t' ? "a tab" : "'" + other + "'";
                return "holds " + shown + ". If that is the separator, add a first line of sep= and " + shown
                        + "; if not, quote the name";
            }
        }
        return "";
    }

    /** Warns of the first record with each oddity. */
    void inspect(List<Cell> cells, int start) {
        Cell first = cells.get(0);
        if (watchForSpacedCells && isSpaced(cells)) {
            watchForSpacedCells = false;
            warn(start, "has spaces after its separators, which stay in the values");
        } else if (watchForBlankRow
                && cells.size() == 1
                && !first.quoted()
                && first.text().isBlank()) {
            watchForBlankRow = false;
            warn(start, "holds only spaces, and counts as a row");
        } else if (watchForHeader && repeatsHeader(cells)) {
            watchForHeader = false;
            warn(start, "repeats the header, and counts as a row");
        }
    }

    private boolean repeatsHeader(List<Cell> cells) {
        int same = 0;
        while (same < Math.min(cells.size(), header.size())
                && cells.get(same).name().equals(header.get(same).name())) {
            same++;
        }
        return same == header.size();
    }

    private void warn(int start, String what) {
        warnings.accept("Line " + TextFile.lineAt(text, start) + " of the CSV data " + what);
    }

    private static boolean isSpaced(List<Cell> cells) {
        return cells.size() > 1 && !cells.get(1).quoted() && cells.get(1).text().startsWith(" ");
    }

    /** Whether the first record with several cells from there on is all names, with a row of its width below. */
    static boolean hasHeaderFrom(String text, int offset) {
        CsvRecords below = new CsvRecords(text, offset, CsvLayout.separatorFrom(text, offset), true);
        List<Cell> previous = List.of();
        try {
            for (int line = 0; line < LINES_BELOW_A_TITLE && below.hasNext(); line++) {
                List<Cell> cells = below.next();
                if (CsvRecords.filledWidth(previous) > 1) {
                    return previous.size() == cells.size() && previous.stream().allMatch(CsvDoubts::isName);
                }
                previous = cells;
            }
            return false;
        } catch (Failure noTableBelow) {
            return false;
        }
    }

    private static boolean isName(Cell cell) {
        return !cell.text().isEmpty() && Character.isLetter(cell.text().codePointAt(0));
    }
}
