package dev.errand.kernel.sending;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.kernel.variables.Credentials;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.plan.FailedExchange;
import dev.errand.plan.RunListener;
import dev.errand.report.Result;
import dev.errand.transport.Response;
import dev.errand.transport.SentRequest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.UnaryOperator;

/** Prepares a failed send for {@link RunListener#failed}. */
final class Exchanges {
    static final int SHOWN_CHARACTERS = 4096;

    private final ActiveSend send;
    private final UnaryOperator<String> hideCredentials;

    Exchanges(ActiveSend send) {
        this.send = send;
        this.hideCredentials = send.state().credentials.inExchanges();
    }

    FailedExchange describe(Result result) {
        SentRequest sent = send.sent();
        Response response = send.response();
        return new FailedExchange(
                result,
                sent == null
                        ? null
                        : side(sent.method() + " " + withoutPassword(sent.url()), sent.headers(), sent.body(), UTF_8),
                response == null
                        ? null
                        : side(
                                response.status() + " " + response.reason(),
                                response.headers(),
                                response.body(),
                                response.charset()),
                send.transcript().comparisons.stream()
                        .map(two -> new FailedExchange.Comparison(
                                mask(two.test()), mask(two.expected()), mask(two.actual())))
                        .toList());
    }

    private FailedExchange.Side side(String line, Headers headers, byte[] body, Charset charset) {
        List<Header> masked = headers.all().stream()
                .map(header -> new Header(header.name(), mask(header.value())))
                .toList();
        String text = mask(new String(body, 0, Math.min(body.length, Transcript.HELD_CHARACTERS), charset));
        return new FailedExchange.Side(
                mask(line), new Headers(masked), Transcript.cut(text, SHOWN_CHARACTERS), body.length);
    }

    private static String withoutPassword(String url) {
        return url.replaceFirst("^((?:\\w+://)?[^/?#:]*:)[^/?#]*@", "$1" + Credentials.HIDDEN + "@");
    }

    private String mask(String text) {
        return hideCredentials.apply(send.state().mask(text));
    }
}
