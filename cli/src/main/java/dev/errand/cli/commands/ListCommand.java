package dev.errand.cli.commands;

import dev.errand.cli.process.Terminal;
import dev.errand.launch.Command;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.model.Request;
import dev.errand.plan.PlanNode;
import dev.errand.plan.Settings;
import dev.errand.plan.TestPlan;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import dev.errand.report.Phase;
import dev.errand.report.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** {@code errand list}. */
final class ListCommand implements Command {
    private static final Setting<Boolean> JSON = Setting.flag(Option.builder("--json", "Print the requests as JSON."));

    private final Terminal terminal;

    ListCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public String summary() {
        return "Show what a run with the same options would send, without sending it.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        List<Option> options = new ArrayList<>(runOptions);
        options.removeIf(Option::reporting);
        options.add(0, JSON.option());
        List<String> examples = List.of("errand list ./api --tag smoke", "errand list ./api --shard 2/4 --json");
        return new Syntax("<workspace or collection>...", options, examples);
    }

    @Override
    public Verdict run(Context context) {
        TestPlan plan = context.session().preview();
        if (context.request().has(JSON)) {
            json(plan);
        } else {
            Tree tree = new Tree(plan.isSplit());
            plan.forEach(tree);
            terminal.print("\n"
                    + CheckCommand.count(
                            plan.expectedResults(),
                            context.session().host().options().has(Settings.SCENARIO) ? "step" : "request")
                    + (plan.iterations() > 1 ? ", over " + plan.iterations() + " iterations" : "") + ".\n");
        }
        return Verdict.PASSED;
    }

    private void json(TestPlan plan) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build();
        try (JsonGenerator json = factory.createGenerator(ObjectWriteContext.empty(), terminal.out())) {
            json.writeStartObject().writeArrayPropertyStart("requests");
            plan.forEach(entry -> write(entry, json));
            json.writeEndArray().writeEndObject().writeRaw('\n');
        }
    }

    private static void write(TestPlan.Entry entry, JsonGenerator json) {
        PlanNode node = entry.nodes().get(entry.nodes().size() - 1);
        Request request = node.request();
        if (request == null) {
            return;
        }
        json.writeStartObject()
                .writeStringProperty("id", node.id())
                .writeStringProperty("path", node.path())
                .writeStringProperty("name", node.name())
                .writeStringProperty("kind", request.kind())
                .writeStringProperty("file", node.place().file())
                .writeNumberProperty("line", Math.max(1, node.place().line()))
                .writeArrayPropertyStart("tags");
        new TreeSet<>(request.tags()).forEach(json::writeString);
        json.writeEndArray();
        if (entry.phase() != Phase.MAIN) {
            json.writeStringProperty("phase", entry.phase().name().toLowerCase(Locale.ROOT));
        }
        Long unit = entry.unit();
        if (unit != null) {
            json.writeNumberProperty("unit", unit);
        }
        json.writeEndObject();
    }

    /** Prints each request, after those of its containers that the one before was not in. */
    private final class Tree implements Consumer<TestPlan.Entry> {
        private final boolean showsUnits;
        private List<PlanNode> above = List.of();
        private @Nullable Long unit;

        Tree(boolean showsUnits) {
            this.showsUnits = showsUnits;
        }

        @Override
        public void accept(TestPlan.Entry entry) {
            List<PlanNode> nodes = entry.nodes();
            int shared = 0;
            int most = Math.min(
                    Objects.equals(unit, entry.unit()) || !showsUnits ? above.size() : Math.min(1, above.size()),
                    nodes.size() - 1);
            while (shared < most
                    && above.get(shared).id().equals(nodes.get(shared).id())) {
                shared++;
            }
            for (int depth = shared; depth < nodes.size(); depth++) {
                Long mark = showsUnits && depth == nodes.size() - 1 ? entry.unit() : null;
                terminal.print(PlainText.escape("  ".repeat(depth) + describe(nodes.get(depth), mark)) + "\n");
            }
            above = nodes;
            unit = entry.unit();
        }
    }

    private static String describe(PlanNode node, @Nullable Long unit) {
        List<String> marks = new ArrayList<>();
        if (node.phase() != Phase.MAIN) {
            marks.add(node.phase() == Phase.SETUP ? "set-up" : "tear-down");
        }
        if (!node.rows().isEmpty()) {
            marks.add(CheckCommand.count(node.rows().size(), "row"));
        }
        if (!node.enabled()) {
            marks.add("disabled");
        }
        Request request = node.request();
        if (request != null && request.problem() != null) {
            marks.add("can't be read");
        }
        if (unit != null) {
            marks.add("unit " + unit);
        }
        return node.name()
                + (node.type() == PlanNode.Type.FOLDER ? "/" : "")
                + (marks.isEmpty() ? "" : "  (" + String.join(", ", marks) + ")");
    }
}
