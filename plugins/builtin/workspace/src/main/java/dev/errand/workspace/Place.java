package dev.errand.workspace;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A file or folder of the workspace.
 *
 * @param shown its name in messages, which starts with the workspace as the user typed it
 */
record Place(Path path, String shown) {
    /** One thing in a folder. Links are not followed. */
    record Entry(Place place, String name, BasicFileAttributes attributes) {}

    /** A name as keyboards type it. Files from macOS may have a letter and its accent as two characters. */
    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    Place resolve(String name) {
        return child(path.resolve(name), name);
    }

    private Place child(Path child, String name) {
        return new Place(child, shown.isEmpty() || shown.endsWith("/") ? shown + name : shown + "/" + name);
    }

    boolean exists() {
        return !Files.notExists(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** What this folder holds, by name, less what starts with a dot. Throws a {@link Failure} when it is unreadable. */
    List<Entry> list() {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
            for (Path child : children) {
                String name = child.getFileName().toString();
                if (!name.startsWith(".")) {
                    var attributes = Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                    entries.add(new Entry(child(child, name), name, attributes));
                }
            }
        } catch (NotDirectoryException e) {
            throw new Failure("Could not read " + shown + ": not a folder", e);
        } catch (IOException e) {
            throw Failure.of("Could not read " + shown, e);
        } catch (DirectoryIteratorException e) {
            throw Failure.of("Could not read " + shown, Objects.requireNonNull(e.getCause()));
        }
        entries.sort((a, b) -> a.name().compareTo(b.name()));
        return entries;
    }

    /** What this folder holds that was probably meant to have that name, which nothing has. */
    List<Entry> misnamed(String wanted) {
        List<Entry> near = new ArrayList<>();
        for (Entry entry : list()) {
            if (withPlainExtension(entry.name()).equalsIgnoreCase(wanted)) {
                near.add(entry);
            }
        }
        return near;
    }

    /** The name with {@code .yaml} for its usual stand-ins. Notepad adds {@code .txt}, and Explorer hides that. */
    static String withPlainExtension(String name) {
        for (String extension : List.of(".yaml", ".yml", ".yaml.txt", ".yml.txt")) {
            if (RequestScan.endsWith(name, extension)) {
                return name.substring(0, name.length() - extension.length()) + ".yaml";
            }
        }
        return name;
    }

    static boolean isMeantAsYaml(String name) {
        return withPlainExtension(name).endsWith(".yaml");
    }

    Failure linkFailure() {
        return new Failure(shown + " is a symbolic link, which is not followed");
    }

    Problem linkWarning() {
        return problem("a symbolic link is not followed", "put a copy in its place");
    }

    Problem problem(String message, String hint) {
        return new Problem(Position.of(shown), message, hint);
    }
}
