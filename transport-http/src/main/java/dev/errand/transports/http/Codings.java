package dev.errand.transports.http;

import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads response bodies within the size limit, and undoes their content codings. */
final class Codings {
    static final int MAX_BODY_BYTES = 100 << 20;
    static final int MAX_CODINGS = 5;

    private static final List<String> KNOWN = List.of("gzip", "x-gzip", "deflate", "br", "zstd");

    private Codings() {}

    static byte[] readAll(InputStream body) {
        return readAll(body, "The response body is larger than 100 MB");
    }

    static byte[] decode(byte[] body, Headers headers) {
        byte[] decoded = body;
        for (String coding : outermostFirst(headers)) {
            InputStream decoder = new Decoder(new ByteArrayInputStream(decoded), coding, Deadline.NONE);
            decoded = readAll(decoder, "The response body is larger than 100 MB once decompressed");
        }
        return decoded;
    }

    /**
     * A range counts the encoded bytes, so a true part of them can't be decoded, and stays as it came. Some servers
     * instead cut first and compress afterwards.
     */
    static byte[] decodeRange(byte[] body, Headers headers) {
        try {
            return decode(body, headers);
        } catch (Failure e) {
            if (e.getCause() instanceof IOException && isPart(body.length, headers)) {
                return body;
            }
            throw e;
        }
    }

    private static boolean isPart(long length, Headers headers) {
        String range = headers.first("Content-Range");
        if (range == null) {
            return String.valueOf(headers.first("Content-Type"))
                    .toLowerCase(Locale.ROOT)
                    .startsWith("multipart/byteranges");
        }
        Matcher span = Pattern.compile("(\\d{1,18})-(\\d{1,18}) */ *(\\d+|\\*)").matcher(range);
        return span.find()
                && Long.parseLong(span.group(2)) - Long.parseLong(span.group(1)) + 1 == length
                && !span.group(3).equals(Long.toString(length));
    }

    static InputStream decoding(InputStream body, Headers headers, Deadline deadline) {
        InputStream decoded = body;
        for (String coding : outermostFirst(headers)) {
            decoded = new Decoder(decoded, coding, deadline);
        }
        return decoded;
    }

    private static byte[] readAll(InputStream body, String tooLarge) {
        try (body) {
            byte[] bytes = body.readNBytes(MAX_BODY_BYTES);
            if (bytes.length == MAX_BODY_BYTES && body.read() >= 0) {
                throw new Failure(tooLarge);
            }
            return bytes;
        } catch (IOException e) {
            throw Failure.of("Could not read the response body", e);
        }
    }

    /** Empty when one of them is unknown, which leaves the body as it came. */
    private static List<String> outermostFirst(Headers headers) {
        List<String> codings = new ArrayList<>();
        for (String name : String.join(",", headers.values("Content-Encoding")).split(",", -1)) {
            String coding = name.strip().toLowerCase(Locale.ROOT);
            if (KNOWN.contains(coding)) {
                codings.add(coding);
            } else if (!coding.isEmpty() && !coding.equals("identity")) {
                return List.of();
            }
        }
        if (codings.size() > MAX_CODINGS) {
            throw new Failure("The response is compressed more than " + MAX_CODINGS + " times over");
        }
        Collections.reverse(codings);
        return codings;
    }
}
