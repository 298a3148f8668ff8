package dev.errand.datafiles;

import dev.errand.model.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** newman's reading of an unquoted cell: what JavaScript takes for a number is one, and is then spelt its way. */
final class CsvNumbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern OTHER_BASE = Pattern.compile("0(?:[xX]\\p{XDigit}++|[oO][0-7]++|[bB][01]++)");

    private CsvNumbers() {}

    static Value cast(String cell) {
        // newman tests the cell with Number(), which knows these, and converts it with parseFloat(), which does not.
        if (OTHER_BASE.matcher(cell).matches()) {
            return new Value("0", "0");
        }
        double number = DECIMAL.matcher(cell).matches() ? Double.parseDouble(cell) : Double.NaN;
        if (!Double.isFinite(number)) {
            return Value.of(cell);
        }
        String text = asInJavaScript(number);
        return new Value(text, text);
    }

    private static String asInJavaScript(double number) {
        BigDecimal shortest = shortest(number);
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (exponent > -7 && exponent < 21) {
            return shortest.toPlainString();
        }
        return shortest.movePointLeft(exponent).toPlainString() + (exponent < 0 ? "e" : "e+") + exponent;
    }

    // Before Java 19, Double.toString may give more digits than it takes.
    private static BigDecimal shortest(double number) {
        BigDecimal exact = new BigDecimal(number);
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (rounded.doubleValue() == number) {
                return rounded.stripTrailingZeros();
            }
        }
    }
}
