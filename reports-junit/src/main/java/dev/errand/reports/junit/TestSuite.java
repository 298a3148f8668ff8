package dev.errand.reports.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One {@code <testsuite>}. Its cases come spread over the run, so they wait on disk; only their places are held. */
final class TestSuite {
    /** For cases whose names tell no iteration. */
    static final int NO_ITERATION = -1;

    /** Parts a spooled result's names and children. Escaped text never holds it. */
    private static final String SEPARATOR = "\0";

    /** The cases of one result. */
    private record Visit(@Nullable Integer row, int iteration, double millis, Spool.Piece cases)
            implements Comparable<Visit> {
        @Override
        public int compareTo(Visit other) {
            return Integer.compare(iteration, other.iteration);
        }
    }

    private final String escapedName;
    private final Spool spool;
    private final List<Visit> visits = new ArrayList<>();
    private final Counts counts = new Counts();
    private double millis;

    TestSuite(String name, Spool spool) {
        escapedName = Xml.escape(name);
        this.spool = spool;
    }

    void add(List<Case> cases, @Nullable Integer row, int iteration, double durationMs) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Case each : cases) {
            text.append(Xml.escape(each.name())).append(SEPARATOR);
            text.append(each.children()).append(SEPARATOR);
        }
        visits.add(new Visit(row, iteration, durationMs, spool.append(text.toString())));
        counts.add(cases);
        millis += durationMs;
    }

    void write(OutputStream out) throws IOException {
        String start = "  <testsuite name=\"" + escapedName + "\"" + counts.attributes(true) + " time=\""
                + Xml.seconds(millis) + "\">\n";
        out.write(start.getBytes(UTF_8));
        // Merged runs may come back to an iteration. With each in one piece, its names can be forgotten after it.
        Collections.sort(visits);
        Map<String, Integer> taken = new HashMap<>();
        int iteration = NO_ITERATION;
        for (Visit visit : visits) {
            if (visit.iteration() != iteration) {
                iteration = visit.iteration();
                taken = new HashMap<>();
            }
            out.write(cases(visit, taken).getBytes(UTF_8));
        }
        out.write("  </testsuite>\n".getBytes(UTF_8));
    }

    private String cases(Visit visit, Map<String, Integer> taken) throws IOException {
        String suffix = visit.iteration() == NO_ITERATION ? "" : " (iteration " + (visit.iteration() + 1) + ")";
        Integer row = visit.row();
        String rowMark = row == null ? "" : " (row " + (row + 1) + ")";
        String[] parts = spool.read(visit.cases()).split(SEPARATOR, -1);
        StringBuilder xml = new StringBuilder();
        for (int i = 0; i + 1 < parts.length; i += 2) {
            String children = parts[i + 1];
            xml.append("    <testcase name=\"")
                    .append(unique(parts[i] + rowMark, taken))
                    .append(suffix);
            xml.append("\" classname=\"").append(escapedName);
            xml.append("\" time=\"").append(Xml.seconds(i == 0 ? visit.millis() : 0));
            xml.append(children.isEmpty() ? "\"/>\n" : "\">\n" + children + "    </testcase>\n");
        }
        return xml.toString();
    }

    /** GitLab shows one case for each name, which could be the one that passed. */
    private static String unique(String name, Map<String, Integer> taken) {
        Integer last = taken.putIfAbsent(name, 1);
        if (last == null) {
            return name;
        }
        int number = last + 1;
        while (taken.putIfAbsent(name + " #" + number, 1) != null) {
            number++;
        }
        taken.put(name, number);
        return name + " #" + number;
    }
}
