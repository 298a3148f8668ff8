package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.load.CollectionLoader;
import dev.errand.load.LoadContext;
import dev.errand.load.OptionEditor;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Loads a collection file with its environment and globals, and exports those after the run. */
final class PostmanLoader implements CollectionLoader {
    private static final String V3_DEFINITION = ".resources/definition.yaml";
    private static final String V3_REQUEST = ".request.yaml";

    private final Host host;
    private Node collectionVariables = Node.MISSING;
    private ScopeFile environment = new ScopeFile("environment", Node.MISSING);
    private ScopeFile globals = new ScopeFile("globals", Node.MISSING);

    PostmanLoader(Host host) {
        this.host = host;
    }

    static boolean isUrl(String typed) {
        return typed.startsWith("http://") || typed.startsWith("https://");
    }

    @Override
    public Fit fit(LoadContext context) {
        Path path = context.path();
        String name = context.typed().toLowerCase(Locale.ROOT);
        if (isUrl(context.typed()) || isVersion3(path)) {
            return Fit.YES;
        }
        if (Files.isDirectory(path) || name.endsWith(".yaml") || name.endsWith(".yml")) {
            return Fit.NO;
        }
        return name.endsWith(".json") ? Fit.YES : Files.exists(path) ? Fit.FALLBACK : Fit.NO;
    }

    /** Format v3 is a folder with a YAML file for each request. */
    private static boolean isVersion3(Path path) {
        if (!Files.isDirectory(path)) {
            return path.endsWith(V3_DEFINITION) || (path.toString().endsWith(V3_REQUEST) && Files.exists(path));
        }
        if (Files.exists(path.resolve("zorvik.yaml"))) {
            return false;
        }
        try (Stream<Path> files = Files.list(path)) {
            return Files.exists(path.resolve(V3_DEFINITION))
                    || files.anyMatch(file -> file.toString().endsWith(V3_REQUEST));
        } catch (IOException unreadable) {
            return false;
        }
    }

    @Override
    public void translate(OptionEditor options) {
        NewmanOptions.translate(options, host);
    }

    @Override
    public Suite load(LoadContext context) {
        refuseOtherForms(context);
        Options options = host.options();
        CollectionFile file = CollectionFile.read(context.path(), context.typed(), host::warn);
        collectionVariables = file.variables();
        environment = ScopeFile.read("environment", options.value("--env"), host);
        globals = ScopeFile.read("globals", options.value(NewmanOptions.GLOBALS), host);
        String name = file.root().name().isEmpty()
                ? stem(context.path())
                : file.root().name();
        Outline outline = new Outline(file.root(), name);
        if (context.thorough()) {
            Auth.check(file.root(), host);
        }
        boolean oneFolder = options.values("--folder").size() <= 1;
        Path root = NewmanOptions.workingDirectory(options, host);
        return Suite.builder(name, root, outline.requests(), typed -> outline.folder(typed, oneFolder))
                .dialect(new PostmanDialect(variableTypes()))
                .failuresExitZero(options.has(NewmanOptions.SUPPRESS_EXIT_CODE))
                .build();
    }

    private Map<Scope, Map<String, String>> variableTypes() {
        return Map.of(
                Scope.COLLECTION, SavedVariables.types(collectionVariables),
                Scope.ENVIRONMENT, environment.types(),
                Scope.GLOBAL, globals.types());
    }

    private static void refuseOtherForms(LoadContext context) {
        String typed = context.typed();
        if (isUrl(typed)) {
            // Not quoted, since such a link usually holds an API key.
            throw new Failure("errand does not download collections. Save it as a file, for example with"
                    + " 'curl -o collection.json URL', and run that");
        }
        if (isVersion3(context.path())) {
            throw new Failure(typed + " is in Postman's collection format v3, which is not supported. "
                    + CollectionFile.EXPORT_HINT);
        }
    }

    private static String stem(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.indexOf('.') > 0 ? name.substring(0, name.indexOf('.')) : name;
    }

    @Override
    public StartingVariables variables(LoadContext context) {
        Set<String> secrets = new HashSet<>(SavedVariables.secretNames(collectionVariables));
        secrets.addAll(environment.secretNames());
        secrets.addAll(globals.secretNames());
        return StartingVariables.builder()
                .environmentName(environment.name().isEmpty() ? null : environment.name())
                .environment(environment.values(host.options().values(NewmanOptions.ENV_VAR)))
                .globals(globals.values(host.options().values(NewmanOptions.GLOBAL_VAR)))
                .collection(SavedVariables.values(collectionVariables))
                .secretNames(secrets)
                .build();
    }

    @Override
    public void finish(LoadContext context, Variables variables) {
        export(environment, NewmanOptions.EXPORT_ENVIRONMENT, variables.all(Scope.ENVIRONMENT));
        export(globals, NewmanOptions.EXPORT_GLOBALS, variables.all(Scope.GLOBAL));
    }

    private void export(ScopeFile file, String option, Map<String, Value> values) {
        String typed = host.options().value(option);
        if (typed != null && !typed.isEmpty()) {
            host.save(
                    Exports.path(typed, "newman-" + file.scope(), "json", host),
                    file.export(values, host).getBytes(UTF_8));
        }
    }
}
