package dev.errand.kernel.results;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.plan.Measure;
import dev.errand.report.Section;
import dev.errand.report.Summary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has each {@link Measure} add its section to a summary. */
public final class Sections {
    private record Parts(List<Node> all, boolean areWhole) implements Measure.Parts {}

    private Sections() {}

    /** A measure that fails fails the run, whose reports are still written. */
    public static Summary ofRun(Summary summary, AdapterHost host, List<AdapterHost> suites) {
        try {
            Summary whole = summary;
            for (String key : host.names(Measure.class)) {
                List<Node> parts = new ArrayList<>();
                for (AdapterHost suite : suites) {
                    parts.add(suite.call(Measure.class, key, Measure::measured));
                }
                whole = add(whole, host, key, parts);
            }
            return whole;
        } catch (Failure failure) {
            return withError(summary, failure.getMessage());
        }
    }

    static Summary ofMerge(Summary summary, AdapterHost host, List<Summary> saved) {
        Summary whole = summary;
        for (String key : host.names(Measure.class)) {
            List<Node> parts = saved.stream()
                    .map(one -> one.section(key))
                    .map(section -> section == null ? Node.MISSING : section.data())
                    .toList();
            whole = add(whole, host, key, parts);
        }
        return whole;
    }

    private static Summary add(Summary summary, AdapterHost host, String key, List<Node> parts) {
        Section section =
                host.call(Measure.class, key, measure -> measure.sum(new Parts(parts, summary.shard() == null)));
        if (section == null) {
            return summary;
        }
        List<Section> sections = new ArrayList<>(summary.sections());
        sections.add(section);
        return withError(summary.toBuilder().sections(sections).build(), section.error());
    }

    private static Summary withError(Summary summary, @Nullable String error) {
        String earlier = summary.error();
        if (error == null || (earlier != null && earlier.contains(error))) {
            return summary;
        }
        return summary.toBuilder()
                .error(earlier == null ? error : earlier + "; " + error)
                .build();
    }
}
