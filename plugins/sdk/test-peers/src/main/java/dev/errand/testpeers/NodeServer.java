package dev.errand.testpeers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/** A script in the module's {@code src/test/node}. It prints its ports as one line of JSON, and ends with its input. */
public final class NodeServer implements AutoCloseable {
    private final Process process;
    private final Map<?, ?> ports;

    /** The script finds the {@link TestCertificate} in {@code TLS_CERT} and {@code TLS_KEY}. */
    public NodeServer(String script) {
        ProcessBuilder node =
                new ProcessBuilder("node", "src/test/node/" + script).redirectError(ProcessBuilder.Redirect.INHERIT);
        node.environment().put("TLS_CERT", TestCertificate.HELD.certificatePem());
        node.environment().put("TLS_KEY", TestCertificate.HELD.privateKeyPkcs8Pem());
        try {
            process = node.start();
            ports = (Map<?, ?>)
                    Json.parse(requireNonNull(process.inputReader(UTF_8).readLine(), script + " did not start"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The {@code host:port} of the named server. */
    public String address(String name) {
        return "127.0.0.1:" + requireNonNull(ports.get(name), name);
    }

    @Override
    public void close() {
        process.destroy();
    }
}
