package dev.errand.datafiles;

import dev.errand.datafiles.CsvRecords.Cell;
import dev.errand.model.Failure;
import dev.errand.model.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Turns CSV records into rows named by the header. */
final class CsvRows {
    private final String text;
    private final CsvLayout layout;
    private final boolean asNewman;
    private final List<String> names = new ArrayList<>();
    private List<Cell> header = List.of();
    private String titleHint = "";

    private CsvRows(String text, boolean asNewman) {
        this.text = text;
        this.layout = CsvLayout.of(text);
        this.asNewman = asNewman;
    }

    /**
     * Checks the whole text.
     *
     * @param asNewman whether cells are trimmed, unquoted numbers are numbers, and uneven rows and odd names pass
     */
    static Rows read(String text, boolean asNewman, Consumer<String> warnings) {
        return new CsvRows(text, asNewman).read(warnings);
    }

    private Rows read(Consumer<String> warnings) {
        CsvRecords records = records(layout.start(), layout.separator());
        if (!records.hasNext()) {
            throw Rows.none();
        }
        readHeader(records);
        Rows rows = new Rows(this::rowAt);
        String surplus = null;
        CsvDoubts doubts = new CsvDoubts(text, header, warnings);
        while (records.hasNext()) {
            int start = records.offset();
            List<Cell> cells = records.next();
            if (surplus == null && CsvRecords.filledWidth(cells) > names.size()) {
                surplus = describeSurplus(cells, start);
                if (!asNewman) {
                    throw new Failure(surplus + titleHint);
                }
            }
            doubts.inspect(cells, start);
            rows.startsAt(start);
        }
        if (surplus != null) {
            warnings.accept(surplus + "; values without a column are left out" + titleHint);
        } else if (names.size() == 1 && !titleHint.isEmpty()) {
            warnings.accept("The CSV data has only one column" + titleHint);
        } else {
            doubts.inspectNames(layout);
        }
        return rows.complete();
    }

    private void readHeader(CsvRecords records) {
        int start = records.offset();
        header = records.next();
        for (Cell cell : header) {
            names.add(cell.name());
        }
        // Spreadsheets save columns that were once used. They are harmless as long as no row fills them.
        while (names.size() > 1 && names.get(names.size() - 1).isEmpty()) {
            names.remove(names.size() - 1);
        }
        if ((names.size() == 1 || names.contains("")) && CsvDoubts.hasHeaderFrom(text, records.offset())) {
            titleHint = ". If line " + TextFile.lineAt(text, start) + " is a title, remove all above the column names";
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < names.size() && !asNewman; i++) {
            if (names.get(i).isEmpty()) {
                throw new Failure(nameless(i) + titleHint);
            }
            if (!seen.add(names.get(i))) {
                throw new Failure("The CSV header has the column '" + names.get(i) + "' twice");
            }
        }
    }

    private static String nameless(int index) {
        return "Column " + (index + 1) + " of the CSV header has no name";
    }

    private String describeSurplus(List<Cell> cells, int start) {
        if (names.size() < header.size()) {
            return nameless(names.size());
        }
        return "Line " + TextFile.lineAt(text, start) + " of the CSV data has " + CsvRecords.filledWidth(cells)
                + " values, but the header has " + names.size() + " columns";
    }

    private Map<String, Value> rowAt(int start) {
        List<Cell> cells = records(start, layout.separator()).next();
        Map<String, Value> row = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            if (i < cells.size()) {
                Cell cell = cells.get(i);
                row.put(
                        names.get(i),
                        asNewman && !cell.quoted() ? CsvNumbers.cast(cell.text()) : Value.of(cell.text()));
            } else if (!asNewman) {
                row.put(names.get(i), Value.of(""));
            }
        }
        return row;
    }

    private CsvRecords records(int start, char separator) {
        return new CsvRecords(text, start, separator, asNewman);
    }
}
