package dev.errand.recap;

import dev.errand.plan.RunListener;
import dev.errand.plugin.Host;
import dev.errand.report.Result;
import dev.errand.report.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows a run for the recap and for {@code --github}. It makes nothing while all passes. */
final class Recap implements RunListener {
    private final Host host;
    private final boolean prints;
    private final @Nullable GitHub github;
    private @Nullable Digest digest;

    Recap(Host host, boolean prints, boolean toGitHub) {
        this.host = host;
        this.prints = prints;
        github = toGitHub ? new GitHub(host) : null;
    }

    @Override
    public void result(Result result) {
        if (github != null) {
            digest().add(result).forEach(cause -> github.annotate(result, cause));
        } else if (prints && !result.passed()) {
            digest().add(result);
        }
    }

    private Digest digest() {
        if (digest == null) {
            digest = new Digest();
        }
        return digest;
    }

    @Override
    public void ended(Summary summary) {
        if (prints && digest != null && !digest.entries().isEmpty()) {
            print(digest, summary.iterations() > 1);
        }
        if (github != null) {
            github.ended(summary, digest());
        }
    }

    private void print(Digest failures, boolean iterated) {
        List<Line> lines = new ArrayList<>(List.of(Line.BLANK, Line.of(Style.ALARM, "Failures")));
        int number = 0;
        for (Digest.Entry entry : failures.entries()) {
            lines.add(Line.BLANK);
            lines.add(Line.of(Style.STRONG, ++number + ") " + entry.path()).and(Style.DIM, entry.when(iterated)));
            entry.lines().forEach(line -> lines.add(line.indented(3)));
        }
        if (!failures.rest().isEmpty()) {
            lines.addAll(List.of(Line.BLANK, Line.of(Style.ALARM, failures.rest())));
        }
        boolean color = host.colors(host.streams().stderrIsTerminal());
        host.streams().note(lines.stream().map(line -> line.text(color) + "\n").collect(Collectors.joining()));
    }
}
