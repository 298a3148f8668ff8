package dev.errand.datafiles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.errand.load.Dialect;
import dev.errand.load.LoadContext;
import dev.errand.model.Value;
import dev.errand.plugin.Host;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFileTest {
    @TempDir
    Path folder;

    private record Given(String typed, Path path) implements LoadContext {
        @Override
        public boolean thorough() {
            return false;
        }

        @Override
        public Host host() {
            throw new AssertionError("Nothing here calls for a warning");
        }
    }

    private Given named(String name) {
        return new Given(name, folder.resolve(name));
    }

    private Given file(String name, byte[] bytes) throws IOException {
        return new Given(name, Files.write(folder.resolve(name), bytes));
    }

    private Given file(String name, String text) throws IOException {
        return file(name, text.getBytes(UTF_8));
    }

    private static List<Map<String, Value>> rows(Given file) {
        return new DataFile().rows(file, Dialect.WORKSPACE);
    }

    @Test
    void theExtensionChoosesTheFormatAndFailingThatTheFirstCharacter() throws IOException {
        Map<String, Value> row = Map.of("a", Value.of("1"));
        assertThat(rows(file("rows.txt", "\uFEFF\n [{\"a\": \"1\"}]"))).containsExactly(row);
        assertThat(rows(file("rows", "\uFEFFa\n1"))).containsExactly(row);
        assertThat(rows(file("rows.CSV", "[a]\n1"))).containsExactly(Map.of("[a]", Value.of("1")));
        assertThatThrownBy(() -> rows(file("rows.JSON", "a\n1"))).hasMessageContaining("not valid JSON");
    }

    @Test
    void aFileThatCannotBeReadSaysWhy() throws IOException {
        assertThatThrownBy(() -> rows(named("gone.csv"))).hasMessage("No such file or directory");
        assertThatThrownBy(() -> rows(named("."))).hasMessage("not a regular file");
        Given latin1 = file("old", new byte[] {'a', '\r', '\n', 'b', '\r', (byte) 0xE9, '\n'});
        assertThatThrownBy(() -> rows(latin1))
                .hasMessage("The data file is not UTF-8 text (line 3). Save it as UTF-8, e.g. \"CSV UTF-8\" in Excel.");
        assertThatThrownBy(() -> new DotenvFile().read(latin1))
                .hasMessage("Could not read old: line 3 is not UTF-8 text. Save the file as UTF-8.");
    }

    @Test
    void aFileEndsAtTheSizeLimit() throws IOException {
        Given big = file("big.csv", new byte[] {(byte) 0xFF});
        try (RandomAccessFile file = new RandomAccessFile(big.path().toFile(), "rw")) {
            file.setLength(TextFile.MAX_BYTES);
            assertThatThrownBy(() -> rows(big)).hasMessageContaining("not UTF-8");
            file.setLength(TextFile.MAX_BYTES + 1L);
            assertThatThrownBy(() -> rows(big)).hasMessage("larger than 50 MB");
        }
    }

    @Test
    void aDotenvFileMayStartWithAByteOrderMark() throws IOException {
        assertThat(new DotenvFile().read(file(".env", "\uFEFFA=é\r\n"))).containsExactly(entry("A", "é"));
    }
}
