package dev.errand.cli.training;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** An HTTPS server on loopback that answers 404, so that {@link Training} makes a TLS handshake. */
record SelfSignedServer(HttpsServer server) implements AutoCloseable {
    private static final String STORE = "training.p12";
    private static final String PASSWORD = "training";

    static SelfSignedServer start() throws IOException {
        HttpsConfigurator tls = new HttpsConfigurator(contextWithNewKey());
        HttpsServer server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(tls);
        server.start();
        return new SelfSignedServer(server);
    }

    String url() {
        return "https://localhost:" + server.getAddress().getPort();
    }

    private static SSLContext contextWithNewKey() throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        command.addAll(List.of("-genkeypair", "-keyalg", "RSA", "-keysize", "2048", "-dname", "CN=localhost"));
        command.addAll(List.of("-alias", "localhost", "-ext", "san=dns:localhost"));
        command.addAll(List.of("-keystore", STORE, "-storepass", PASSWORD, "-J-XX:TieredStopAtLevel=1"));
        new ProcessBuilder(command).inheritIO().start().onExit().join();
        try (InputStream store = Files.newInputStream(Path.of(STORE))) {
            KeyStore key = KeyStore.getInstance("PKCS12");
            key.load(store, PASSWORD.toCharArray());
            String certificate = Base64.getMimeEncoder()
                    .encodeToString(key.getCertificate("localhost").getEncoded());
            Files.writeString(
                    Path.of(Training.TRUSTED),
                    "-----BEGIN CERTIFICATE-----\n" + certificate + "\n-----END CERTIFICATE-----\n");
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(key, PASSWORD.toCharArray());
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys.getKeyManagers(), null, null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
