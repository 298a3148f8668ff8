package dev.errand.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlainTextCommandsTest {
    @Test
    void noCommandOfACiServerSurvives() {
        assertThat(PlainText.escape("a ###[error] ##VSO[task.x] ##teamcity[y]"))
                .isEqualTo("a ##\\u{23}[error] #\\u{23}VSO[task.x] #\\u{23}teamcity[y]");
        assertThat(PlainText.escape(":::error::x")).isEqualTo("\\u{3a}::error::x");
        assertThat(PlainText.escape(" \t\u00a0::error::x")).isEqualTo(" \t\u00a0\\u{3a}:error::x");
    }

    @Test
    void whatOnlyResemblesOneStays() {
        String text = ": http://[::1]/#[a] ## title std::map ##";
        assertThat(PlainText.escape(text)).isEqualTo(text);
    }
}
