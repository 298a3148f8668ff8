package dev.errand.datafiles;

import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.List;

/** Cuts CSV text into records and cells, from any record's start. */
final class CsvRecords {
    /** Excel's own limit. */
    static final int MAX_CELLS = 16_384;

    record Cell(String text, boolean quoted) {
        /** The text as a column's name. Pasting leaves no-break spaces, and joining files byte order marks. */
        String name() {
            String spaced = text.replace('\u00A0', ' ').replace('\uFEFF', ' ');
            int start = spaced.length() - spaced.stripLeading().length();
            return text.substring(start, start + spaced.strip().length());
        }
    }

    private final String text;
    private final char separator;
    private final boolean trim;
    private int offset;

    /** With {@code trim}, blanks around a cell, outside its quotes, are dropped. */
    CsvRecords(String text, int offset, char separator, boolean trim) {
        this.text = text;
        this.offset = offset;
        this.separator = separator;
        this.trim = trim;
    }

    /** Moves past empty lines and lines of nothing but separators; false when no record is left. */
    boolean hasNext() {
        for (int i = offset; i < text.length(); i++) {
            if (isLineBreak(text.charAt(i))) {
                offset = i + 1;
            } else if (text.charAt(i) != separator) {
                return true;
            }
        }
        return false;
    }

    /** Where the next record starts, after {@link #hasNext}. */
    int offset() {
        return offset;
    }

    List<Cell> next() {
        int start = offset;
        List<Cell> cells = new ArrayList<>();
        do {
            if (cells.size() == MAX_CELLS) {
                throw new Failure("Line " + TextFile.lineAt(text, start) + " of the CSV data has more than " + MAX_CELLS
                        + " values");
            }
            cells.add(cell());
        } while (offset < text.length() && text.charAt(offset++) == separator);
        return cells;
    }

    private Cell cell() {
        while (trim && !atCellEnd() && Character.isWhitespace(text.charAt(offset))) {
            offset++;
        }
        boolean quoted = text.startsWith("\"", offset);
        String inside = quoted ? quoted() : "";
        int start = offset;
        while (!atCellEnd()) {
            offset++;
        }
        String rest = text.substring(start, offset);
        rest = trim ? rest.stripTrailing() : rest;
        return new Cell(quoted ? inside + rest : rest, quoted);
    }

    private String quoted() {
        int open = offset;
        int close = text.indexOf('"', open + 1);
        while (close >= 0 && text.startsWith("\"", close + 1)) {
            close = text.indexOf('"', close + 2);
        }
        if (close < 0) {
            throw new Failure(
                    "The CSV data has a quote on line " + TextFile.lineAt(text, open) + " that is never closed");
        }
        offset = close + 1;
        return text.substring(open + 1, close).replace("\"\"", "\"");
    }

    private boolean atCellEnd() {
        return offset == text.length() || text.charAt(offset) == separator || isLineBreak(text.charAt(offset));
    }

    /** How many cells there are, less the empty ones at the end. */
    static int filledWidth(List<Cell> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).text().isEmpty()) {
            width--;
        }
        return width;
    }

    static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
