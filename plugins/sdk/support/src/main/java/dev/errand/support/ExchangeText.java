package dev.errand.support;

import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.report.Body;
import dev.errand.report.Exchange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole exchange as text, with {@code >} before what was sent and {@code <} before what came back. */
public final class ExchangeText {
    /**
     * One line, which is not escaped yet.
     *
     * @param text with its mark
     * @param minor whether it is a header or a remark, which a terminal may dim
     */
    public record Line(String text, boolean minor) {}

    private ExchangeText() {}

    public static List<Line> of(Exchange exchange) {
        List<Line> lines = new ArrayList<>();
        String role = exchange.role().isEmpty() ? "" : "  (" + exchange.role() + ")";
        lines.add(new Line("> " + exchange.method() + " " + exchange.url() + role, false));
        side(lines, "> ", exchange.requestHeaders(), exchange.requestBody());
        if (exchange.status() != null) {
            lines.add(new Line("< " + exchange.status() + " " + exchange.reason(), false));
            side(lines, "< ", exchange.responseHeaders(), exchange.responseBody());
        }
        if (exchange.error() != null) {
            lines.add(new Line("! " + exchange.error(), false));
        }
        String times = time("DNS", exchange.timings().dnsMs())
                + time("connect", exchange.timings().connectMs())
                + time("TLS", exchange.timings().tlsMs())
                + time("first byte", exchange.timings().firstByteMs())
                + time("total", exchange.timings().totalMs());
        if (!times.isEmpty()) {
            lines.add(new Line("*" + times.substring(1), true));
        }
        return lines;
    }

    private static String time(String name, @Nullable Double millis) {
        return millis == null ? "" : ", " + name + " " + Math.round(millis) + " ms";
    }

    private static void side(List<Line> lines, String mark, Headers headers, Body body) {
        for (Header header : headers.all()) {
            lines.add(new Line(mark + header.name() + ": " + header.value(), true));
        }
        if (body.binary()) {
            lines.add(new Line(mark + "(" + body.size() + " bytes that are not text)", true));
        } else if (body.size() > 0) {
            lines.add(new Line(mark.stripTrailing(), false));
            body.text().lines().forEach(line -> lines.add(new Line(mark + line, false)));
            if (body.truncated()) {
                lines.add(new Line(mark + "… (truncated; " + body.size() + " bytes in all)", true));
            }
        }
    }
}
