package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Writes a {@code multipart/form-data} body. */
final class Multipart {
    private final Draft draft;
    private final String boundary;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private Multipart(Draft draft, String boundary) {
        this.draft = draft;
        this.boundary = boundary;
    }

    static void add(Draft draft, List<Fields> rows) {
        String saved = savedBoundary(requireNonNullElse(draft.headers.first(Bodies.CONTENT_TYPE), ""));
        Multipart form = new Multipart(
                draft, saved.isEmpty() ? "----errand" + Ids.random().replace("-", "") : saved);
        rows.forEach(form::part);
        if (form.out.size() == 0) {
            return;
        }
        form.write("--" + form.boundary + "--\r\n");
        draft.body = form.out.toByteArray();
        if (saved.isEmpty()) {
            Bodies.replaceType(draft, "multipart/form-data; boundary=" + form.boundary);
        }
    }

    private static String savedBoundary(String type) {
        int start = type.lastIndexOf("boundary=");
        if (!type.startsWith("multipart/form-data;") || start < 0) {
            return "";
        }
        String rest = type.substring(start + "boundary=".length());
        int quote = rest.startsWith("\"") ? rest.indexOf('"', 1) : -1;
        return quote > 0 ? rest.substring(1, quote) : rest.split(";", -1)[0];
    }

    private void part(Fields row) {
        String value = row.text("value");
        String fileName = row.has("fileName") ? row.text("fileName") : null;
        String type = fileName == null ? "" : Uploads.mediaType(fileName, "");
        byte[] content;
        if (!row.flag("file", false)) {
            content = value.getBytes(UTF_8);
        } else if (!value.isEmpty()) {
            content = Uploads.read(draft, value);
            fileName = requireNonNullElse(fileName, value);
            type = Uploads.mediaType(value, type.isEmpty() ? Uploads.BINARY : type);
        } else if (row.has("content")) {
            content = Uploads.inline(row.text("content"));
            type = type.isEmpty() ? Uploads.BINARY : type;
        } else {
            Uploads.warn(draft, "The form field '" + row.literal("key", "") + "' names no file and is sent empty", "");
            content = new byte[0];
            fileName = requireNonNullElse(fileName, "");
        }
        if (content == null) {
            return;
        }
        if ((long) out.size() + content.length > Uploads.MAX_BYTES) {
            throw new Failure("The form is larger than " + (Uploads.MAX_BYTES >> 20) + " MB");
        }
        type = row.has("contentType") ? row.text("contentType") : type;
        write("--" + boundary + "\r\nContent-Disposition: form-data; name=" + quoted(row.text("key")));
        if (fileName != null) {
            fileName(fileName.substring(fileName.lastIndexOf('/') + 1));
        }
        write(type.isEmpty() ? "\r\n\r\n" : "\r\nContent-Type: " + oneLine(type) + "\r\n\r\n");
        out.writeBytes(content);
        write("\r\n");
    }

    private void fileName(String name) {
        write("; filename=" + quoted(name));
        if (name.chars().anyMatch(c -> c > 0xFF)) {
            write("; filename*=UTF-8''" + Percent.strict(name));
        }
    }

    /** Escapes as browsers do what would end the name or the line. */
    private static String quoted(String name) {
        return '"' + oneLine(name).replace("\"", "%22") + '"';
    }

    private static String oneLine(String text) {
        return text.replace("\r", "%0D").replace("\n", "%0A");
    }

    private void write(String text) {
        out.writeBytes(text.getBytes(UTF_8));
    }
}
