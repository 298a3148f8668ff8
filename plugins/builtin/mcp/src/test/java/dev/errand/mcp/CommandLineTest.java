package dev.errand.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CommandLineTest {
    @Test
    void quotesGroupAndNothingIsExpanded() {
        assertThat(CommandLine.split(" npx\t-y  'a b'\"c d\" '' $HOME;*|x "))
                .containsExactly("npx", "-y", "a bc d", "", "$HOME;*|x");
    }

    @Test
    void aBackslashEscapesOnlyWhatWouldBeSyntax() {
        assertThat(CommandLine.split("C:\\bin\\a\\ b \\'\\\\ \"\\\"\\\\\\ \\'\" '\\\\' end\\"))
                .containsExactly("C:\\bin\\a b", "'\\", "\"\\\\ \\'", "\\\\", "end\\");
    }

    @Test
    void anOpenQuoteIsRefused() {
        assertThatThrownBy(() -> CommandLine.split("node 'a b")).hasMessage("The command has a ' that is never closed");
    }
}
