package dev.errand.cli.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.cli.process.Terminal;
import dev.errand.plan.PlanNode;
import dev.errand.report.Result;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void showsTheCountsAndWhatIsAwaitedAndLeavesNoTrace() throws InterruptedException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        try (Progress progress = new Progress(new Terminal(screen, true, screen, true), 4)) {
            progress.finished(Result.builder(0, "a", "a").build());
            progress.sending(
                    PlanNode.builder(PlanNode.Type.REQUEST, "b", "Job\u001b[2J").build(), 3);
            for (int i = 0; i < 3000 && !screen.toString(UTF_8).contains("Job"); i++) {
                Thread.sleep(10);
            }
        }
        assertThat(screen.toString(UTF_8))
                .containsPattern("1/4 done, 1 failed, about \\d+ s left · waiting for Job\\\\u\\{1b}\\[2J, send 3")
                .endsWith("\r\u001b[2K");
    }
}
