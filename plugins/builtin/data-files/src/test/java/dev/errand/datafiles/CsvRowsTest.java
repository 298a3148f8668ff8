package dev.errand.datafiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import dev.errand.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvRowsTest {
    private final List<String> warnings = new ArrayList<>();

    private List<Map<String, String>> read(String csv) {
        return texts(CsvRows.read(csv, false, warnings::add));
    }

    private static List<Map<String, String>> texts(List<Map<String, Value>> rows) {
        return rows.stream()
                .map(row -> {
                    Map<String, String> texts = new LinkedHashMap<>();
                    row.forEach((name, value) -> texts.put(name, value.text()));
                    return texts;
                })
                .toList();
    }

    private void refused(String csv, String message) {
        assertThatThrownBy(() -> read(csv)).isInstanceOf(Failure.class).hasMessage(message);
    }

    @Test
    void cellsStayUntrimmedTextAndOnlyALeadingQuoteQuotes() {
        assertThat(read(" a ,b,c\n 007 ,\"x,\"\"y\"\"\r\nz\",\"ab\"c\r5\" nail, \"q\"\n"))
                .containsExactly(
                        Map.of("a", " 007 ", "b", "x,\"y\"\r\nz", "c", "abc"),
                        Map.of("a", "5\" nail", "b", " \"q\"", "c", ""));
        assertThat(CsvRows.read("a\n1", false, warnings::add).get(0)).containsEntry("a", Value.of("1"));
    }

    @Test
    void theSameTableReadsTheSameHoweverItWasSaved() {
        List<String> forms = List.of(
                "a;b\n1;2",
                "a\tb\r\n1\t2\r\n",
                "sep=|\r\na|b\r\n1|2",
                "\n;;\na;b\n;\n\n1;2\n;;;\n",
                "\"a\";\"b\"\n\"1\";\"2\"",
                "#TYPE System.Management.Automation.PSCustomObject\r\n\"a\";\"b\"\r\n\"1\";\"2\"\r\n",
                "\u00A0a\u00A0,b\n1,2",
                "a,b,,\n1,2,,\n",
                "a,b\n1,2,,,\n");
        for (String csv : forms) {
            assertThat(read(csv)).as(csv).containsExactly(Map.of("a", "1", "b", "2"));
        }
        assertThat(read("\"a,\"\"x,\";b\n1,5;2")).containsExactly(Map.of("a,\"x,", "1,5", "b", "2"));
        assertThat(read("\"a;x\",b\n1;1,2")).containsExactly(Map.of("a;x", "1;1", "b", "2"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aHeaderThatShowsAMisreadFileDrawsAWarning() {
        assertThat(read("a;x,b\n1;1,2")).containsExactly(Map.of("a;x", "1;1", "b", "2"));
        assertThat(warnings)
                .containsExactly("Column 1 of the CSV header holds ';'. If that is the separator, add a first line"
                        + " of sep= and ';'; if not, quote the name");
        Map.of(
                        "a\tb, c\n1\t2", "holds a tab",
                        "a|b\n1|2", "holds '|'",
                        "\"a,b\"\n\"1,2\"", "a whole line in quotes",
                        "{\"a\":1}\n{\"a\":2}", "JSON data must be an array",
                        "a\0,\0b\0\n\0001\0,\0002\0", "Save the file as UTF-8",
                        "a,b\n1,2\n\uFEFFa,b\n3,4", "Line 3 of the CSV data repeats the header")
                .forEach((csv, warning) -> {
                    warnings.clear();
                    read(csv);
                    assertThat(warnings).singleElement().asString().contains(warning);
                });
    }

    @Test
    void aLineOfSpacesOrOfEmptyQuotesIsARow() {
        assertThat(read("a\n \n\n\"\"\n")).containsExactly(Map.of("a", " "), Map.of("a", ""));
    }

    @Test
    void faultsAreNamedWithTheirPhysicalLine() {
        refused("", "The data file has no rows");
        refused("a,b\n,\n", "The data file has no rows");
        refused("a\n\"1\n2\"\r\n\"3\n", "The CSV data has a quote on line 4 that is never closed");
        refused("a, ,c\n1,2,3", "Column 2 of the CSV header has no name");
        refused("a,b,\n1,2,3", "Column 3 of the CSV header has no name");
        refused("a,A, a\n1,2,3", "The CSV header has the column 'a' twice");
        refused("a,b\n\n\"1\n\",2\r3,\"\n\",5,", "Line 5 of the CSV data has 3 values, but the header has 2 columns");
    }

    @Test
    void aTitleAboveTheHeaderIsPointedOut() {
        String advice = ". If line 1 is a title, remove all above the column names";
        refused(
                "Users\n\nid,name\n1,Ann",
                "Line 3 of the CSV data has 2 values, but the header has 1 columns" + advice);
        refused("Users;\nMarch;\nid;name\n1;Ann", "Column 2 of the CSV header has no name" + advice);
        refused("Who,,Where\nid,name,city\n1,Ann,Oslo", "Column 2 of the CSV header has no name" + advice);
        assertThat(read("Users\nid;name\n1;Ann")).hasSize(2);
        assertThat(warnings).containsExactly("The CSV data has only one column" + advice);
    }

    @Test
    void spacesThatWereProbablyNotMeantAsDataDrawOneWarningEach() {
        assertThat(read("a, b\n1, 2\n  \n3, 4\n \n")).hasSize(4).startsWith(Map.of("a", "1", "b", " 2"));
        assertThat(warnings)
                .containsExactly(
                        "Line 2 of the CSV data has spaces after its separators, which stay in the values",
                        "Line 3 of the CSV data holds only spaces, and counts as a row");
    }

    @Test
    void rowsAndCellsEndAtTheirLimits() {
        String full = "a\n" + "1\n".repeat(Rows.MAX_ROWS);
        assertThat(CsvRows.read(full, false, warnings::add).size()).isEqualTo(Rows.MAX_ROWS);
        refused(full + "1", "The data file has more than 100000 rows (the most iterations a run can have)");
        String wide = "a\n1" + ",".repeat(CsvRecords.MAX_CELLS - 1);
        assertThat(read(wide)).containsExactly(Map.of("a", "1"));
        refused(wide + ",", "Line 2 of the CSV data has more than 16384 values");
    }

    @ParameterizedTest
    @CsvSource({
        "007,7",
        "1.50,1.5",
        "+5,5",
        "-0,0",
        ".5,0.5",
        "5.,5",
        "1e3,1000",
        "0x1F,0",
        "1e21,1e+21",
        "2e23,2e+23",
        "0.000001,0.000001",
        "-0.00000012,-1.2e-7",
        "12345678901234567890,12345678901234567000",
        "1e999,",
        "Infinity,",
        "12px,",
        "1_000,",
        "1e,",
        "-0x1,",
        "1d,",
        "true,"
    })
    void forNewmanAnUnquotedNumberIsSpeltAsInJavaScript(String cell, String number) {
        Map<String, Value> row = CsvRows.read("a,b\n" + cell + ",\"" + cell + "\"", true, warnings::add)
                .get(0);
        assertThat(row.get("a")).isEqualTo(number == null ? Value.of(cell) : new Value(number, number));
        assertThat(row.get("b")).isEqualTo(Value.of(cell));
    }

    @Test
    void forNewmanCellsAreTrimmedAndRowsMayBeUneven() {
        assertThat(texts(CsvRows.read("a,b\n x , \" y \" \nz\n1,2,3", true, warnings::add)))
                .containsExactly(Map.of("a", "x", "b", " y "), Map.of("a", "z"), Map.of("a", "1", "b", "2"));
        assertThat(warnings).singleElement().asString().contains("Line 4", "left out");
    }

    @Test
    void anyTableSurvivesBeingWrittenAndRead() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            String separator = List.of(",", ";", "\t").get(random.nextInt(3));
            String lineBreak = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
            List<String> names = List.of("a", "b", "c", "d").subList(0, 2 + random.nextInt(3));
            StringBuilder csv = new StringBuilder(String.join(separator, names));
            List<Map<String, String>> table = new ArrayList<>();
            for (int i = random.nextInt(4); i >= 0; i--) {
                Map<String, String> row = new LinkedHashMap<>();
                names.forEach(name -> row.put(name, Noise.of(random, 5)));
                table.add(row);
                csv.append(lineBreak.repeat(1 + random.nextInt(2)))
                        .append(row.values().stream()
                                .map(cell -> cell.matches("[^\"\r\n" + separator + "]+")
                                        ? cell
                                        : '"' + cell.replace("\"", "\"\"") + '"')
                                .collect(Collectors.joining(separator)));
            }
            assertThat(read(csv.toString())).as("%s", csv).isEqualTo(table);
        }
    }

    @Test
    void anyTextIsRefusedAtOnceOrGivesRowsThatCanAllBeRead() {
        Random random = new Random(2);
        for (int round = 0; round < 20_000; round++) {
            Rows rows;
            try {
                rows = CsvRows.read(Noise.of(random, 20), random.nextBoolean(), warnings::add);
            } catch (Failure failure) {
                assertThat(failure.getMessage()).containsAnyOf("CSV", "no rows");
                continue;
            }
            assertThat(texts(rows)).isNotEmpty().noneMatch(Map::isEmpty);
        }
    }
}
