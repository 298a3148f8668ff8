package dev.errand.recap;

import static java.util.Objects.requireNonNullElse;

import dev.errand.report.Cause;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lays out what a failed request sent and got: its hops, the response, and the commands that repeat it. */
final class TrafficLines {
    static final int MAX_HOPS = 12;

    /** Past it, the {@code curl} line names its body and does not quote it. */
    static final int MAX_COMMAND = 4000;

    /** Of the body of a hop on the way that was refused, such as a token call. */
    private static final int REFUSAL_LINES = 5;

    private static final int FIRST_ERROR_STATUS = 400;
    private static final String REDIRECT = "redirect";
    private static final String CHALLENGE = "challenge";

    private final List<Line> lines = new ArrayList<>();
    private final Result result;
    private final List<Exchange> hops;

    private TrafficLines(Result result) {
        this.result = result;
        this.hops = result.exchanges();
    }

    static List<Line> of(Result result, List<Cause> causes) {
        TrafficLines traffic = new TrafficLines(result);
        traffic.add(causes);
        return traffic.lines;
    }

    private void add(List<Cause> causes) {
        int own = own();
        if (own >= 0) {
            lines.add(Line.BLANK);
            hops(own, causes);
        } else if (result.status() != null) {
            lines.add(Line.BLANK);
            lines.add(Line.of(Style.PLAIN, result.method() + " " + result.url() + " → " + result.status()));
        }
        if (!result.unresolved().isEmpty()) {
            lines.add(Line.of(Style.NOTICE, "! Not defined: " + String.join(", ", result.unresolved())));
        }
        List<String> commands = new ArrayList<>();
        String curl = own < 0 ? null : curl(hops.get(first(own)));
        if (curl != null) {
            commands.add(curl);
        }
        if (result.command() != null) {
            commands.add(result.command());
        }
        if (!commands.isEmpty()) {
            lines.addAll(List.of(Line.BLANK, Line.of(Style.DIM, "To repeat it:")));
            commands.forEach(command -> lines.add(Line.BLANK.andWhole(Style.PLAIN, "  " + command)));
        }
    }

    /** The request's own last hop; the last of all when it never went out. */
    private int own() {
        for (int i = hops.size() - 1; i >= 0; i--) {
            if (hops.get(i).role().isEmpty()) {
                return i;
            }
        }
        return hops.size() - 1;
    }

    /** Where the redirects that led to a hop began. */
    private int first(int last) {
        int first = last;
        for (int i = last - 1;
                i >= 0 && Set.of(REDIRECT, CHALLENGE).contains(hops.get(i).role());
                i--) {
            first = hops.get(i).role().equals(REDIRECT) ? i : first;
        }
        return first;
    }

    private void hops(int own, List<Cause> causes) {
        int from = Math.max(0, Math.min(own, hops.size() - MAX_HOPS));
        int to = Math.min(hops.size(), from + MAX_HOPS);
        if (from > 0) {
            lines.add(Line.of(Style.DIM, "… " + Line.count(from, "earlier exchange")));
        }
        for (int i = from; i < to; i++) {
            Exchange hop = hops.get(i);
            lines.add(hop(hop));
            if (i == own) {
                response(own, causes);
            } else if (isRefusal(hop)) {
                Excerpt.of(hop, List.of(), REFUSAL_LINES).forEach(line -> lines.add(line.indented(2)));
            }
        }
        if (to < hops.size()) {
            lines.add(Line.of(Style.DIM, "… " + Line.count(hops.size() - to, "later exchange")));
        }
    }

    /** An earlier try mostly says what the last one does, and a challenge is no fault. */
    private static boolean isRefusal(Exchange hop) {
        return requireNonNullElse(hop.status(), 0) >= FIRST_ERROR_STATUS
                && !hop.role().startsWith("try ")
                && !hop.role().endsWith(CHALLENGE);
    }

    private void response(int own, List<Cause> causes) {
        Exchange hop = hops.get(own);
        if (first(own) < own && hop.status() != null) {
            lines.add(Line.of(Style.NOTICE, "  ! The request was redirected: this answer is from " + hop.url()));
        }
        Integer attempts = result.attempts();
        if (attempts != null && hop.status() != null) {
            lines.add(Line.of(Style.NOTICE, "  ! The last answer, after " + Line.count(attempts, "send")));
        }
        Excerpt.of(hop, causes, Excerpt.MAX_LINES).forEach(line -> lines.add(line.indented(2)));
    }

    private static Line hop(Exchange hop) {
        Line line = Line.of(Style.PLAIN, hop.method() + " " + hop.url()).and(Style.DIM, " → ");
        Integer status = hop.status();
        String location = hop.responseHeaders().first("Location");
        List<String> notes = new ArrayList<>();
        if (status == null) {
            line = line.and(Style.ALARM, "no response");
        } else {
            Style style = status >= FIRST_ERROR_STATUS ? Style.ALARM : status / 100 == 3 ? Style.NOTICE : Style.GOOD;
            line = line.and(
                    style, (status + " " + hop.reason()).strip() + (location == null ? "" : ", Location: " + location));
        }
        if (!hop.role().isEmpty()) {
            notes.add(hop.role());
        }
        if (hop.responseBody().size() > 0) {
            notes.add((Excerpt.type(hop) + " " + size(hop.responseBody().size())).strip());
        }
        Double total = hop.timings().totalMs();
        if (total != null) {
            notes.add(Math.round(total) + " ms");
        }
        return line.and(Style.DIM, notes.isEmpty() ? "" : "  (" + String.join(", ", notes) + ")")
                .and(Style.BAD, hop.error() == null || hop.role().isEmpty() ? "" : "  " + hop.error());
    }

    private static String size(long bytes) {
        return bytes < 1024 ? bytes + " B" : String.format(Locale.ROOT, "%,.1f KB", bytes / 1024.0);
    }

    private static @Nullable String curl(Exchange hop) {
        String whole = hop.curl();
        return whole == null || whole.length() <= MAX_COMMAND
                ? whole
                : hop.toBuilder()
                        .requestBody(hop.requestBody().withoutText())
                        .build()
                        .curl();
    }
}
