package dev.errand.testpeers;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HexFormat;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A TCP server on loopback that does with each connection just what a test says. */
public final class ScriptedServer implements AutoCloseable {
    /** Serves one connection, which is closed when it returns. */
    public interface Behaviour {
        void serve(InputStream in, OutputStream out) throws IOException, InterruptedException;
    }

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    public ScriptedServer(Behaviour behaviour) throws IOException {
        threads.execute(() -> {
            try {
                while (true) {
                    Socket socket = listener.accept();
                    threads.execute(() -> serve(socket, behaviour));
                }
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    /** Writes the bytes, given in hex, and keeps the connection open. */
    public static ScriptedServer saying(String hex) throws IOException {
        return new ScriptedServer((in, out) -> {
            out.write(HexFormat.of().parseHex(hex.replace(" ", "")));
            in.transferTo(OutputStream.nullOutputStream());
        });
    }

    private static void serve(Socket socket, Behaviour behaviour) {
        try (socket) {
            behaviour.serve(socket.getInputStream(), socket.getOutputStream());
        } catch (IOException | InterruptedException gone) {
            // The test judges what the client saw.
        }
    }

    public String address() {
        return "127.0.0.1:" + listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }
}
