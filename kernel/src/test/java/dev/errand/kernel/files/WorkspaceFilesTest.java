package dev.errand.kernel.files;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceFilesTest {
    @Test
    void aMissingFileWithABackslashGetsAHint(@TempDir Path root) {
        assertThatThrownBy(() -> WorkspaceFiles.resolve(root, "Body file", "files\\a.txt", false))
                .hasMessageContaining("write / between folders");
        assertThatThrownBy(() -> WorkspaceFiles.resolve(root, "Body file", "files/a.txt", false))
                .hasMessage("Body file 'files/a.txt': No such file or directory");
    }
}
