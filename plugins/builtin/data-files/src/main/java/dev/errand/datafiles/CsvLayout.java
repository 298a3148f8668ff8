package dev.errand.datafiles;

/**
 * How a CSV text is laid out.
 *
 * @param start where its records start
 */
record CsvLayout(int start, char separator) {
    private static final String SEPARATORS = ",\t;";
    private static final String EXCEL_PREFIX = "sep=";
    private static final String POWERSHELL_PREFIX = "#TYPE ";

    /** By Excel's {@code sep=;} line if there is one, else by the header. Export-Csv's line of a type is no record. */
    static CsvLayout of(String text) {
        if (text.startsWith(POWERSHELL_PREFIX)) {
            int header = text.indexOf('\n') + 1;
            if (text.startsWith("\"", header)) {
                return new CsvLayout(header, separatorFrom(text, header));
            }
        }
        int end = EXCEL_PREFIX.length() + 1;
        if (text.length() > end
                && text.regionMatches(true, 0, EXCEL_PREFIX, 0, EXCEL_PREFIX.length())
                && CsvRecords.isLineBreak(text.charAt(end))) {
            return new CsvLayout(end, text.charAt(end - 1));
        }
        return new CsvLayout(0, separatorFrom(text, 0));
    }

    /** The separator of the first line with content: a comma outside quotes, else a tab, else a semicolon. */
    static char separatorFrom(String text, int start) {
        int best = SEPARATORS.length();
        boolean content = false;
        boolean quoted = false;
        boolean mayOpenQuote = true;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            int rank = SEPARATORS.indexOf(c);
            if (quoted || (c == '"' && mayOpenQuote)) {
                quoted = quoted != (c == '"');
                content = true;
            } else if (CsvRecords.isLineBreak(c) && content) {
                break;
            } else if (CsvRecords.isLineBreak(c)) {
                best = SEPARATORS.length();
            } else if (rank >= 0) {
                best = Math.min(best, rank);
                mayOpenQuote = true;
            } else {
                content = true;
                mayOpenQuote = false;
            }
        }
        return best < SEPARATORS.length() ? SEPARATORS.charAt(best) : ',';
    }
}
