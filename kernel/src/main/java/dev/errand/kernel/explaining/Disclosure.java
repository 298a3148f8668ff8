package dev.errand.kernel.explaining;

import dev.errand.kernel.variables.LearntCredentials;
import dev.errand.model.Headers;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import dev.errand.report.Exchange;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What one run, or one merge, tells of its requests beyond their verdicts. All lanes share it. */
public final class Disclosure {
    /** Of bodies and compared values, in characters. Passes get half, so that they cannot crowd out a later failure. */
    static final long MAX_KEPT = 50_000_000;

    private final Settings.Exchanges whose;
    private final @Nullable LearntCredentials learnt;
    private final SourceLines sources;
    private final AtomicLong kept = new AtomicLong();
    private volatile boolean masksPasses;
    private volatile boolean keepsHeads;

    /** It knows the credentials that an earlier run of the session met. */
    public Disclosure(Host host, @Nullable Disclosure earlier) {
        whose = host.options().get(Settings.EXCHANGES, Settings.Exchanges.FAILED);
        learnt = host.options().has(Settings.SHOW_CREDENTIALS)
                ? null
                : earlier != null ? earlier.learnt : new LearntCredentials();
        sources = new SourceLines(host.workingDirectory());
        // Saved reports then carry the masked texts, which a merge could not make: it knows no secret.
        masksPasses = host.options().has(Settings.EXCHANGES);
    }

    /** Before the first request: a report wants every result masked. */
    public void maskPasses() {
        masksPasses = true;
    }

    /** Before the first request: a report wants the headers of every request. */
    public void keepHeads() {
        masksPasses = true;
        keepsHeads = whose != Settings.Exchanges.NONE;
    }

    public boolean keepsHeads() {
        return keepsHeads;
    }

    /** Whether the result is to have its masked texts beside its own. So has any whose exchanges are kept. */
    public boolean masks(Result result) {
        return masksPasses || !result.passed() || result.flaky();
    }

    public boolean keepsExchangesOf(boolean failure) {
        return whose == Settings.Exchanges.ALL || (failure && whose == Settings.Exchanges.FAILED);
    }

    /** Whether there is room for so much more, which it then takes. */
    public boolean admits(long characters, boolean failure) {
        long most = failure ? MAX_KEPT : MAX_KEPT / 2;
        return kept.getAndUpdate(before -> before + characters <= most ? before + characters : before) + characters
                <= most;
    }

    public Mask mask(UnaryOperator<String> declared) {
        return new Mask(declared, learnt);
    }

    public void learn(String text) {
        if (learnt != null) {
            learnt.learn(text);
        }
    }

    public void learn(Headers headers) {
        if (learnt != null) {
            learnt.learn(headers);
        }
    }

    public void conceal(String credential) {
        if (learnt != null) {
            learnt.add(credential);
        }
    }

    SourceLines sources() {
        return sources;
    }

    /** A saved result as this merge shows it. Its declared secrets are not known any more. */
    public Result saved(Result result) {
        boolean failure = !result.passed() || result.flaky();
        learn(result.url());
        List<Exchange> exchanges = new ArrayList<>();
        for (Exchange one : keepsExchangesOf(failure) || whose == Settings.Exchanges.FAILED
                ? result.exchanges()
                : List.<Exchange>of()) {
            boolean fits = admits(
                    (long) one.requestBody().text().length()
                            + one.responseBody().text().length(),
                    failure);
            exchanges.add(
                    fits
                            ? one
                            : one.toBuilder()
                                    .requestBody(one.requestBody().withoutText())
                                    .responseBody(one.responseBody().withoutText())
                                    .build());
        }
        Result shown = result.toBuilder().exchanges(exchanges).build();
        if (!masks(result)) {
            return shown;
        }
        Mask mask = mask(UnaryOperator.identity());
        Result.Builder masked = mask.beside(shown);
        return (result.passed()
                        ? masked
                        : masked.causes(Causes.ofSaved(masked.build().masked())))
                .build();
    }
}
