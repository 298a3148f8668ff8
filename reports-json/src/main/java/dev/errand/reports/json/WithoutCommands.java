package dev.errand.reports.json;

import dev.errand.report.PlainText;
import java.io.IOException;
import java.io.Writer;

/** Passes JSON on, with an escape for each bracket that would open a CI server's command. Only a string can hold one. */
final class WithoutCommands extends Writer {
    /** More than any command has before its bracket. */
    private static final int REMEMBERED = 16;

    private final Writer out;
    private String before = "";

    WithoutCommands(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] characters, int offset, int length) throws IOException {
        String text = before.concat(new String(characters, offset, length));
        int from = before.length();
        for (int at = text.indexOf('[', from); at >= 0; at = text.indexOf('[', at + 1)) {
            if (PlainText.opensCommand(text, at)) {
                out.append(text, from, at).append("\\u005b");
                from = at + 1;
            }
        }
        out.write(characters, offset + from - before.length(), text.length() - from);
        before = text.substring(Math.max(0, text.length() - REMEMBERED));
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
