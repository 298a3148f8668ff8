package dev.errand.kernel.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class OutputFileTest {
    @TempDir
    Path dir;

    @TempDir
    Path temporary;

    private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    private final ByteArrayOutputStream stderr = new ByteArrayOutputStream();

    private void save(Path path, String text) throws IOException {
        OutputFile file = OutputFile.open(path, temporary, stdout, stderr);
        file.write(text.getBytes(UTF_8));
        file.commit();
        file.discard();
    }

    private Path old(String name) throws IOException {
        return Files.writeString(dir.resolve(name), "the old one");
    }

    private static Path descriptorOf(Path file) throws IOException {
        for (String number : Path.of("/dev/fd").toFile().list()) {
            Path descriptor = Path.of("/dev/fd", number);
            if (Files.exists(descriptor) && Files.isSameFile(descriptor, file)) {
                return descriptor;
            }
        }
        throw new AssertionError(file + " is not open");
    }

    @Test
    void makesMissingFoldersAlsoBehindALink() throws IOException {
        Path link = Files.createSymbolicLink(dir.resolve("link"), Path.of("a/b/new"));
        save(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(dir.resolve("a/b/new")).hasContent("new");
    }

    @Test
    void keepsTheModeAndEveryName() throws IOException {
        Path file = old("file");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        save(file, "new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
        Path other = Files.createLink(dir.resolve("other"), file);
        for (String text : List.of("longer than before", "short", "")) {
            save(file, text);
            assertThat(Files.readString(other)).isEqualTo(text);
        }
        assertThat(dir.toFile().list()).containsExactlyInAnyOrder("file", "other");
    }

    @Test
    void writesAFileInAReadOnlyFolder() throws IOException {
        Path file = old("file");
        Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("r-x------"));
        save(file, "new");
        assertThat(file).hasContent("new");
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void changesNothingWithoutACommit() throws IOException {
        OutputFile file = OutputFile.open(old("file"), temporary, stdout, stderr);
        file.write(new byte[100_000]);
        file.discard();
        assertThat(dir.resolve("file")).hasContent("the old one");
        assertThat(dir.toFile().list()).containsExactly("file");
    }

    @Test
    void refusesAtOnceWhatCannotBeWritten() throws IOException {
        Path loop = Files.createSymbolicLink(dir.resolve("loop"), Path.of("loop"));
        for (Path path : List.of(dir, old("file").resolve("below"), loop, Path.of("/dev/fd/99999"))) {
            assertThatThrownBy(() -> OutputFile.open(path, temporary, stdout, stderr))
                    .isInstanceOf(IOException.class);
        }
    }

    @Test
    void standardStreamsAreKnownByAnyName() throws IOException {
        Path link = Files.createSymbolicLink(dir.resolve("link"), Path.of("/dev/stdout"));
        for (String name : List.of("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", link.toString())) {
            save(Path.of(name), "o");
        }
        save(Path.of("/dev/stderr"), "e");
        assertThat(stdout.toString(UTF_8)).isEqualTo("oooo");
        assertThat(stderr.toString(UTF_8)).isEqualTo("e");
    }

    @Test
    void addsToADescriptorOnlyIfItIsOpenForWriting() throws IOException {
        Path log = old("log");
        try (var unused = Files.newInputStream(log)) {
            assertThatThrownBy(() -> save(descriptorOf(log), "!")).hasMessageContaining("not open for writing");
        }
        try (var unused = Files.newOutputStream(log, StandardOpenOption.APPEND)) {
            OutputFile.removeStale(descriptorOf(log));
            save(descriptorOf(log), ", and more");
        }
        assertThat(log).hasContent("the old one, and more");
    }

    @Test
    void aStaleFileIsRemovedOrElseEmptied() throws IOException {
        Path other = Files.createLink(dir.resolve("other"), old("linked"));
        Path folder = Files.createDirectory(dir.resolve("folder"));
        for (Path path : List.of(old("plain"), dir.resolve("linked"), dir.resolve("missing"), folder)) {
            OutputFile.removeStale(path);
        }
        assertThat(other).isEmptyFile();
        assertThat(dir.toFile().list()).containsExactlyInAnyOrder("linked", "other", "folder");
    }
}
