package dev.errand.sockets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.conversation.Choice;
import dev.errand.conversation.Packet;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.network.Link;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LineBasedFrameDecoder;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * How messages are told apart in a stream of bytes.
 *
 * @param lines whether a received message ends at a line break
 * @param lengthBytes the size of the length before each message, or 0
 * @param lineEnding what is added to text that is sent
 */
record Framing(boolean lines, int lengthBytes, String lineEnding) {
    /** A datagram is a message already. */
    static Framing of(Fields options, boolean datagrams) {
        String framing = datagrams ? "raw" : Choice.of(options, "framing", "raw", "raw", "line", "lengthPrefixed");
        return new Framing(
                framing.equals("line"),
                framing.equals("lengthPrefixed")
                        ? Integer.parseInt(Choice.of(options, "lengthBytes", "2", "1", "2", "4"))
                        : 0,
                switch (Choice.of(options, "lineEnding", "none", "none", "lf", "crLf")) {
                    case "lf" -> "\n";
                    case "crLf" -> "\r\n";
                    default -> "";
                });
    }

    byte[] frame(Packet content) {
        byte[] ending = content.binary() ? new byte[0] : lineEnding.getBytes(UTF_8);
        int length = content.bytes().length + ending.length;
        long longest = (1L << (Byte.SIZE * lengthBytes)) - 1;
        if (lengthBytes > 0 && length > longest) {
            throw new Failure("The message has " + length + " bytes, but socket.lengthBytes: " + lengthBytes
                    + " allows " + longest);
        }
        return ByteBuffer.allocate(lengthBytes + length)
                .put(ByteBuffer.allocate(Integer.BYTES).putInt(length).position(Integer.BYTES - lengthBytes))
                .put(content.bytes())
                .put(ending)
                .array();
    }

    List<ChannelHandler> decoders() {
        return lines ? List.of(new Lines()) : lengthBytes > 0 ? List.of(new Prefixed(lengthBytes)) : List.of();
    }

    /** The last line needs no ending. */
    private static final class Lines extends LineBasedFrameDecoder {
        Lines() {
            super(Link.MAX_MESSAGE_BYTES, true, true);
        }

        @Override
        protected void decodeLast(ChannelHandlerContext context, ByteBuf rest, List<Object> messages) {
            if (rest.isReadable()) {
                messages.add(rest.readRetainedSlice(rest.readableBytes()));
            }
        }
    }

    private static final class Prefixed extends LengthFieldBasedFrameDecoder {
        Prefixed(int lengthBytes) {
            super(Link.MAX_MESSAGE_BYTES + lengthBytes, 0, lengthBytes, 0, lengthBytes);
        }

        @Override
        protected void decodeLast(ChannelHandlerContext context, ByteBuf rest, List<Object> messages) {
            if (rest.isReadable()) {
                context.fireExceptionCaught(new DecoderException("the connection ended in the middle of a message"));
            }
        }
    }
}
