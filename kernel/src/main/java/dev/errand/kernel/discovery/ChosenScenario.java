package dev.errand.kernel.discovery;

import dev.errand.kernel.files.Places;
import dev.errand.model.Request;
import dev.errand.model.Value;
import dev.errand.plan.PlanNode;
import dev.errand.plan.Scenario;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A scenario of this run.
 *
 * @param id the scenario's, after its suite's name in a run of several
 * @param node its steps
 * @param rows its own, or the run's
 */
public record ChosenScenario(
        Scenario scenario, String id, PlanNode node, List<Map<String, Value>> rows, int iterations) {
    static ChosenScenario of(Scenario scenario, PlanNode suite, List<Map<String, Value>> runRows, Host host) {
        String id = suite.path() + scenario.id();
        Path folder = host.workingDirectory();
        PlanNode node = PlanNode.builder(PlanNode.Type.SCENARIO, id + "#", scenario.name())
                .path(id)
                .parent(suite.id())
                .place(Places.from(folder, scenario.place()))
                .children(within(id + "#", id + "#", scenario.steps(), suite.path(), folder))
                .build();
        List<Map<String, Value>> rows = runRows.isEmpty() ? scenario.rows() : runRows;
        Integer own = runRows.isEmpty() ? scenario.iterations() : null;
        long iterations =
                host.options().get(Settings.ITERATIONS, own != null ? own.longValue() : Math.max(1L, rows.size()));
        return new ChosenScenario(scenario, id, node, rows, (int) iterations);
    }

    private static List<PlanNode> within(
            String scenario, String parent, List<PlanNode> steps, String prefix, Path folder) {
        List<PlanNode> nodes = new ArrayList<>();
        for (PlanNode step : steps) {
            String id = scenario + step.id();
            Request request = step.request();
            nodes.add(PlanNode.builder(step.type(), id, step.name())
                    .path(prefix + (request == null ? step.name() : request.path()))
                    .parent(parent)
                    .place(Places.from(folder, step.place()))
                    .enabled(step.enabled())
                    .request(request)
                    .children(within(scenario, id, step.children(), prefix, folder))
                    .build());
        }
        return nodes;
    }

    /** An iteration's row; the last one repeats. */
    public Map<String, Value> row(int iteration) {
        return rows.isEmpty() ? Map.of() : rows.get(Math.min(iteration, rows.size() - 1));
    }
}
