package dev.errand.report;

import dev.errand.model.Header;
import java.util.Locale;
import java.util.Set;

/** Writes an exchange as a curl command. */
final class Curl {
    /** curl writes these itself, to fit what it sends. */
    private static final Set<String> OF_THE_CONNECTION = Set.of("content-length", "connection", "transfer-encoding");

    private Curl() {}

    static String line(Exchange exchange) {
        StringBuilder line = new StringBuilder("curl");
        Body body = exchange.requestBody();
        if (exchange.method().equals("HEAD")) {
            line.append(" --head");
        } else if (!exchange.method().equals("GET") || body.size() > 0) {
            line.append(" -X ").append(Shell.word(exchange.method()));
        }
        if (exchange.url().chars().anyMatch(c -> "[]{}".indexOf(c) >= 0)) {
            line.append(" --globoff");
        }
        line.append(exchange.url().startsWith("-") ? " --url " : " ").append(Shell.word(exchange.url()));
        for (Header header : exchange.requestHeaders().all()) {
            String name = header.name().toLowerCase(Locale.ROOT);
            if (name.equals("accept-encoding") && !header.value().equals("identity")) {
                line.append(" --compressed");
            } else if (!OF_THE_CONNECTION.contains(name)
                    && !name.startsWith("@")
                    && !isOwnHost(header, exchange.url())) {
                line.append(" -H ")
                        .append(Shell.word(header.name() + (header.value().isEmpty() ? ";" : ": " + header.value())));
            }
        }
        if (body.size() > 0 && !exchange.requestHeaders().has("Content-Type")) {
            line.append(" -H Content-Type:");
        }
        if (body.binary() || body.truncated()) {
            line.append(" --data-binary @BODY_OF_").append(body.size()).append("_BYTES");
        } else if (body.size() > 0) {
            line.append(" --data-raw ").append(Shell.word(body.text()));
        }
        return line.toString();
    }

    private static boolean isOwnHost(Header header, String url) {
        return header.name().equalsIgnoreCase("host") && (url + "/").contains("//" + header.value() + "/");
    }
}
