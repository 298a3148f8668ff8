package dev.errand.kernel.discovery;

import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Value;
import dev.errand.plan.PlanNode;
import java.util.List;
import java.util.Map;

/**
 * All that the run of one suite needs to know.
 *
 * @param number its place among the paths, from 0
 * @param source its loader and its host
 * @param suite the collection
 * @param name the name of a run of its selection
 * @param node its selected tree
 * @param variables what the files define, with every secret name
 * @param overrides the values that the request sets
 * @param rows the data file's rows, or none
 * @param iterations how many the whole run has
 * @param scenarios those that run in place of its list of requests
 */
public record SuitePlan(
        int number,
        Source source,
        Suite suite,
        String name,
        PlanNode node,
        StartingVariables variables,
        Map<String, Value> overrides,
        List<Map<String, Value>> rows,
        int iterations,
        List<ChosenScenario> scenarios) {
    /** An iteration's row; the last one repeats. */
    public Map<String, Value> row(int iteration) {
        return rows.isEmpty() ? Map.of() : rows.get(Math.min(iteration, rows.size() - 1));
    }
}
