package dev.errand.reports.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.report.Result;
import dev.errand.report.Summary;
import dev.errand.report.TestResult;
import dev.errand.testkit.SampleContext;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class AnyTextTest {
    private static final Pattern NOT_IN_XML = Pattern.compile("[\\x00-\\x1f\\p{Cs}\\x{fffe}\\x{ffff}&&[^\\t\\n\\r]]");

    @Test
    void anyTextGivesWellFormedXmlThatStillSaysIt() throws Exception {
        DocumentBuilder parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        Random random = new Random(20261225);
        for (int round = 0; round < 300; round++) {
            String text = anyText(random);
            Result.Builder result = Result.builder(0, text, text).method(text);
            List<Result> results = List.of(
                    result.passed(true).retryErrors(List.of(text)).build(),
                    result.skipReason(text).build(),
                    result.skipReason(null)
                            .error(text)
                            .tests(List.of(TestResult.fail(text, text)))
                            .build());
            String report =
                    new SampleContext(Summary.builder(text).error(text).build()).write(new JunitFormat(false), results);

            Document xml = parser.parse(new ByteArrayInputStream(report.getBytes(StandardCharsets.UTF_8)));
            String expected = NOT_IN_XML
                    .matcher(text)
                    .replaceAll(c -> "\\\\u{" + Integer.toHexString(c.group().charAt(0)) + "}");
            assertThat(List.of(
                            xml.getDocumentElement().getAttribute("name"),
                            first(xml, "testcase").getAttribute("classname"),
                            first(xml, "flakyFailure").getTextContent(),
                            first(xml, "skipped").getAttribute("message"),
                            first(xml, "error").getAttribute("message"),
                            first(xml, "failure").getTextContent()))
                    .containsOnly(expected);
            assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(5);
            assertThat(report.replace("\n", "")).doesNotContainPattern("\\p{Cc}");
        }
    }

    private static Element first(Document xml, String name) {
        return (Element) xml.getElementsByTagName(name).item(0);
    }

    private static String anyText(Random random) {
        int[] odd = {0, 0x1b, '\t', '\n', '\r', 0x7f, 0x85, 0xd83d, 0xde00, 0xfffe, 0xffff, 0x1f600};
        String[] markup = {"]]>", "<!--", "&amp;", "\"", "'", "</testcase>"};
        StringBuilder text = new StringBuilder();
        for (int left = 1 + random.nextInt(20); left > 0; left--) {
            switch (random.nextInt(3)) {
                case 0 -> text.appendCodePoint(odd[random.nextInt(odd.length)]);
                case 1 -> text.append(markup[random.nextInt(markup.length)]);
                default -> text.appendCodePoint(random.nextInt(0x11000));
            }
        }
        return text.toString();
    }
}
