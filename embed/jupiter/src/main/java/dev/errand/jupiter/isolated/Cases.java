package dev.errand.jupiter.isolated;

import dev.errand.jupiter.link.Case;
import dev.errand.jupiter.link.Case.Label;
import dev.errand.model.Position;
import dev.errand.plan.PlanNode;
import dev.errand.plan.RunListener;
import dev.errand.plan.TestPlan;
import dev.errand.plugin.Host;
import dev.errand.report.PlainText;
import dev.errand.report.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Makes a case of each result, inside its suite, its iteration and its folders. A lone suite or iteration is no container. */
final class Cases implements RunListener {
    private record Around(List<Label> suite, List<Label> folders) {}

    private final Path workingDirectory;
    private final Consumer<Case> sink;
    private final Map<String, Around> byRequest = new HashMap<>();
    private boolean iterates;

    Cases(Host host, Consumer<Case> sink) {
        this.workingDirectory = host.workingDirectory();
        this.sink = sink;
    }

    @Override
    public void started(TestPlan plan) {
        iterates = plan.iterations() > 1;
        List<PlanNode> suites = plan.root().children();
        for (PlanNode suite : suites) {
            index(suite, new Around(suites.size() > 1 ? List.of(label(suite)) : List.of(), List.of()));
        }
    }

    private void index(PlanNode container, Around around) {
        for (PlanNode child : container.children()) {
            byRequest.put(child.id(), around);
            if (!child.children().isEmpty()) {
                List<Label> folders = new ArrayList<>(around.folders());
                folders.add(label(child));
                index(child, new Around(around.suite(), folders));
            }
        }
    }

    @Override
    public void result(Result result) {
        if (!result.counts()) {
            return;
        }
        Around around = byRequest.getOrDefault(result.id(), new Around(List.of(), List.of()));
        List<Label> containers = new ArrayList<>(around.suite());
        if (iterates && !result.inRunPhase()) {
            String iteration = "Iteration " + (result.iteration() + 1);
            containers.add(label(iteration, iteration, Position.UNKNOWN));
        }
        containers.addAll(around.folders());
        sink.accept(new Case(
                containers,
                label(result.id(), result.title(), result.place()),
                result.skipReason(),
                result.passed() ? null : Explanation.of(result.masked())));
    }

    static Case failedRun(List<String> errors) {
        Case.Fault fault = new Case.Fault(Explanation.escaped(String.join("\n", errors)), null, null);
        return new Case(List.of(), new Label("", "The run", null, 0), null, fault);
    }

    private Label label(PlanNode node) {
        return label(node.id(), node.name(), node.place());
    }

    /** JUnit refuses a blank name. */
    private Label label(String id, String name, Position place) {
        return new Label(
                id,
                name.isBlank() ? "(no name)" : PlainText.escape(name),
                place.file().isEmpty()
                        ? null
                        : workingDirectory.resolve(place.file()).normalize(),
                place.line());
    }
}
