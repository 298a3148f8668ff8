package dev.errand.transport;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/** A single-byte code page as the web reads it: bytes 0x80 to 0x9F that Java leaves unassigned stand for themselves. */
final class WindowsCodePage extends Charset {
    private final Charset java;
    private final char[] characters;

    WindowsCodePage(Charset java) {
        super(java.name(), null);
        this.java = java;
        byte[] bytes = new byte[256];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) i;
        }
        characters = new String(bytes, java).toCharArray();
        for (char c = 0x80; c < 0xA0; c++) {
            characters[c] = characters[c] == 0xFFFD ? c : characters[c];
        }
    }

    @Override
    public boolean contains(Charset other) {
        return java.contains(other);
    }

    @Override
    public CharsetEncoder newEncoder() {
        return java.newEncoder();
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new CharsetDecoder(this, 1, 1) {
            @Override
            protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                while (in.hasRemaining() && out.hasRemaining()) {
                    out.put(characters[in.get() & 0xFF]);
                }
                return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
            }
        };
    }
}
