package dev.errand.kernel.scheduling;

import dev.errand.kernel.discovery.Plan;
import dev.errand.kernel.host.AdapterHost;
import dev.errand.plan.PlanNode;
import dev.errand.plan.Settings;
import dev.errand.report.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Looks at all results for what none of them fails by itself: undefined variables, flaky requests, unreached ones. */
final class Scrutiny {
    static final int LISTED = 20;

    private final AdapterHost host;
    private final Set<String> undefined = new LinkedHashSet<>();
    private final Set<String> flaky = new LinkedHashSet<>();
    private final Set<String> unreached = new LinkedHashSet<>();
    private final int earlyWarnings;

    /** Made before the lanes start. */
    Scrutiny(AdapterHost host, Plan plan) {
        this.host = host;
        this.earlyWarnings = host.warnings().all().size();
        for (PlanNode suite : plan.root().children()) {
            for (PlanNode node : suite.children()) {
                // What a scenario leaves out, it means to.
                if (node.type() != PlanNode.Type.SCENARIO) {
                    node.leaves().forEach(leaf -> unreached.add(leaf.id()));
                }
            }
        }
    }

    void observe(Result result) {
        unreached.remove(result.id());
        if (result.flaky()) {
            flaky.add(result.id());
        }
        for (String name : result.unresolved()) {
            // One more than is listed shows that there are more.
            if (undefined.size() <= LISTED) {
                undefined.add("undefined variable '" + name + "' in " + result.path());
            }
        }
    }

    /** The ids that have no result, which it also names in a note. */
    List<String> unreached() {
        List<String> ids = List.copyOf(unreached);
        if (!ids.isEmpty()) {
            host.note("setNextRequest kept " + ids.size() + (ids.size() == 1 ? " request" : " requests")
                    + " from running: " + list(ids, ", "));
        }
        return ids;
    }

    /** What the settings fail the run for. Warnings of slots past the given one do not count. */
    List<String> errors(long lastSlot) {
        List<String> errors = new ArrayList<>();
        if (host.options().has(Settings.FAIL_ON_FLAKY) && !flaky.isEmpty()) {
            errors.add("Failed by --fail-on-flaky: " + list(List.copyOf(flaky), ", "));
        }
        List<String> loose = new ArrayList<>();
        if (host.options().has(Settings.STRICT)) {
            host.warnings().upToUnit(lastSlot).forEach(warning -> loose.add(warning.toString()));
            // Lanes warn in any order, and the report must not depend on it.
            Collections.sort(loose.subList(earlyWarnings, loose.size()));
            loose.addAll(undefined);
        }
        if (!loose.isEmpty()) {
            errors.add("Failed by --strict: " + list(loose, "; "));
        }
        return errors;
    }

    private static String list(List<String> all, String separator) {
        return String.join(separator, all.subList(0, Math.min(all.size(), LISTED)))
                + (all.size() > LISTED ? separator + "and more" : "");
    }
}
