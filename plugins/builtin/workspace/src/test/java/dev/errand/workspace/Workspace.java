package dev.errand.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.AuthScheme;
import dev.errand.load.CollectionLoader;
import dev.errand.load.LoadContext;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Option;
import dev.errand.plugin.Options;
import dev.errand.plugin.Registry;
import dev.errand.plugin.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** A workspace in a temporary folder, and a host with this module's adapters, basic auth and JSON bodies. */
final class Workspace implements Registry, Host, LoadContext {
    final List<String> warnings = new ArrayList<>();
    boolean thorough;

    private final Path folder;
    private final List<Kind> kinds = new ArrayList<>();
    private final List<FileKey> keys = new ArrayList<>();
    private final CollectionLoader loader = new WorkspaceLoader(this);
    private List<String> environment = List.of();
    private String typed = "shop";

    Workspace(Path parent) {
        folder = parent.resolve("shop");
        new WorkspaceAdapter().register(this);
        kind(Kind.builder("websocket", "WS").build());
        kind(Kind.builder("tcp", "TCP").build());
        key(FileKey.request("mqtt", FileKey.Type.ANY, "A plugin's, unchecked."));
        key(FileKey.request("websocket.onConnect[].type", FileKey.Type.TEXT, "A plugin's.", "send", "wait"));
        key(FileKey.request("websocket.onMessage[].script", FileKey.Type.TEXT, "A plugin's."));
        file("zorvik.yaml", "");
    }

    Workspace file(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    Workspace file(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Workspace request(String name, String yaml) {
        return file("requests/" + name + ".yaml", yaml);
    }

    Workspace typedAs(String argument) {
        typed = argument;
        return this;
    }

    CollectionLoader.Fit fit() {
        return loader.fit(this);
    }

    Suite load() {
        return loader.load(this);
    }

    /** The request that this text gives, as the file {@code A.yaml}. */
    Request read(String yaml) {
        return request("A", yaml).load().requests().get(0);
    }

    List<String> paths() {
        return load().requests().stream().map(Request::path).toList();
    }

    StartingVariables variables(String... chosen) {
        environment = List.of(chosen);
        load();
        return loader.variables(this);
    }

    @Override
    public String typed() {
        return typed;
    }

    @Override
    public Path path() {
        return folder.resolveSibling(typed);
    }

    @Override
    public boolean thorough() {
        return thorough;
    }

    @Override
    public Host host() {
        return this;
    }

    @Override
    public List<String> names(Class<?> port) {
        return List.of(port == AuthScheme.class ? "basic" : "json");
    }

    @Override
    public List<Kind> kinds() {
        return kinds;
    }

    @Override
    public List<FileKey> keys() {
        return keys;
    }

    @Override
    public Options options() {
        return name -> name.equals("--env") ? environment : List.of();
    }

    @Override
    public void warn(Problem problem) {
        warnings.add(problem.toString());
    }

    @Override
    public void kind(Kind kind) {
        kinds.add(kind);
    }

    @Override
    public void key(FileKey key) {
        keys.add(key);
    }

    @Override
    public <T> void provide(Class<T> port, String name, Function<Host, ? extends T> factory) {}

    @Override
    public <T> void replace(Class<T> port, String name, Function<Host, ? extends T> factory) {}

    @Override
    public void claim(String transport, Predicate<Request> test) {}

    @Override
    public void option(Option option) {}

    @Override
    public <T> T find(Class<T> port, String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <T> T get(Class<T> port, String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Map<String, String> environment() {
        return Map.of();
    }

    @Override
    public Path workingDirectory() {
        return folder.getParent();
    }

    @Override
    public Clock clock() {
        return Clock.systemUTC();
    }

    @Override
    public String version() {
        return "1.0.0";
    }

    @Override
    public <T> void offer(Class<T> port, String name, Function<Host, ? extends T> factory) {}

    @Override
    public void offer(FileKey key) {
        keys.add(key);
    }

    @Override
    public void note(String message) {}

    @Override
    public Streams streams() {
        return Streams.SILENT;
    }

    @Override
    public boolean colors(boolean toTerminal) {
        return false;
    }

    @Override
    public void save(String file, byte[] content) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Path fileInside(Path root, String role, String path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void reading(Path file) {}
}
