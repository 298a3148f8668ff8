package dev.errand.cli.run;

import static dev.errand.fixtures.ProcessFamily.FAMILY;
import static dev.errand.fixtures.ProcessFamily.assertAllEnded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.testing.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ProgramSignalTest {
    @TempDir
    Path dir;

    @Test
    void aSignalToErrandLeavesNoProcess() throws Exception {
        Process errand = new Project(dir)
                .file("server.sh", FAMILY + "wait")
                .request("R", "kind: mcp\nurl: sh server.sh\nmcp: {name: t}")
                .start("run", ".", "--json", "--allow-programs");
        while (errand.isAlive() && !Files.exists(dir.resolve("pids"))) {
            Thread.sleep(10);
        }

        errand.toHandle().destroy();

        assertThat(Project.await(errand).summary().get("stopped").asBoolean()).isTrue();
        assertAllEnded(dir, 3);
    }
}
