package dev.errand.reports.junit;

import dev.errand.report.Cause;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import dev.errand.support.ExchangeText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The texts that {@code --exchanges} adds to a case. */
final class Details {
    private Details() {}

    /** The lines that follow the message of one test, or of the request itself. */
    static String ofCauses(Result result, @Nullable Integer test) {
        StringBuilder text = new StringBuilder();
        for (Cause cause : result.causes()) {
            if (Objects.equals(cause.test(), test)) {
                cause.differences().forEach(difference -> text.append('\n').append(difference));
                if (!cause.place().file().isEmpty()) {
                    text.append("\n    at ").append(cause.place());
                }
                cause.calls().forEach(call -> text.append("\n    at ").append(call));
            }
        }
        return text.toString();
    }

    static String ofExchanges(Result result) {
        StringBuilder text = new StringBuilder();
        for (Exchange exchange : result.exchanges()) {
            ExchangeText.of(exchange).forEach(line -> text.append(line.text()).append('\n'));
            text.append(exchange.http() ? exchange.curl() + "\n\n" : "\n");
        }
        return text.append(Objects.requireNonNullElse(result.command(), "")).toString();
    }
}
