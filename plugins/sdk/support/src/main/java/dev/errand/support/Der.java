package dev.errand.support;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** One element of ASN.1's DER encoding. What is malformed throws an {@link IllegalArgumentException}. */
final class Der {
    static final int INTEGER = 0x02;
    static final int OCTETS = 0x04;
    static final int OID = 0x06;
    static final int SEQUENCE = 0x30;

    final int tag;
    final byte[] content;

    private Der(int tag, byte[] content) {
        this.tag = tag;
        this.content = content;
    }

    static Der parse(byte[] bytes) {
        return new Der(SEQUENCE, bytes).get(0);
    }

    static byte[] write(int tag, byte[]... parts) {
        int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
        int digits = (Integer.SIZE - Integer.numberOfLeadingZeros(length) + 7) / 8;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length >= 0x80) {
            out.write(0x80 | digits);
        }
        for (int i = digits - 1; i > 0; i--) {
            out.write(length >> (8 * i));
        }
        out.write(length);
        Arrays.stream(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }

    Der get(int index) {
        List<Der> members = members();
        if (index >= members.size()) {
            throw new IllegalArgumentException("an element is missing");
        }
        return members.get(index);
    }

    List<Der> members() {
        List<Der> members = new ArrayList<>();
        int at = 0;
        while (at + 1 < content.length) {
            int kind = content[at++] & 0xFF;
            int length = content[at++] & 0xFF;
            int digits = length < 0x80 ? 0 : length & 0x7F;
            length = digits == 0 ? length : 0;
            for (; digits > 0 && at < content.length && length < content.length; digits--) {
                length = length << 8 | (content[at++] & 0xFF);
            }
            if (digits > 0 || length < 0 || length > content.length - at) {
                throw new IllegalArgumentException("an element is cut short");
            }
            members.add(new Der(kind, Arrays.copyOfRange(content, at, at + length)));
            at += length;
        }
        return members;
    }

    String hex() {
        return HexFormat.of().formatHex(content);
    }
}
