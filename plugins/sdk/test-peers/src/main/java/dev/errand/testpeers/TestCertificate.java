package dev.errand.testpeers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import okhttp3.tls.HeldCertificate;

/** A self-signed certificate for {@code 127.0.0.1} and no other host, which serves clients too. */
public final class TestCertificate {
    public static final HeldCertificate HELD = new HeldCertificate.Builder()
            .addSubjectAlternativeName("127.0.0.1")
            .certificateAuthority(0)
            .build();

    private TestCertificate() {}

    /** A file for {@code --cacert}. */
    public static String authority(Path folder) throws IOException {
        return Files.writeString(folder.resolve("ca.pem"), HELD.certificatePem())
                .toString();
    }

    /** A file for {@code --cert}, with the key. */
    public static String identity(Path folder) throws IOException {
        return Files.writeString(folder.resolve("client.pem"), HELD.certificatePem() + HELD.privateKeyPkcs8Pem())
                .toString();
    }
}
