package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.load.CollectionLoader;
import dev.errand.load.LoadContext;
import dev.errand.load.OptionEditor;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Scope;
import dev.errand.model.Variables;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import dev.errand.support.Json;
import dev.errand.support.JsonFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads a collection file with its environment and globals, and exports those after the run. */
final class PostmanLoader implements CollectionLoader, AutoCloseable {
    private final Host host;
    private final Inputs inputs;
    private Inputs.@Nullable Input collection;
    private Node collectionVariables = Node.MISSING;
    private ScopeFile environment = new ScopeFile("environment", Node.MISSING);
    private ScopeFile globals = new ScopeFile("globals", Node.MISSING);

    PostmanLoader(Host host) {
        this.host = host;
        inputs = new Inputs(host);
    }

    @Override
    public Fit fit(LoadContext context) {
        Path path = context.path();
        String name = context.typed().toLowerCase(Locale.ROOT);
        if (Inputs.isUrl(context.typed()) || inputs.isId(context.typed()) || V3Collection.fits(path)) {
            return Fit.YES;
        }
        if (Files.isDirectory(path) || name.endsWith(".yaml") || name.endsWith(".yml")) {
            return Fit.NO;
        }
        return name.endsWith(".json") ? Fit.YES : Files.exists(path) ? Fit.FALLBACK : Fit.NO;
    }

    @Override
    public void translate(OptionEditor options) {
        NewmanOptions.translate(options, host);
        String data = options.value("--data");
        if (data != null && Inputs.isUrl(data)) {
            options.set("--data", List.of(inputs.get("data", data).path().toString()));
        }
    }

    @Override
    public Suite load(LoadContext context) {

        Options options = host.options();
        CollectionFile file = read(context);
        collectionVariables = file.variables();
        environment = ScopeFile.read("environment", options.value("--env"), inputs, host);
        globals = ScopeFile.read("globals", options.value(NewmanOptions.GLOBALS), inputs, host);
        environment.warnOfRowsSwitchedOff(options.values(NewmanOptions.ENV_VAR), host);
        globals.warnOfRowsSwitchedOff(options.values(NewmanOptions.GLOBAL_VAR), host);
        String name = file.root().name().isEmpty()
                ? stem(Inputs.isUrl(context.typed()) ? Path.of("collection") : context.path())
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

    private CollectionFile read(LoadContext context) {
        if (!V3Collection.fits(context.path())) {
            collection = inputs.get("collection", context.typed());
            return CollectionFile.read(collection.path(), collection.shown(), host);
        }
        if (host.options().has(NewmanOptions.EXPORT_COLLECTION)) {
            throw new Failure(NewmanOptions.EXPORT_COLLECTION
                    + " is for a collection in one JSON file. Keep values with --export-environment");
        }
        return V3Collection.read(context.path(), context.typed(), host::warn);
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
        export(
                NewmanOptions.EXPORT_ENVIRONMENT,
                "environment",
                () -> environment.export(variables.all(Scope.ENVIRONMENT), host));
        export(NewmanOptions.EXPORT_GLOBALS, "globals", () -> globals.export(variables.all(Scope.GLOBAL), host));
        export(
                NewmanOptions.EXPORT_COLLECTION,
                "collection",
                () -> wholeCollection()
                        .with(
                                "variable",
                                Node.of(SavedVariables.updated(collectionVariables, variables.all(Scope.COLLECTION)))));
    }

    /** Read again, since a run keeps neither saved responses nor the file's own shape. */
    private Node wholeCollection() {
        Inputs.Input input = requireNonNull(collection);
        Node file = JsonFile.read(input.path(), input.shown(), JsonFile::node);
        return file.get("collection").type() == Node.Type.MAP ? file.get("collection") : file;
    }

    private void export(String option, String what, Supplier<Node> content) {
        String typed = host.options().value(option);
        if (typed != null && !typed.isEmpty()) {
            host.save(
                    Exports.path(typed, "newman-" + what, "json", host),
                    (Json.pretty(Js.plain(content.get())) + "\n").getBytes(UTF_8));
        }
    }

    @Override
    public void close() throws IOException {
        inputs.close();
    }
}
