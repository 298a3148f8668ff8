package dev.errand.authoring;

import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** All that a command means to add to a workspace, and what it has to tell about that. */
final class Draft {
    static final int MAX_REQUESTS = 20_000;

    final Target target;
    final VariableNames variables;

    /** The workspace's own fields count only when it is new. */
    final Item root;

    /** By name. One that exists gains the variables that it lacks. */
    final Map<String, ObjectNode> environments = new LinkedHashMap<>();

    /** Other files, by their path in the workspace. */
    final Map<String, byte[]> files = new LinkedHashMap<>();

    /** The files that may be replaced: those of the copy of a document's earlier version. */
    final Set<String> outdated = new HashSet<>();

    /** What was not carried over, or will behave otherwise, each with the places that it concerns. */
    final Map<String, Set<Item>> notes = new LinkedHashMap<>();

    /** What the command to type next needs, beside an environment and secrets. */
    final List<String> runOptions = new ArrayList<>();

    /** The secrets without which hardly a request would work. */
    final Set<String> keySecrets = new LinkedHashSet<>();

    private final Map<List<Object>, String> uploads = new HashMap<>();
    private final FileNames uploadNames;
    private int requests;

    Draft(Target target) {
        this.target = target;
        variables = new VariableNames(target);
        root = new Item(target.folderName(), true);
        uploadNames = new FileNames(target.list("files"));
    }

    Item addRequest(Item folder, String name) {
        if (++requests > MAX_REQUESTS) {
            throw new Failure("It holds more than " + MAX_REQUESTS + " requests. Import a part of it");
        }
        return folder.addRequest(name);
    }

    ObjectNode environment(String name) {
        return environments.computeIfAbsent(name, key -> JsonNodeFactory.instance.objectNode());
    }

    void note(String message) {
        notes.computeIfAbsent(message, key -> new LinkedHashSet<>());
    }

    void note(Item place, String message) {
        notes.computeIfAbsent(message, key -> new LinkedHashSet<>()).add(place);
    }

    /**
     * The workspace's path for a file that a request uploads. One in {@code folder} is copied; any other is left where it
     * is, since the input may be a stranger's.
     */
    String upload(Item request, Path folder, String name) {
        Path file = fileIn(folder, name);
        if (file == null) {
            String path = "files/" + new FileNames(List.of()).claimWhole(name);
            note(request, "The file to upload, " + name + ", is not in the current folder. Save it as " + path);
            return path;
        }
        String inside = target.relative(file);
        return inside != null ? inside : addUpload(name, Input.bytes(file));
    }

    String addUpload(String name, byte[] content) {
        return uploads.computeIfAbsent(List.of(name, ByteBuffer.wrap(content)), key -> {
            String path = "files/" + uploadNames.claimWhole(name);
            files.put(path, content);
            return path;
        });
    }

    /** The real path of a regular file that lies in the folder, or null. */
    static @Nullable Path fileIn(Path folder, String name) {
        try {
            Path file = folder.resolve(name).toRealPath();
            return file.startsWith(folder.toRealPath()) && Files.isRegularFile(file) ? file : null;
        } catch (IOException | InvalidPathException absent) {
            return null;
        }
    }
}
