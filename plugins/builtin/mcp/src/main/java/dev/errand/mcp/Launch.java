package dev.errand.mcp;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.transport.Send;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What to start, where and with which environment. */
record Launch(List<String> words, Path folder, Map<String, String> environment) {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    static Launch of(String command, Send send) {
        Fields mcp = send.fields().get("mcp");
        Map<String, String> environment = WINDOWS ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new TreeMap<>();
        environment.putAll(send.host().environment());
        for (Fields row : mcp.rows("env")) {
            environment.put(row.text("key").strip(), row.text("value"));
        }
        try {
            return new Launch(
                    CommandLine.split(command),
                    send.root()
                            .toAbsolutePath()
                            .resolve(mcp.text("cwd").strip())
                            .normalize(),
                    environment);
        } catch (InvalidPathException e) {
            throw new Failure("mcp.cwd is not a path: " + e.getReason(), e);
        }
    }

    /** The program's file. Java would look it up with errand's own PATH and folder, not the program's. */
    Path executable() {
        if (!Files.isDirectory(folder)) {
            throw failure("the folder " + folder + " does not exist");
        }
        String name = words.get(0);
        boolean bare = !name.contains("/") && !name.contains(File.separator);
        List<Path> found = new ArrayList<>();
        for (String place :
                (bare ? environment.getOrDefault("PATH", "/usr/bin:/bin") : "").split(File.pathSeparator, -1)) {
            for (String extension : (WINDOWS ? environment.getOrDefault("PATHEXT", ".EXE") + ";" : "").split(";", -1)) {
                try {
                    found.add(folder.resolve(place).resolve(name + extension));
                } catch (InvalidPathException notAPlace) {
                    // A mistyped PATH entry holds no program, as for a shell.
                }
            }
        }
        found.removeIf(file -> !Files.isRegularFile(file));
        String missing = bare ? "it is not on the PATH" : "No such file or directory";
        return found.stream()
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> failure(found.isEmpty() ? missing : "Permission denied"));
    }

    Failure failure(String reason) {
        return new Failure("Couldn't start " + words.get(0) + ": " + reason);
    }

    @Override
    public String toString() {
        return "Launch of " + words.get(0);
    }
}
