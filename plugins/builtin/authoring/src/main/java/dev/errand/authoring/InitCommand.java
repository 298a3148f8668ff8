package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.launch.Command;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import java.util.List;

/** {@code errand init}. */
final class InitCommand implements Command {
    static final String LOCAL = "http://localhost:8080";

    @Override
    public String summary() {
        return "Start a workspace with one request, an environment and editor schemas.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        return new Syntax("[DIR]", List.of(), List.of("errand init", "errand init api-tests"));
    }

    @Override
    public Verdict run(Context context) {
        Host host = context.session().host();
        String typed = context.request().paths().stream().findFirst().orElse(".");
        Draft draft = new Draft(new Target(host.workingDirectory().resolve(typed), typed, () -> {
            throw new Failure(typed + " is already a workspace. Add to it with errand import, or give another folder");
        }));
        Item request = draft.addRequest(draft.root, "Health");
        request.fields.put("url", "{{base}}/health");
        request.addStatusCheck().put("value", 200);
        request.fields
                .withArrayProperty("checks")
                .addObject()
                .put("from", "time")
                .put("op", "less")
                .put("value", 5000);
        Item.addRow(draft.environment("local"), "variables", "base", LOCAL);
        draft.note("Put your API's address in environments/local.yaml; it is " + LOCAL + " for now");
        EditorSchema.all(host).forEach((kind, text) -> draft.files.put(Layout.schemaPath(kind), text.getBytes(UTF_8)));
        return ImportCommand.write(draft, context);
    }
}
