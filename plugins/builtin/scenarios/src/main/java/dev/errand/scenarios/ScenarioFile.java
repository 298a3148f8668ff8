package dev.errand.scenarios;

import dev.errand.load.Document;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.plan.Course;
import dev.errand.plan.Inspection;
import dev.errand.plan.PlanNode;
import dev.errand.plan.Scenario;
import dev.errand.plan.Settings;
import dev.errand.script.ScriptPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file under {@code scenarios/}. Its steps are read when they are first asked for. */
final class ScenarioFile implements Scenario {
    static final List<String> KEYS = List.of(
            "name", "seq", "docs", "variables", "steps", "always", "dataFile", "iterations", "continueOnFailure");

    final long seq;
    final boolean continueOnFailure;
    private final String id;
    private final Document document;
    private final Library library;
    private @Nullable Contents contents;

    private record Contents(
            List<Assignment> variables, List<Instruction> steps, List<Instruction> always, StepReader reader) {}

    ScenarioFile(String id, Document document, Library library) {
        this.id = id;
        this.document = document;
        this.library = library;
        String order = document.root().get("seq").text();
        seq = order.matches("\\d{1,18}") ? Long.parseLong(order) : 0;
        continueOnFailure = document.root().get("continueOnFailure").text().equalsIgnoreCase("true");
    }

    private synchronized Contents contents() {
        if (contents == null) {
            StepReader reader = new StepReader(document, library);
            Node root = document.root();
            List<Assignment> variables = new ArrayList<>();
            reader.reading.errors().addAll(document.errors());
            reader.reading.warnings().addAll(document.warnings());
            reader.attempt(() -> {
                Fields top = reader.map(root, "a scenario", KEYS);
                top.flag("continueOnFailure", false);
                top.literal("dataFile", "");
                StepReader.bounded(top, "iterations", Settings.MAX_ITERATIONS);
                variables.addAll(reader.rows(root, "variables"));
            });
            contents =
                    new Contents(variables, reader.steps(root, "steps", ""), reader.steps(root, "always", ""), reader);
            if (reader.reading.errors().isEmpty() && contents.steps().stream().noneMatch(Instruction::enabled)) {
                reader.reading
                        .errors()
                        .add(new Problem(
                                place(), "the scenario has no step that is switched on", "add one under 'steps'"));
            }
            reader.reading.warnings().forEach(library.host::warn);
            if (!reader.scripts.isEmpty() || !reader.reading.expressions().isEmpty()) {
                library.host.prepareScripts();
            }
        }
        return contents;
    }

    void requireRunnable() {
        List<Problem> errors = contents().reader().reading.errors();
        if (!errors.isEmpty()) {
            throw new Failure(errors.get(0));
        }
    }

    /** Its steps and those under {@code always}. */
    List<Instruction> instructions() {
        return Stream.concat(contents().steps().stream(), contents().always().stream())
                .toList();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        String name = document.root().get("name").text();
        return name.isBlank() ? id.substring(id.lastIndexOf('/') + 1) : name;
    }

    @Override
    public Position place() {
        return document.place();
    }

    @Override
    public List<PlanNode> steps() {
        requireRunnable();
        return new Outline().of(this);
    }

    @Override
    public List<Map<String, Value>> rows() {
        Node file = document.root().get("dataFile");
        return file.text().isBlank() ? List.of() : document.rows(file);
    }

    @Override
    public @Nullable Integer iterations() {
        long own = Fields.verbatim(document.root()).number("iterations", 0);
        return own == 0 ? null : Integer.valueOf((int) own);
    }

    @Override
    public void inspect(Inspection.Context context) {
        StepReader reader = contents().reader();
        Stream.of(
                        reader.reading.errors(),
                        reader.reading.latent(),
                        reader.reading.brokenSchemas(library.suite.root()),
                        Outline.faultyCalls(this))
                .flatMap(List::stream)
                .forEach(context::report);
        reader.scripts.forEach(script -> context.compile(script, ScriptPhase.PRE_REQUEST));
        reader.reading.expressions().forEach(script -> context.compile(script, ScriptPhase.EXPRESSION));
        try {
            rows();
        } catch (Failure failure) {
            context.report(failure.problem());
        }
    }

    @Override
    public void run(Course course) {
        List<Assignment.Given> row = new ArrayList<>();
        course.variables().all(Scope.DATA).forEach((key, value) -> row.add(new Assignment.Given(key, value, false)));
        if (take(
                        new Frame(
                                course,
                                course::report,
                                new Frame.Call(new Limits(), "", 0, continueOnFailure),
                                0,
                                false),
                        row)
                == Flow.FAILED) {
            course.bail();
        }
    }

    /** Takes all its steps. The given values stand in place of its variables of the same names. */
    Flow take(Frame frame, List<Assignment.Given> given) {
        Contents own = contents();
        try {
            Flow flow = start(frame, given);
            return flow == Flow.NEXT ? frame.takeAll(own.steps()) : flow;
        } finally {
            if (!own.always().isEmpty()) {
                Frame.Call call = frame.call();
                frame.course()
                        .cleanUp(course -> new Frame(
                                        course,
                                        frame.results(),
                                        new Frame.Call(call.limits(), call.prefix(), call.depth(), true),
                                        frame.depth(),
                                        true)
                                .takeAll(own.always()));
            }
        }
    }

    /** Its variables have a result only if there is something to say of them. */
    private Flow start(Frame frame, List<Assignment.Given> given) {
        List<Assignment> variables = new ArrayList<>(contents().variables());
        for (Assignment.Given value : given) {
            if (value.value() != null) {
                boolean secret = value.secret()
                        || variables.stream()
                                .anyMatch(row -> row.secret() && row.key().equals(value.key()));
                new Assignment.Given(value.key(), value.value(), secret)
                        .applyTo(frame.course().variables());
                variables.removeIf(row -> row.key().equals(value.key()));
            }
        }
        if (variables.isEmpty()) {
            return Flow.NEXT;
        }
        Instruction set = new Instruction(
                "variables",
                "set",
                "",
                document.root().get("variables").keyPosition(),
                true,
                false,
                new Simple.SetValues(variables));
        return set.action().take(set, frame.on(frame.course(), result -> {
            if (!result.passed() || !result.unresolved().isEmpty()) {
                frame.results().accept(result);
            }
        }));
    }
}
