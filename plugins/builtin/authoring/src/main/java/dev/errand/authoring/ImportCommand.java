package dev.errand.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.launch.Command;
import dev.errand.launch.Session;
import dev.errand.launch.Syntax;
import dev.errand.launch.Verdict;
import dev.errand.load.Contents;
import dev.errand.load.StartingVariables;
import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.plan.RunRequest;
import dev.errand.plan.Settings;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.plugin.Setting;
import dev.errand.plugin.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code errand import}. */
final class ImportCommand implements Command {
    private static final Setting<String> INTO =
            Setting.text(Option.builder("--into", "The workspace to add to, or to create. Default: the current folder.")
                    .label("DIR"));
    private static final Setting<String> ENVIRONMENTS =
            Setting.text(Option.builder("--env", "A Postman environment to import with its collection.")
                    .aliases(List.of("-e", "--environment"))
                    .label("FILE")
                    .repeatable(true));

    @Override
    public String summary() {
        return "Make requests from OpenAPI, a curl command, a HAR file or a Postman collection.";
    }

    @Override
    public Syntax syntax(List<Option> runOptions) {
        return new Syntax(
                "<FILE | ->",
                List.of(INTO.option(), ENVIRONMENTS.option()),
                List.of(
                        "errand import openapi.yaml --into api-tests",
                        "errand import - < copied-as-curl.txt",
                        "errand import session.har",
                        "errand import shop.postman_collection.json -e staging.postman_environment.json --into shop"));
    }

    @Override
    public Verdict run(Context context) {
        Host host = context.session().host();
        String typed = host.options().get(INTO, ".");
        Draft draft = new Draft(new Target(
                host.workingDirectory().resolve(typed),
                typed,
                () -> read(context, typed, null).suite().requests()));
        try (Input input = Input.open(context.request().paths().get(0), host.workingDirectory(), context.stdin())) {
            Input.Format format = input.format();
            if (format != Input.Format.COLLECTION && host.options().has(ENVIRONMENTS)) {
                throw new Failure(
                        "-e is for the environments of a Postman collection, and " + input.typed + " is not one");
            }
            switch (format) {
                case OPENAPI -> ApiImport.into(draft, input);
                case CURL -> CurlImport.into(draft, input.text(), host.workingDirectory());
                case HAR -> HarImport.into(draft, input);
                case COLLECTION -> addCollection(draft, input, context);
            }
            Scrubber.clean(draft, format == Input.Format.OPENAPI);
        }
        if (draft.target.handsDown("headers") || draft.target.handsDown("scripts")) {
            draft.note("The new requests inherit the headers and scripts of " + Target.ROOT_FILE);
        }
        return write(draft, context);
    }

    private static void addCollection(Draft draft, Input input, Context context) {
        String path = input.isPiped() ? input.file.toString() : input.typed;
        Contents collection = read(context, path, null);
        if (!collection.suite().requests().stream()
                .allMatch(request -> request.format().equals(CollectionImport.FORMAT))) {
            throw new Failure(input.typed + " is not a Postman collection");
        }
        Set<Problem> warnings = new LinkedHashSet<>(collection.warnings());
        List<StartingVariables> environments = new ArrayList<>();
        for (String file : context.session().host().options().all(ENVIRONMENTS)) {
            Contents withEnvironment = read(context, path, file);
            environments.add(withEnvironment.variables());
            warnings.addAll(withEnvironment.warnings());
        }
        warnings.forEach(warning -> draft.note(warning.toString()));
        CollectionImport.into(draft, collection.suite(), collection.variables(), environments);
    }

    private static Contents read(Context context, String path, @Nullable String environment) {
        RunRequest.Builder request = RunRequest.builder().paths(List.of(path));
        if (environment != null) {
            request.set(Settings.ENVIRONMENT, environment);
        }
        try (Session session = context.launcher().open(request.build())) {
            return session.read().get(0);
        }
    }

    static Verdict write(Draft draft, Context context) {
        Changes changes = Layout.of(draft);
        changes.apply(context.stop()::isCancelled);
        Streams streams = context.session().host().streams();
        try {
            streams.out().write(Receipt.of(draft, changes).getBytes(UTF_8));
        } catch (IOException e) {
            throw Failure.of("The files are written, but stdout is not", e);
        }
        streams.flush();
        return Verdict.PASSED;
    }
}
