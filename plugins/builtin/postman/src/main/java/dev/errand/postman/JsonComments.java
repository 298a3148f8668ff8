package dev.errand.postman;

/** Postman lets a JSON body hold JavaScript's comments, and sends it without them. */
final class JsonComments {
    private JsonComments() {}

    /** Works on any text, JSON or not. A line comment's line feed stays. */
    static String strip(String text) {
        if (!text.contains("//") && !text.contains("/*")) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length());
        boolean inString = false;
        int i = 0;
        while (i < text.length()) {
            if (!inString && text.startsWith("//", i)) {
                int end = text.indexOf('\n', i);
                i = end < 0 ? text.length() : end;
            } else if (!inString && text.startsWith("/*", i)) {
                int end = text.indexOf("*/", i + 2);
                i = end < 0 ? text.length() : end + 2;
            } else {
                int length = text.startsWith("\\\\", i) || text.startsWith("\\\"", i) ? 2 : 1;
                inString ^= text.charAt(i) == '"';
                out.append(text, i, i + length);
                i += length;
            }
        }
        return out.toString();
    }
}
