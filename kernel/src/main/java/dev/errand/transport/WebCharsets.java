package dev.errand.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads charset labels as the WHATWG Encoding standard does, where several name a superset of what Java takes them for. */
final class WebCharsets {
    /** The first branch passes over the quoted values of other parameters. */
    private static final Pattern PARAMETER =
            Pattern.compile("\"[^\"]*+\"|(?<![\\w-])charset\\s*+=[\\s\"'\\\\]*+([\\w.:-]++)");

    private WebCharsets() {}

    /** By the last {@code Content-Type} that has a label. An event stream is UTF-8 whatever it says. */
    static Charset of(List<String> contentTypes) {
        for (int i = contentTypes.size() - 1; i >= 0; i--) {
            String type = contentTypes.get(i).toLowerCase(Locale.ROOT);
            if (type.contains("charset") && !type.startsWith("text/event-stream")) {
                for (Matcher parameter = PARAMETER.matcher(type); parameter.find(); ) {
                    if (parameter.group(1) != null) {
                        return parameter.group(1).equals("utf-8") ? UTF_8 : labelled(parameter.group(1));
                    }
                }
            }
        }
        return UTF_8;
    }

    private static Charset labelled(String label) {
        try {
            Charset meant =
                    Charset.forName(superset(Charset.forName(javaName(label)).name()));
            return meant.name().matches("windows-125.|x-windows-874") ? new WindowsCodePage(meant) : meant;
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }

    private static String javaName(String label) {
        return switch (label) {
            case "cn-big5", "x-x-big5" -> "Big5";
            case "cp949", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1989" -> "EUC-KR";
            case "chinese", "csgb2312", "csiso58gb231280", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk" -> "GBK";
            case "csiso88596e", "csiso88596i", "iso-8859-6-e", "iso-8859-6-i" -> "ISO-8859-6";
            case "csiso88598e", "csiso88598i", "iso-8859-8-e", "iso-8859-8-i", "logical", "visual" -> "ISO-8859-8";
            case "koi" -> "KOI8-R";
            case "koi8-ru" -> "KOI8-U";
            case "csmacintosh", "mac", "macintosh", "x-mac-roman" -> "x-MacRoman";
            case "x-mac-cyrillic", "x-mac-ukrainian" -> "x-MacUkraine";
            case "csunicode", "iso-10646-ucs-2", "ucs-2", "ucs2", "unicodefeff" -> "UTF-16LE";
            case "unicodefffe" -> "UTF-16BE";
            case "cp932", "shiftjis" -> "Shift_JIS";
            case "dos-874" -> "TIS-620";
            default ->
                label.replaceFirst("^iso[-_]?8859[-_]?(\\d+)(:\\d+)?$", "iso-8859-$1")
                        .replaceFirst("^(x-cp|windows|win)[-_]?(?=\\d)", "windows-")
                        .replaceFirst("^utf[-_]?(\\d+)[-_]?", "utf-$1")
                        .replaceFirst("^latin[-_](?=[1-5])", "latin");
        };
    }

    private static String superset(String name) {
        return switch (name) {
            case "US-ASCII", "ISO-8859-1" -> "windows-1252";
            case "ISO-8859-9" -> "windows-1254";
            case "TIS-620", "x-iso-8859-11" -> "x-windows-874";
            case "GB2312", "GBK" -> "GB18030";
            case "Big5", "Big5-HKSCS" -> "x-MS950-HKSCS";
            case "EUC-KR" -> "x-windows-949";
            case "Shift_JIS" -> "windows-31j";
            case "EUC-JP" -> "x-eucJP-Open";
            case "ISO-2022-JP" -> "x-windows-iso2022jp";
            // Each of these obeys a byte order mark. Without one, Java's UTF-16 is big-endian and the web's is not.
            case "UTF-16", "UTF-16LE" -> "x-UTF-16LE-BOM";
            case "UTF-16BE" -> "UTF-16";
            default -> name;
        };
    }
}
