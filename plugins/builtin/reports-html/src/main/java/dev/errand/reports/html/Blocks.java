package dev.errand.reports.html;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Spools JSON values as arrays in script elements, which the page can decode one at a time. */
final class Blocks implements Closeable {
    /** A block ends with the value that brings it to this many characters. */
    static final int FULL = 200_000;

    record Address(int block, int index) {}

    private final Path file;
    private final String className;
    private final Writer spool;
    private int block;
    private int index;
    private long characters;

    Blocks(Path file, String className) throws IOException {
        this.file = file;
        this.className = className;
        spool = new OutputStreamWriter(Files.newOutputStream(file), StandardCharsets.UTF_8);
    }

    Address add(String json) throws IOException {
        spool.write(index == 0 ? "<script type=\"application/json\" class=\"" + className + "\">[" : ",");
        spool.write(json);
        Address address = new Address(block, index++);
        characters += json.length();
        if (characters >= FULL) {
            endBlock();
        }
        return address;
    }

    private void endBlock() throws IOException {
        spool.write("]</script>\n");
        block++;
        index = 0;
        characters = 0;
    }

    void copyTo(OutputStream out) throws IOException {
        if (index > 0) {
            endBlock();
        }
        spool.flush();
        Files.copy(file, out);
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
