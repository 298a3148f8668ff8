package dev.errand.cli.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.plugin.Adapter;
import dev.errand.testkit.Adapters;
import dev.errand.testkit.ReportFormatContract;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Nested;
import org.xml.sax.InputSource;
import tools.jackson.databind.json.JsonMapper;

class ReportsTest {
    abstract static class Named extends ReportFormatContract {
        private final String name;

        Named(String name) {
            this.name = name;
        }

        @Override
        protected List<Adapter> adapters() {
            return Adapters.onClassPath();
        }

        @Override
        protected String name() {
            return name;
        }
    }

    @Nested
    class Text extends Named {
        Text() {
            super("text");
        }
    }

    @Nested
    class Json extends Named {
        Json() {
            super("json");
        }

        @Override
        protected void assertWellFormed(String report) {
            assertThat(JsonMapper.shared().readTree(report).propertyNames()).contains("summary", "results");
        }
    }

    @Nested
    class Junit extends Named {
        Junit() {
            super("junit");
        }

        @Override
        protected void assertWellFormed(String report) throws Exception {
            var document = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(report)));
            assertThat(document.getDocumentElement().getTagName()).isEqualTo("testsuites");
        }
    }

    @Nested
    class Markdown extends Named {
        Markdown() {
            super("markdown");
        }
    }

    @Nested
    class Html extends Named {
        Html() {
            super("html");
        }

        @Override
        protected void assertWellFormed(String report) {
            assertThat(report).doesNotContain("</script><a ");
        }
    }

    @Nested
    class TapExample extends Named {
        TapExample() {
            super("tap");
        }

        @Override
        protected List<Adapter> adapters() {
            return Installed.withExample("tap-reporter");
        }

        @Override
        protected void assertWellFormed(String report) {
            assertThat(report.lines())
                    .allMatch(line -> line.matches("(TAP version|ok|not ok|1\\.\\.|Bail out!|#| ).*"));
        }
    }
}
