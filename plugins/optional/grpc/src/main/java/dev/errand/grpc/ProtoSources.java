package dev.errand.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.Any;
import dev.errand.model.Failure;
import dev.errand.transport.Send;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Copies a request's {@code .proto} files, and all that they import, into one folder. protoc sees that folder alone, so
 * it reads no file that the workspace's guard has not let through.
 */
final class ProtoSources {
    static final long MAX_FILE_BYTES = 50L << 20;

    /** An import, or what may hide the look of one: a comment or a string. Other text is passed in long strides. */
    private static final Pattern IMPORT =
            Pattern.compile("[^/\"'i]++|//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\\n]*+\"|'[^'\\n]*+'"
                    + "|\\bimport\\s*+(?:(?:public|weak|option)\\s*+)?[\"']([^\"'\\n]++)[\"']");

    /** protoc refuses other names itself, with their line. */
    private static final Pattern PLAIN_SEGMENT = Pattern.compile("(?!\\.\\.?$)[^\\\\:\\x00]+");

    private final Send send;
    private final Path folder;
    private final Set<Path> roots = new LinkedHashSet<>();
    private final Queue<String> imports = new ArrayDeque<>();
    private final Set<String> sought = new LinkedHashSet<>();
    private final Map<String, String> shownByName = new HashMap<>();
    private final Map<Path, String> nameByFile = new HashMap<>();
    private final Set<String> inputs = new LinkedHashSet<>();

    ProtoSources(List<String> files, List<String> importPaths, Send send, Path folder) throws IOException {
        this.send = send;
        this.folder = folder;
        Map<Path, String> listed = new LinkedHashMap<>();
        try {
            importPaths.forEach(path -> roots.add(Path.of(path)));
            for (String file : files) {
                listed.put(send.file("Proto file", file).toRealPath(), file);
                roots.add(Path.of(file).resolveSibling(""));
            }
        } catch (InvalidPathException e) {
            throw new Failure("Invalid path '" + e.getInput() + "': " + e.getReason(), e);
        }
        roots.add(Path.of(""));
        for (Path file : listed.keySet()) {
            noteImports(read(file));
        }
        while (!imports.isEmpty()) {
            copyImport(imports.remove());
        }
        // A listed file that another imports must keep that name, or protoc sees its types twice.
        for (Map.Entry<Path, String> file : listed.entrySet()) {
            String name = nameByFile.get(file.getKey());
            if (name == null) {
                name = "listed-" + (inputs.size() + 1) + ".proto";
                write(name, read(file.getKey()), file.getValue());
            }
            inputs.add(name);
        }
    }

    Path folder() {
        return folder;
    }

    /** The names, inside the folder, of the files that the request lists. */
    List<String> inputs() {
        return new ArrayList<>(inputs);
    }

    /** The user's path for a name inside the folder. */
    String shown(String name) {
        return shownByName.getOrDefault(name, name);
    }

    private void copyImport(String name) throws IOException {
        if (!sought.add(name) || !Pattern.compile("/").splitAsStream(name).allMatch(PLAIN_SEGMENT.asMatchPredicate())) {
            return;
        }
        for (Path root : roots) {
            Path candidate = root.resolve(name);
            if (Files.exists(send.root().resolve(candidate))) {
                Path file =
                        send.file("Imported proto file", candidate.toString()).toRealPath();
                nameByFile.putIfAbsent(file, name);
                copy(name, read(file), candidate.toString());
                return;
            }
        }
        if (name.startsWith("google/protobuf/")) {
            try (InputStream wellKnown = Any.class.getResourceAsStream("/" + name)) {
                if (wellKnown != null) {
                    copy(name, wellKnown.readAllBytes(), name);
                }
            }
        }
    }

    private byte[] read(Path file) throws IOException {
        if (Files.size(file) > MAX_FILE_BYTES) {
            throw new Failure(
                    "Proto file '" + file.getFileName() + "' is larger than " + (MAX_FILE_BYTES >> 20) + " MB");
        }
        return Files.readAllBytes(file);
    }

    private void copy(String name, byte[] content, String shown) throws IOException {
        write(name, content, shown);
        noteImports(content);
    }

    private void write(String name, byte[] content, String shown) throws IOException {
        Path copy = folder.resolve(name);
        Files.createDirectories(copy.getParent());
        Files.write(copy, content);
        shownByName.put(name, shown);
    }

    private void noteImports(byte[] content) {
        Matcher token = IMPORT.matcher(new String(content, UTF_8));
        while (token.find()) {
            if (token.group(1) != null) {
                imports.add(token.group(1));
            }
        }
    }
}
