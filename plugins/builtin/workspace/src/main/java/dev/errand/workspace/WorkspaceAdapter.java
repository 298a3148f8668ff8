package dev.errand.workspace;

import static dev.errand.plugin.FileKey.Place.ENVIRONMENT;
import static dev.errand.plugin.FileKey.Place.EVERY_LEVEL;
import static dev.errand.plugin.FileKey.Place.FOLDER;
import static dev.errand.plugin.FileKey.Place.REQUEST;
import static dev.errand.plugin.FileKey.Place.ROOT;
import static dev.errand.plugin.FileKey.Type.ANY;
import static dev.errand.plugin.FileKey.Type.GROUP;
import static dev.errand.plugin.FileKey.Type.NUMBER;
import static dev.errand.plugin.FileKey.Type.ROWS;
import static dev.errand.plugin.FileKey.Type.TEXT;

import dev.errand.load.CollectionLoader;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;

/** Provides the workspace loader, and declares the keys that requests of every kind share. */
public final class WorkspaceAdapter implements Adapter {
    @Override
    public String id() {
        return "workspace";
    }

    @Override
    public void register(Registry registry) {
        registry.provide(CollectionLoader.class, "workspace", host -> new WorkspaceLoader(host));
        declareLevels(new Keys(registry, EVERY_LEVEL));
        declareRequest(new Keys(registry, REQUEST));
        declareOrder(new Keys(registry, REQUEST));
        declareOrder(new Keys(registry, FOLDER));
        PlanKeys.offer(registry);
        declareVariables(new Keys(registry, ROOT));
        declareVariables(new Keys(registry, ENVIRONMENT));
        new Keys(registry, ROOT)
                .add("version", NUMBER, "The version of the workspace format: 1.")
                .add("id", TEXT, "Up to 64 letters, digits, '-' or '_'. It has no effect on a run.");
        new Keys(registry, ENVIRONMENT).add("name", TEXT, "A name for --env, besides that of the file.");
    }

    private static void declareLevels(Keys keys) {
        keys.add("name", TEXT, "The name in reports. Default: that of the file or folder.")
                .add("headers", ROWS, "Request headers. They replace inherited headers of the same name.")
                .add("auth", GROUP, "Credentials. The innermost level that does not inherit decides.")
                .add("auth.type", TEXT, "The auth scheme; inherit takes that of the level above.")
                .add("scripts", GROUP, "JavaScript with the pm API. All levels run, outermost first.")
                .add("scripts.preRequest", TEXT, "Runs before each request is built.")
                .add("scripts.postResponse", TEXT, "Runs after each response; tests go here.")
                .add("docs", TEXT, "Notes for people. A run ignores them.");
    }

    private static void declareOrder(Keys keys) {
        keys.add("seq", NUMBER, "The place among its siblings, lowest first. Default: 0.")
                .add("tags", GROUP, "Labels for --tag and --exclude-tag. A folder's apply to all that it holds.")
                .add("tags[]", TEXT, "A label, such as smoke.");
    }

    private static void declareRequest(Keys keys) {
        keys.add("kind", TEXT, "The protocol. Default: http, which includes GraphQL.")
                .add("method", TEXT, "The HTTP method, or a gRPC call's package.Service/Method. Default: GET.")
                .add("url", TEXT, "The address with its query string. Quote it when it starts with {{.")
                .add("pathParams", ROWS, "Values for the :name segments of the URL's path.")
                .add("body", GROUP, "What is sent.")
                .add("body.type", TEXT, "Which of the body's fields is sent, and how. Default: none.")
                .add(
                        "settings",
                        GROUP,
                        "Settings of a request, or defaults for those inside. They beat the command line.")
                .add("settings.timeoutMs", NUMBER, "The time limit in milliseconds; 0 is unlimited.")
                .add("settings.repeat", GROUP, "Sends the request again until a condition holds.")
                .add("settings.repeat.condition", TEXT, "A JavaScript expression. Empty: until the tests pass.")
                .add("settings.repeat.intervalMs", NUMBER, "Milliseconds between two sends. Default: 1000.")
                .add("settings.repeat.timeoutMs", NUMBER, "Milliseconds until the request fails. Default: 30000.")
                .add("settings.stream", GROUP, "When to stop reading a stream.")
                .add("settings.stream.event", TEXT, "The name of the event that ends the read.")
                .add("settings.stream.maxEvents", NUMBER, "How many events end the read; 0 is no end. Default: 100.")
                .add("settings.stream.timeoutMs", NUMBER, "Milliseconds until the read ends. Default: 10000.")
                .add("disabledParams", ROWS, "Query parameters that are switched off. They are never sent.")
                .add("paramDescriptions", ROWS, "Notes on query parameters. A run ignores them.")
                .add("examples", ANY, "Saved responses. A run ignores them.");
    }

    private static void declareVariables(Keys keys) {
        keys.add("variables", GROUP, "Values for {{name}}.");
        for (FileKey key : VariableList.keys(keys.place())) {
            keys.registry().key(key);
        }
    }
}
