package dev.errand.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;

/** A WebSocket on a free loopback port that greets each caller. The JDK's HTTP server can't hand over a connection. */
public final class DemoChat implements AutoCloseable {
    private static final String KEY = "Sec-WebSocket-Key:";
    private static final String KEY_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final byte[] GREETING = "{\"from\":\"support\",\"text\":\"How can we help?\"}".getBytes(UTF_8);
    private static final int TEXT_FRAME = 0x81;
    private static final int PATIENCE_MS = 5_000;

    private final ServerSocket listener;

    private DemoChat(ServerSocket listener) {
        this.listener = listener;
    }

    public static DemoChat start() {
        try {
            DemoChat chat = new DemoChat(new ServerSocket(0, 0, InetAddress.getLoopbackAddress()));
            Thread thread = new Thread(chat::serve, "errand-demo-chat");
            thread.setDaemon(true);
            thread.start();
            return chat;
        } catch (IOException e) {
            throw Failure.of("could not start the demo API on loopback", e);
        }
    }

    public String url() {
        String host = listener.getInetAddress().getHostAddress();
        return "ws://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + listener.getLocalPort();
    }

    private void serve() {
        while (!listener.isClosed()) {
            try (Socket socket = listener.accept()) {
                socket.setSoTimeout(PATIENCE_MS);
                greet(
                        new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)),
                        socket.getOutputStream());
            } catch (IOException | GeneralSecurityException e) {
                // The caller reports its own failure.
            }
        }
    }

    private static void greet(BufferedReader in, OutputStream out) throws IOException, GeneralSecurityException {
        String key = "";
        for (String line = in.readLine(); line != null && !line.isEmpty(); line = in.readLine()) {
            if (line.regionMatches(true, 0, KEY, 0, KEY.length())) {
                key = line.substring(KEY.length()).strip();
            }
        }
        byte[] proof = MessageDigest.getInstance("SHA-1").digest((key + KEY_SUFFIX).getBytes(UTF_8));
        out.write(
                ("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                                + Base64.getEncoder().encodeToString(proof) + "\r\n\r\n")
                        .getBytes(UTF_8));
        out.write(new byte[] {(byte) TEXT_FRAME, (byte) GREETING.length});
        out.write(GREETING);
        // The caller's next word is its goodbye.
        in.read();
    }

    @Override
    public void close() {
        try {
            listener.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
