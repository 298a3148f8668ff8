package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.http.BodyEncoder;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.support.Percent;
import dev.errand.transport.Send;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Builds {@code multipart/form-data} bodies. */
final class MultipartBody implements BodyEncoder {
    static final int MAX_BYTES = 200 << 20;

    private static final String BOUNDARY = "boundary=";

    @Override
    public HttpRequest encode(HttpRequest request, Fields body, Send send) {
        Headers headers = request.headers().withDefault("Content-Type", "multipart/form-data");
        String boundary = typedBoundary(requireNonNull(headers.first("Content-Type")));
        if (boundary == null) {
            boundary = "----errandBoundary" + randomHex() + randomHex();
            headers = withBoundary(headers, boundary);
        }
        List<byte[]> pieces = new ArrayList<>();
        long size = 0;
        boolean percent = body.flag("percentInNames", false);
        for (Fields part : Bodies.rows(body, "multipart")) {
            BodyFile file = part.flag("file", false) ? new BodyFile(part, "value", send) : null;
            byte[] content = file != null
                    ? file.read()
                    : part.has("content")
                            ? Bodies.inline(part)
                            : part.text("value").getBytes(UTF_8);
            size += content.length;
            if (size > MAX_BYTES) {
                throw new Failure("The parts of the multipart body are larger than 200 MB together");
            }
            pieces.add(("--" + boundary + "\r\n" + head(part, file, percent) + "\r\n").getBytes(UTF_8));
            pieces.add(content);
            pieces.add(new byte[] {'\r', '\n'});
        }
        pieces.add(("--" + boundary + "--\r\n").getBytes(UTF_8));
        return request.toBuilder().headers(headers).body(join(pieces)).build();
    }

    private static String head(Fields part, @Nullable BodyFile file, boolean percent) {
        String head = "Content-Disposition: form-data; name=" + quoted(part.text("key"), percent);
        String type = oneLine(part.literal("contentType", "")).strip();
        String name = part.has("fileName") ? part.text("fileName") : file == null ? null : file.name();
        if (name != null) {
            head += "; filename=" + quoted(name, percent);
            if (percent && name.chars().anyMatch(c -> c > 0xFF)) {
                head += "; filename*=UTF-8''" + Percent.strict(name);
            }
        }
        type = type.isEmpty() && file != null ? file.mediaType() : type;
        return head + (type.isEmpty() ? "" : "\r\nContent-Type: " + type) + "\r\n";
    }

    private static @Nullable String typedBoundary(String type) {
        for (String parameter : type.split(";", -1)) {
            if (parameter.strip().regionMatches(true, 0, BOUNDARY, 0, BOUNDARY.length())) {
                return parameter.strip().substring(BOUNDARY.length()).replace("\"", "");
            }
        }
        return null;
    }

    private static Headers withBoundary(Headers headers, String boundary) {
        List<Header> lines = new ArrayList<>();
        for (Header header : headers.all()) {
            String value = header.value().strip();
            if (header.name().equalsIgnoreCase("Content-Type")
                    && value.toLowerCase(Locale.ROOT).startsWith("multipart/")) {
                lines.add(new Header(header.name(), value + (value.endsWith(";") ? " " : "; ") + BOUNDARY + boundary));
            } else {
                lines.add(header);
            }
        }
        return new Headers(lines);
    }

    private static byte[] join(List<byte[]> pieces) {
        ByteBuffer whole = ByteBuffer.allocate(
                pieces.stream().mapToInt(piece -> piece.length).sum());
        pieces.forEach(whole::put);
        return whole.array();
    }

    private static String randomHex() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    private static String quoted(String name, boolean percent) {
        if (percent) {
            return '"' + name.replace("\r", "%0D").replace("\n", "%0A").replace("\"", "%22") + '"';
        }
        return "\"" + oneLine(name).replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    private static String oneLine(String text) {
        return text.replace('\r', ' ').replace('\n', ' ');
    }
}
