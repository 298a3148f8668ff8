package dev.errand.transports.http;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import dev.errand.support.Pem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The certificate authorities that the operating system trusts, which a downloaded Java knows nothing of. */
final class SystemAuthorities {
    /** Names a variable that names a file of further authorities. Unlike that of --cacert, it is read only when needed. */
    static final String MORE_FROM = "--cacert-variable";

    private static final String VARIABLE = "SSL_CERT_FILE";

    /** Where Debian, Red Hat, SUSE, and Alpine and macOS keep theirs. */
    private static final List<String> BUNDLES = List.of(
            "/etc/ssl/certs/ca-certificates.crt",
            "/etc/pki/tls/certs/ca-bundle.crt",
            "/etc/ssl/ca-bundle.pem",
            "/etc/ssl/cert.pem");

    private SystemAuthorities() {}

    /** What cannot be read is left out, with a warning. */
    static List<Certificate> read(Host host) {
        List<Certificate> all = new ArrayList<>(ofSystem(host));
        String variable = host.options().value(MORE_FROM);
        String file = variable == null ? "" : host.environment().getOrDefault(variable, "");
        try {
            if (!file.isBlank()) {
                all.addAll(
                        Pem.read(variable + " " + file, host.workingDirectory().resolve(file))
                                .certificates());
            }
        } catch (Failure e) {
            host.warn(e.problem());
        }
        return all;
    }

    private static List<Certificate> ofSystem(Host host) {
        try {
            String named = host.environment().getOrDefault(VARIABLE, "");
            if (!named.isBlank()) {
                return List.copyOf(
                        Pem.read(VARIABLE + " " + named, host.workingDirectory().resolve(named))
                                .certificates());
            }
            if (System.getProperty("os.name", "").startsWith("Windows")) {
                return ofWindows();
            }
            for (String bundle : BUNDLES) {
                if (Files.isRegularFile(Path.of(bundle))) {
                    return List.copyOf(Pem.read("The system's bundle " + bundle, Path.of(bundle))
                            .certificates());
                }
            }
        } catch (Failure e) {
            host.warn(new Problem(Position.UNKNOWN, e.getMessage()));
        }
        return List.of();
    }

    private static List<Certificate> ofWindows() {
        try {
            KeyStore store = KeyStore.getInstance("Windows-ROOT");
            store.load(null, null);
            List<Certificate> roots = new ArrayList<>();
            for (String alias : Collections.list(store.aliases())) {
                roots.add(store.getCertificate(alias));
            }
            return roots;
        } catch (GeneralSecurityException | IOException e) {
            throw new Failure("Could not read the certificates that Windows trusts: " + e.getMessage(), e);
        }
    }
}
