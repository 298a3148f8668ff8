package dev.errand.testkit;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import javax.net.ServerSocketFactory;

/** A server on loopback that does with each connection exactly what a test says, protocol errors included. */
final class RawServer implements AutoCloseable {
    static final String HOST = "127.0.0.1";

    private static final long DRIP_MS = 20;

    /** Serves one connection, which is closed when it returns. */
    interface Behaviour {
        void serve(Socket socket) throws IOException, InterruptedException;
    }

    /** Reads until the client closes, and never answers. */
    static final Behaviour SILENCE = socket -> socket.getInputStream().transferTo(OutputStream.nullOutputStream());

    /** Sends the start of an answer and then a byte now and then, so that no single read ever waits long. */
    static Behaviour dripping(byte[] start) {
        return socket -> {
            OutputStream out = socket.getOutputStream();
            out.write(start);
            while (true) {
                Thread.sleep(DRIP_MS);
                out.write('a');
            }
        };
    }

    final CountDownLatch accepted = new CountDownLatch(1);
    final CountDownLatch ended = new CountDownLatch(1);
    private final ServerSocket listener;
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();

    RawServer(Behaviour behaviour) throws IOException {
        this(ServerSocketFactory.getDefault(), behaviour);
    }

    RawServer(ServerSocketFactory factory, Behaviour behaviour) throws IOException {
        listener = factory.createServerSocket(0, 50, address());
        start(() -> accept(behaviour));
    }

    /** A port that this process has just had, and on which nothing listens. */
    static int closedPort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, address())) {
            return socket.getLocalPort();
        }
    }

    @SuppressWarnings("AddressSelection") // A literal names one address.
    private static InetAddress address() throws IOException {
        return InetAddress.getByName(HOST);
    }

    int port() {
        return listener.getLocalPort();
    }

    private void accept(Behaviour behaviour) {
        try {
            while (true) {
                Socket socket = listener.accept();
                sockets.add(socket);
                accepted.countDown();
                start(() -> serve(socket, behaviour));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void serve(Socket socket, Behaviour behaviour) {
        try (socket) {
            behaviour.serve(socket);
        } catch (IOException | InterruptedException gone) {
            // The test judges what the client saw.
        } finally {
            ended.countDown();
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "test-kit-server");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
