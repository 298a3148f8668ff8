package dev.errand.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.transport.Response;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class XmlDocumentTest {
    @Test
    void aPathThatTakesTooLongFailsAndLeavesTheDocumentUsable() {
        byte[] body = ("<r>" + "<a/>".repeat(300) + "</r>").getBytes(UTF_8);
        XmlDocument xml = new XmlDocument(Response.builder(200).body(body).build());
        assertThatThrownBy(() -> xml.select("//a[count(//a[count(//a) > 0]) > 0]", Duration.ofMillis(1)))
                .hasMessage("The XPath took more than 1ms; make it more specific");
        assertThat(xml.select("count(//a)")).hasToString("300");
    }
}
