package dev.errand.checks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.errand.model.Failure;
import dev.errand.support.JsonNumber;
import dev.errand.transport.Deadline;
import dev.errand.transport.Response;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** An XML body, for XPath. It is built from the streaming parser, the only one that can pass over a DTD unread. */
final class XmlDocument {
    static final int MAX_DEPTH = 1_000;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    /** XPath 1.0 has no default namespace, so the document's gets this prefix. */
    private static final String DEFAULT_PREFIX = "_";

    private static final int DECLARATION_BYTES = 200;
    private static final Pattern ENCODING = Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    private final Map<String, String> prefixes = new HashMap<>(Map.of("xml", XMLConstants.XML_NS_URI));
    private final Document document;

    XmlDocument(Response response) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
        // With no DTD, these would only count such as &amp; against a large document.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        String text = decode(response);
        try {
            document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            document.setStrictErrorChecking(false);
            read(factory.createXMLStreamReader(new StringReader(text)));
        } catch (XMLStreamException e) {
            Location at = e.getLocation();
            throw new Failure(
                    "The body can't be read as XML"
                            + (at == null ? "" : " at line " + at.getLineNumber() + " column " + at.getColumnNumber())
                            + ": " + String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", "")
                            + (text.contains("<!ENTITY") ? " No DTD is read, so its entities are unknown." : ""),
                    e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** By the header's charset, else as the document itself says. */
    private static String decode(Response response) {
        byte[] bytes = response.body();
        if (!requireNonNullElse(response.headers().first("Content-Type"), "")
                .toLowerCase(Locale.ROOT)
                .contains("charset")) {
            String start = new String(bytes, 0, Math.min(bytes.length, DECLARATION_BYTES), ISO_8859_1);
            if (start.startsWith("\u00FE\u00FF") || start.startsWith("\u00FF\u00FE")) {
                return new String(bytes, UTF_16);
            }
            Matcher declared = ENCODING.matcher(start);
            if (declared.lookingAt()
                    && !declared.group(1).equalsIgnoreCase("UTF-16")
                    && Charset.isSupported(declared.group(1))) {
                return new String(bytes, Charset.forName(declared.group(1)));
            }
        }
        return response.text();
    }

    private void read(XMLStreamReader in) throws XMLStreamException {
        Node parent = document;
        while (in.hasNext()) {
            switch (in.next()) {
                case XMLStreamConstants.START_ELEMENT -> parent = parent.appendChild(element(in));
                case XMLStreamConstants.END_ELEMENT -> parent = parent.getParentNode();
                case XMLStreamConstants.CHARACTERS -> parent.appendChild(document.createTextNode(in.getText()));
                case XMLStreamConstants.COMMENT -> parent.appendChild(document.createComment(in.getText()));
                case XMLStreamConstants.PROCESSING_INSTRUCTION ->
                    parent.appendChild(document.createProcessingInstruction(in.getPITarget(), in.getPIData()));
                default -> {}
            }
        }
    }

    private Element element(XMLStreamReader in) {
        Element element = document.createElementNS(in.getNamespaceURI(), qualified(in.getName()));
        for (int i = 0; i < in.getNamespaceCount(); i++) {
            prefixes.putIfAbsent(requireNonNullElse(in.getNamespacePrefix(i), DEFAULT_PREFIX), in.getNamespaceURI(i));
        }
        for (int i = 0; i < in.getAttributeCount(); i++) {
            element.setAttributeNS(
                    in.getAttributeNamespace(i), qualified(in.getAttributeName(i)), in.getAttributeValue(i));
        }
        return element;
    }

    private static String qualified(QName name) {
        return name.getPrefix().isEmpty() ? name.getLocalPart() : name.getPrefix() + ":" + name.getLocalPart();
    }

    /** Throws a {@link Failure} unless it is XPath. Any prefix is taken, as only a document declares them. */
    static void verify(String path) {
        compile(path, prefix -> "urn:" + prefix);
    }

    private static XPathExpression compile(String path, UnaryOperator<String> namespaces) {
        XPath xpath = XPathFactory.newDefaultInstance().newXPath();
        xpath.setNamespaceContext(new Prefixes(namespaces));
        try {
            return xpath.compile(path);
        } catch (XPathExpressionException | RuntimeException e) {
            throw invalid(e);
        }
    }

    private static Failure invalid(Throwable fault) {
        return fault.getCause() != null
                ? invalid(fault.getCause())
                : new Failure("The XPath is not valid: " + fault.getMessage(), fault);
    }

    /** A node's text, a list for several nodes, null for none; or what a function such as {@code count} gives. */
    @Nullable
    Object select(String path) {
        return select(path, TIME_LIMIT);
    }

    @Nullable
    Object select(String path, Duration limit) {
        XPathExpression expression = compile(path, prefix -> prefixes.getOrDefault(prefix, ""));
        Object result = evaluate(expression, Deadline.after(limit));
        if (result instanceof XPathNodes nodes) {
            List<Object> texts = new ArrayList<>();
            for (Node node : nodes) {
                texts.add((node instanceof Document ? document.getDocumentElement() : node).getTextContent());
            }
            return texts.size() > 1 ? texts : texts.isEmpty() ? null : texts.get(0);
        }
        if (result instanceof Double number) {
            return Double.isFinite(number)
                    ? JsonNumber.parse(JsonNumber.of(number).plain())
                    : number.toString();
        }
        return result;
    }

    /** Nothing stops the JDK's evaluation, so it has a thread that can be left behind. */
    private Object evaluate(XPathExpression expression, Deadline deadline) {
        FutureTask<Object> work =
                new FutureTask<>(() -> expression.evaluateExpression(document).value());
        Thread thread = new Thread(work, "errand-xpath");
        thread.setDaemon(true);
        thread.start();
        try {
            return work.get(deadline.remainingNanos(), NANOSECONDS);
        } catch (TimeoutException e) {
            throw new Failure("The XPath took more than " + deadline + "; make it more specific", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error own) {
                throw own;
            }
            throw invalid(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("The XPath was stopped", e);
        }
    }

    private record Prefixes(UnaryOperator<String> namespaces) implements NamespaceContext {
        @Override
        public String getNamespaceURI(String prefix) {
            return namespaces.apply(prefix);
        }

        @Override
        public @Nullable String getPrefix(String namespace) {
            return null;
        }

        @Override
        public Iterator<String> getPrefixes(String namespace) {
            return Collections.emptyIterator();
        }
    }
}
