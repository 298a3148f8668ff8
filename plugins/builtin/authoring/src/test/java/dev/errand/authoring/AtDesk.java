package dev.errand.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a desk. */
abstract class AtDesk {
    Desk desk;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
    }

    @AfterEach
    void close() {
        desk.close();
    }

    void refuses(String input, String why) {
        assertThatThrownBy(() -> desk.importText(input))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(why);
        assertThat(desk.folder.resolve("ws")).doesNotExist();
    }
}
