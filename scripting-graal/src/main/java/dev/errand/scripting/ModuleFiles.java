package dev.errand.scripting;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptOutcome.Status;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** The files under one root that scripts require, each read and compiled once. Paths are as in api/module-files.ts. */
final class ModuleFiles {
    static final int MAX_BYTES = 16 << 20;

    /** JSON has no {@code code}; neither it nor a file with a flaw has a {@code function}. */
    record Parsed(
            String text,
            @Nullable ScriptText code,
            @Nullable Value function,
            @Nullable ScriptOutcome flaw) {}

    private final Path root;
    private final Context context;
    private final Map<String, Parsed> files = new HashMap<>();

    ModuleFiles(Path root, Context context) {
        this.root = root;
        this.context = context;
    }

    Path root() {
        return root;
    }

    /**
     * The path with its links followed, or null if that is no regular file.
     *
     * @throws Failure when it leads outside the root
     */
    @Nullable
    String find(String path) {
        try {
            Path realRoot = root.toRealPath();
            Path file = inside(realRoot, realRoot.resolve(path).normalize(), path);
            Path real = inside(realRoot, file.toRealPath(), path);
            return Files.isRegularFile(real)
                    ? realRoot.relativize(real).toString().replace(File.separator, "/")
                    : null;
        } catch (IOException | InvalidPathException noSuchFile) {
            return null;
        }
    }

    private static Path inside(Path root, Path file, String typed) {
        if (!file.startsWith(root)) {
            throw new Failure("Cannot require '" + typed + "': it leads outside the root folder. Move it inside");
        }
        return file;
    }

    /** Takes what {@link #find} gave. */
    Parsed parsed(String file) {
        Parsed parsed = files.get(file);
        if (parsed == null) {
            String name = file.toLowerCase(Locale.ROOT);
            if (!name.endsWith(".js") && !name.endsWith(".cjs") && !name.endsWith(".json")) {
                throw new Failure("Cannot require " + file + ": only CommonJS (.js, .cjs) and .json files are loaded");
            }
            String text = read(file);
            parsed = name.endsWith(".json") ? new Parsed(text, null, null, flawInJson(text)) : compile(file, text);
            files.put(file, parsed);
        }
        return parsed;
    }

    /** The place of a stack frame; null unless it is in a module of the user's own. */
    @Nullable
    Position locate(String file, int line, int column) {
        Parsed parsed = files.get(file);
        ScriptText code = parsed == null || isInstalled(file) ? null : parsed.code();
        return code == null ? null : new Position(root.resolve(file).toString(), line, code.sourceColumn(line, column));
    }

    static boolean isInstalled(String file) {
        return List.of(file.split("/")).contains("node_modules");
    }

    private String read(String file) {
        String real = find(file);
        if (!file.equals(real)) {
            throw new Failure("Cannot require " + file + ": it is no longer there");
        }
        try (InputStream in = Files.newInputStream(root.resolve(file))) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure("Cannot require " + file + ": it is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            boolean isUtf16 = bytes.length > 1 && (bytes[0] & 0xfe) == 0xfe && (bytes[0] ^ bytes[1]) == 1;
            String text = new String(bytes, isUtf16 ? UTF_16 : UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw new Failure("Cannot require " + file + ": it cannot be read", e);
        }
    }

    private Parsed compile(String file, String text) {
        ScriptText code = new ScriptText(file, text, context);
        String wrapped = code.wrapped().getCharacters().toString();
        try {
            return new Parsed(wrapped, code, context.eval(code.wrapped()), null);
        } catch (PolyglotException e) {
            if (e.isCancelled() || e.isInterrupted()) {
                throw e;
            }
            return new Parsed(wrapped, code, null, explained(code.unparsed(e), text));
        }
    }

    private static ScriptOutcome explained(ScriptOutcome flaw, String text) {
        String rest = text.lines()
                .skip(Math.max(0, flaw.line() - 1))
                .findFirst()
                .map(line -> line.substring(Math.max(0, Math.min(line.length(), flaw.column() - 1))))
                .orElse("");
        return rest.matches("(import|export)\\b.*")
                ? flaw("ES modules cannot be loaded; use require and module.exports", flaw.line(), flaw.column())
                : flaw;
    }

    private static @Nullable ScriptOutcome flawInJson(String text) {
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), text)) {
            if (parser.nextToken() == null) {
                return flaw("The JSON is empty", 1, 1);
            }
            parser.skipChildren();
            return parser.nextToken() == null ? null : flaw("Text follows the JSON", parser.currentTokenLocation());
        } catch (JacksonException e) {
            String reason = String.valueOf(e.getOriginalMessage()).split(":| \\(start marker", 2)[0];
            return flaw("Invalid JSON: " + reason, e.getLocation());
        }
    }

    private static ScriptOutcome flaw(String reason, @Nullable TokenStreamLocation place) {
        return place == null
                ? flaw(reason, 1, 1)
                : flaw(reason, Math.max(1, place.getLineNr()), Math.max(1, place.getColumnNr()));
    }

    private static ScriptOutcome flaw(String reason, int line, int column) {
        return new ScriptOutcome(Status.DOES_NOT_PARSE, "SyntaxError: " + reason, line, column);
    }
}
