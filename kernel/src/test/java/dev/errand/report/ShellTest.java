package dev.errand.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void aShellReadsEachWordBackAndALogSeesOneHarmlessLine() throws Exception {
        Random random = new Random(14);
        String[] parts = {
            "'", "\"", "\\", "\\n", "$(id)", "`", "\n", "\r", "\t", " ", "::", "##[", "##vso[", "%s", "\u001b", "é",
            "7", "-", "*", "\\c"
        };
        List<String> texts = new ArrayList<>();
        StringBuilder script = new StringBuilder("printf %%s'\\0'".formatted());
        for (int round = 0; round < 300; round++) {
            texts.add(random.ints(round % 7, 0, parts.length)
                    .mapToObj(i -> parts[i])
                    .collect(Collectors.joining()));
            String word = Shell.word(texts.get(round));
            assertThat(PlainText.escape(word)).isEqualTo(word);
            script.append(' ').append(word);
        }
        Process shell = new ProcessBuilder("sh").start();
        try (OutputStream in = shell.getOutputStream()) {
            in.write(script.toString().getBytes(UTF_8));
        }
        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8)).isEqualTo(String.join("\0", texts) + "\0");
    }
}
