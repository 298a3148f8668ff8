package dev.errand.transports.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.plugin.Host;
import dev.errand.plugin.Options;
import dev.errand.support.ClientCertificate;
import dev.errand.support.Pem;
import java.net.Socket;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/** Whom TLS connections trust, and what they present. */
final class Certificates {
    static final String PASSPHRASE = "--ssl-client-passphrase";
    private static final String PASSPHRASE_VARIABLE = "ERRAND_KEY_PASSPHRASE";

    private final List<X509Certificate> extraAuthorities;
    private final KeyManager[] keyManagers;
    private final @Nullable CertificateList list;
    private final Host host;
    private @Nullable Trust trust;

    Certificates(Host host) {
        this.host = host;
        Options options = host.options();
        extraAuthorities = options.has("--cacert") ? pem(host, "--cacert").certificates() : List.of();
        String passphrase =
                requireNonNullElse(options.value(PASSPHRASE), host.environment().getOrDefault(PASSPHRASE_VARIABLE, ""));
        String listFile = options.value(CertificateList.OPTION);
        list = listFile == null ? null : new CertificateList(listFile, passphrase, host);
        if (options.has("--cert")) {
            Pem certificate = pem(host, "--cert");

            Pem key = options.has("--key") ? pem(host, "--key") : certificate;
            keyManagers = new KeyManager[] {
                ClientCertificate.of(
                        certificate,
                        key,
                        passphrase,
                        "Give its passphrase in " + PASSPHRASE_VARIABLE + ", or with " + PASSPHRASE + ".")
            };
        } else if (options.has("--key")) {
            throw new Failure("--key needs --cert, the certificate that the key belongs to");
        } else {
            keyManagers = new KeyManager[0];
        }
    }

    private static Pem pem(Host host, String option) {
        String path = requireNonNull(host.options().value(option));
        return Pem.read(option + " " + path, host.workingDirectory().resolve(path));
    }

    KeyManager[] keyManagers() {
        return keyManagers.clone();
    }

    KeyManager[] keyManagers(HttpUrl url) {
        KeyManager listed = list == null ? null : list.certificateFor(url);
        return listed == null ? keyManagers() : new KeyManager[] {listed};
    }

    TrustManager[] trustManagers(boolean verify) {
        return new TrustManager[] {verify ? trust() : new TrustAnyone()};
    }

    private synchronized Trust trust() {
        if (trust == null) {
            trust = new Trust(extraAuthorities, () -> SystemAuthorities.read(host));
        }
        return trust;
    }

    /** It is the extended kind because the JDK would add a check of the host name to a plain one. */
    private static final class TrustAnyone extends X509ExtendedTrustManager {
        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
