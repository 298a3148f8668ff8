package dev.errand.scripting;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Makes the tree of xml2js, which reads letter by letter and so takes the interpreter seconds for 100 KB. */
final class XmlTree {
    private static final int MAX_DEPTH = 100;

    /** XML turns these into blanks, and xml2js does not. It may also match text, which only costs time. */
    private static final Pattern BREAK_IN_ATTRIBUTE =
            Pattern.compile("=\\s*+(?:\"[^\"<\t\r\n]*+|'[^'<\t\r\n]*+)[\t\r\n]");

    private final XMLStreamReader in;
    private final boolean hasReturns;
    private final boolean trim;
    private final boolean explicitArray;
    private final Set<String> names = new HashSet<>();

    private XmlTree(String xml, boolean trim, boolean explicitArray) throws XMLStreamException {
        this.trim = trim;
        this.explicitArray = explicitArray;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("http://java.sun.com/xml/stream/properties/report-cdata-event", true);
        // Without a DTD, these would only count the likes of &amp;.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        in = factory.createXMLStreamReader(new StringReader(xml.replaceFirst("^\uFEFF?[ \t\r\n]*+", "")));
        hasReturns = xml.indexOf('\r') >= 0;
    }

    /** JSON of the tree and of the names in it. Null leaves the text to xml2js, which might read it otherwise. */
    static @Nullable String json(String xml, boolean trim, boolean explicitArray) {
        try {
            refuseIf(
                    xml.contains("<!DOCTYPE") || BREAK_IN_ATTRIBUTE.matcher(xml).find());
            return new XmlTree(xml, trim, explicitArray).document();
        } catch (XMLStreamException irregular) {
            return null;
        }
    }

    private String document() throws XMLStreamException {
        Map<String, Object> root = new LinkedHashMap<>();
        refuseIf("1.1".equals(in.getVersion()));
        while (in.hasNext()) {
            if (in.next() == START_ELEMENT) {
                root.put(note(in.getName()), element(1));
            }
        }
        return Json.of(Json.object("tree", root, "names", names));
    }

    private Object element(int depth) throws XMLStreamException {
        refuseIf(depth > MAX_DEPTH);
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < in.getAttributeCount(); i++) {
            attributes.put(note(in.getAttributeName(i)), in.getAttributeValue(i));
        }
        Map<String, List<Object>> children = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        boolean hasSection = false;
        for (int event = in.next(); event != END_ELEMENT; event = in.next()) {
            if (event == START_ELEMENT) {
                String name = note(in.getName());
                // xml2js keeps notes of its own under these.
                refuseIf(name.equals("_") || name.equals("cdata"));
                children.computeIfAbsent(name, first -> new ArrayList<>()).add(element(depth + 1));
            } else if (event == CHARACTERS || event == CDATA) {
                text.append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
                hasSection |= event == CDATA && in.getTextLength() > 0;
            }
        }

        String trimmed = trimmed(text.toString());
        boolean hasText = hasSection || !trimmed.isEmpty();
        String value = hasText && trim ? trimmed : text.toString();
        if (attributes.isEmpty() && children.isEmpty()) {
            return kept(value);
        }
        Map<String, Object> members = new LinkedHashMap<>();
        if (hasText) {
            members.put("_", kept(value));
        }
        if (!attributes.isEmpty()) {
            members.put("$", attributes);
        }
        children.forEach((name, all) -> members.put(name, all.size() == 1 && !explicitArray ? all.get(0) : all));
        return members;
    }

    private String note(QName name) {
        String whole = name.getPrefix().isEmpty() ? name.getLocalPart() : name.getPrefix() + ":" + name.getLocalPart();
        names.add(whole);
        return whole;
    }

    /** XML turns every line break into a line feed, and xml2js does not. */
    private String kept(String text) throws XMLStreamException {
        refuseIf(hasReturns && text.indexOf('\n') >= 0);
        return text;
    }

    private static void refuseIf(boolean isIrregular) throws XMLStreamException {
        if (isIrregular) {
            throw new XMLStreamException();
        }
    }

    /** As JavaScript does it. */
    private static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return Character.isSpaceChar(c) || (c >= '\t' && c <= '\r') || c == '\uFEFF';
    }
}
