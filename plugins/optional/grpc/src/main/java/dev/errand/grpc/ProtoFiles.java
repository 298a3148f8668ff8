package dev.errand.grpc;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.transport.Send;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles each set of {@code .proto} files once per run, in a temporary folder. */
final class ProtoFiles implements AutoCloseable {
    private record Key(List<String> files, List<String> importPaths) {}

    private final Map<Key, Definitions> compiled = new HashMap<>();
    private @Nullable Path scratch;

    /** Null when the request lists no file. */
    @Nullable
    Definitions definitions(Fields options, Send send) {
        Key key = new Key(paths(options, "protoFiles"), paths(options, "importPaths"));
        return key.files().isEmpty() ? null : definitions(key, send);
    }

    private synchronized Definitions definitions(Key key, Send send) {
        Definitions known = compiled.get(key);
        if (known == null) {
            known = compile(key, send);
            compiled.put(key, known);
        }
        return known;
    }

    private Definitions compile(Key key, Send send) {
        try {
            if (scratch == null) {
                scratch = Files.createTempDirectory("errand-grpc");
            }
            Path folder = Files.createTempDirectory(scratch, "sources");
            try {
                ProtoSources sources = new ProtoSources(key.files(), key.importPaths(), send, folder.resolve("in"));
                return new Definitions(new Protoc(scratch).compile(sources, folder));
            } finally {
                delete(folder);
            }
        } catch (IOException e) {
            throw Failure.of("Could not compile the .proto files", e);
        }
    }

    private static List<String> paths(Fields options, String key) {
        return options.list(key).stream()
                .map(item -> item.text().strip())
                .filter(path -> !path.isEmpty())
                .toList();
    }

    @Override
    public synchronized void close() {
        if (scratch != null) {
            try {
                delete(scratch);
            } catch (IOException e) {
                throw Failure.of("Could not remove " + scratch, e);
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
