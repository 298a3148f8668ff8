package dev.errand.cli.http;

import java.util.function.Consumer;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;

/** A certificate authority, and servers with certificates from it. */
final class Pki {
    static final HeldCertificate AUTHORITY =
            new HeldCertificate.Builder().certificateAuthority(0).build();

    private Pki() {}

    static HeldCertificate.Builder issue(String host) {
        return new HeldCertificate.Builder().signedBy(AUTHORITY).addSubjectAlternativeName(host);
    }

    static Consumer<MockWebServer> https(HeldCertificate.Builder certificate) {
        return https(certificate.build());
    }

    static Consumer<MockWebServer> https(HeldCertificate certificate) {
        HandshakeCertificates tls = new HandshakeCertificates.Builder()
                .heldCertificate(certificate)
                .addTrustedCertificate(AUTHORITY.certificate())
                .build();
        return server -> server.useHttps(tls.sslSocketFactory(), false);
    }
}
