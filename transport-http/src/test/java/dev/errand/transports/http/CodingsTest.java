package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.transport.Deadline;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class CodingsTest {
    private static final byte[] TEXT = "hello hello hello".getBytes(UTF_8);

    @Test
    void everyCodingIsDecodedAndListsInReverse() throws IOException {
        assertThat(decode(gzip(TEXT), "X-GZIP")).isEqualTo(TEXT);
        assertThat(decode(deflate(false), "deflate")).isEqualTo(TEXT);
        assertThat(decode(deflate(true), "deflate")).isEqualTo(TEXT);
        assertThat(decode(gzip(Zstd.compress(TEXT)), "zstd, identity, gzip")).isEqualTo(TEXT);
    }

    @Test
    void anUnknownCodingOrAnEmptyBodyIsLeftAlone() {
        assertThat(decode(TEXT, "gzip, compress")).isEqualTo(TEXT);
        assertThat(decode(new byte[0], "br")).isEmpty();
    }

    @Test
    void corruptOrTruncatedDataFails() throws IOException {
        for (String coding : List.of("gzip", "deflate", "br", "zstd")) {
            assertThatThrownBy(() -> decode(TEXT, coding))
                    .isInstanceOf(Failure.class)
                    .hasMessageStartingWith("The response body is not valid " + coding + ": ");
        }
        Map.of("gzip", gzip(TEXT), "deflate", deflate(false), "zstd", Zstd.compress(TEXT))
                .forEach((coding, whole) -> assertThatThrownBy(
                                () -> decode(Arrays.copyOf(whole, whole.length - 2), coding))
                        .as(coding)
                        .isInstanceOf(Failure.class));
    }

    @Test
    void gzipThatIsCutAnywhereButBetweenMembersFails() throws IOException {
        byte[] member = gzip(TEXT);
        byte[] two = join(member, withEveryHeaderField(member));

        assertThat(decode(two, "gzip")).isEqualTo(join(TEXT, TEXT));
        for (int length = 1; length < two.length; length++) {
            byte[] cut = Arrays.copyOf(two, length);
            if (length != member.length) {
                assertThatThrownBy(() -> decode(cut, "gzip"), "%d bytes", length)
                        .hasMessage("The response body is not valid gzip: it ends too soon");
            }
        }
    }

    @Test
    void aGzipMemberWithAWrongChecksumOrLengthFails() throws IOException {
        for (int fromEnd : new int[] {8, 4}) {
            byte[] member = gzip(TEXT);
            member[member.length - fromEnd]++;

            assertThatThrownBy(() -> decode(member, "gzip")).hasMessageEndingWith("its checksum or length is wrong");
        }
    }

    @Test
    void emptyGzipMembersAndPaddingAreNoFault() throws IOException {
        byte[] empties = join(Collections.nCopies(50_000, gzip(new byte[0])).toArray(byte[][]::new));

        assertThat(decode(join(empties, gzip(TEXT), new byte[] {'\n', 0}), "gzip"))
                .isEqualTo(TEXT);
    }

    @Test
    void howGzipIsCutIntoChunksNeverChangesWhatItHolds() throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 100; round++) {
            byte[] noise = new byte[random.nextInt(2000)];
            random.nextBytes(noise);
            byte[] zeros = new byte[random.nextInt(40_000)];
            InputStream chunks = new ByteArrayInputStream(join(gzip(noise), withEveryHeaderField(gzip(zeros)))) {
                @Override
                public synchronized int read(byte[] into, int offset, int length) {
                    return super.read(into, offset, Math.min(length, 1 + random.nextInt(30)));
                }
            };

            try (InputStream decoder = new Decoder(chunks, "gzip", Deadline.NONE)) {
                assertThat(decoder.readAllBytes()).isEqualTo(join(noise, zeros));
            }
        }
    }

    @Test
    void codingsMayBeStackedUpToTheLimit() throws IOException {
        byte[] body = TEXT;
        for (int i = 0; i < Codings.MAX_CODINGS; i++) {
            body = gzip(body);
        }
        assertThat(decode(body, "gzip,".repeat(Codings.MAX_CODINGS))).isEqualTo(TEXT);
        assertThatThrownBy(() -> decode(TEXT, "gzip,".repeat(Codings.MAX_CODINGS + 1)))
                .hasMessage("The response is compressed more than 5 times over");
    }

    @Test
    void dataThatNeedsADictionaryDoesNotPassForEmpty() throws IOException {
        Deflater deflater = new Deflater();
        deflater.setDictionary(TEXT);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
            out.write(TEXT);
        }
        assertThatThrownBy(() -> decode(packed.toByteArray(), "deflate"))
                .hasMessage("The response body is not valid deflate: it needs a preset dictionary");
    }

    @Test
    void aBodyMayDecodeToTheLimitButNotPastIt() throws IOException {
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        byte[] megabyte = gzip(new byte[1 << 20]);
        for (int i = 0; i < Codings.MAX_BODY_BYTES >> 20; i++) {
            members.write(megabyte);
        }
        assertThat(decode(members.toByteArray(), "gzip").length).isEqualTo(Codings.MAX_BODY_BYTES);
        members.write(gzip(new byte[1]));
        assertThatThrownBy(() -> decode(members.toByteArray(), "gzip"))
                .hasMessage("The response body is larger than 100 MB once decompressed");
    }

    private static byte[] decode(byte[] body, String coding) {
        return Codings.decode(body, Headers.NONE.plus("Content-Encoding", coding));
    }

    /** An extra field, a name, a comment and the header's checksum. */
    private static byte[] withEveryHeaderField(byte[] member) {
        byte[] header = join(Arrays.copyOf(member, 10), "\4\0AB\0\0name\0comment\0".getBytes(UTF_8));
        header[3] = 0b11110;
        CRC32 checksum = new CRC32();
        checksum.update(header);
        byte[] low = {(byte) checksum.getValue(), (byte) (checksum.getValue() >> 8)};
        return join(header, low, Arrays.copyOfRange(member, 10, member.length));
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static byte[] deflate(boolean raw) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(Deflater.DEFAULT_COMPRESSION, raw))) {
            out.write(TEXT);
        }
        return packed.toByteArray();
    }

    @Test
    void aPartOfAnEncodedBodyStaysAsItCameButAWholeOneMustBeSound() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(new byte[99]);
        }
        byte[] whole = packed.toByteArray();
        byte[] part = Arrays.copyOf(whole, 12);
        Function<String, Headers> range =
                text -> Headers.NONE.plus("Content-Encoding", "gzip").plus("Content-Range", "bytes " + text);
        assertThat(Codings.decodeRange(part, range.apply("0-11/24"))).isEqualTo(part);
        assertThat(Codings.decodeRange(part, range.apply("5-16/*"))).isEqualTo(part);
        assertThat(Codings.decodeRange(whole, range.apply("0-98/500"))).hasSize(99);
        for (String broken : List.of("0-11/12", "0-98/500")) {
            assertThatThrownBy(() -> Codings.decodeRange(part, range.apply(broken)))
                    .hasMessageContaining("not valid gzip");
        }
    }
}
