package dev.errand.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.model.Failure;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PemTest {
    private static Pem pem(String label, byte[] der) {
        return new Pem(
                "k", "-----BEGIN " + label + "-----\n" + Base64.getMimeEncoder().encodeToString(der) + "\n-----END ");
    }

    private static byte[] oid(String hex) {
        return Der.write(Der.OID, HexFormat.of().parseHex(hex));
    }

    @Test
    void aDamagedKeyIsAKeyOrAFailure() throws GeneralSecurityException {
        byte[] whole = KeyPairGenerator.getInstance("EC")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        Random random = new Random(3);
        assertThat(pem("PRIVATE KEY", whole).privateKey("").getEncoded()).isEqualTo(whole);
        for (int round = 0; round < 2000; round++) {
            byte[] damaged = Arrays.copyOf(whole, whole.length - random.nextInt(2) * random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(pem(round % 2 == 0 ? "PRIVATE KEY" : "ENCRYPTED PRIVATE KEY", damaged)
                                .privateKey("x"))
                        .isNotNull();
            } catch (Failure failure) {
                assertThat(failure).hasMessageStartingWith("k: the p");
            }
        }
    }

    @Test
    void tooManyRoundsAreRefusedBeforeTheyAreRun() {
        byte[] rounds = Der.write(
                Der.INTEGER,
                BigInteger.valueOf(KeyEncryption.MAX_ITERATIONS + 1).toByteArray());
        byte[] block = Der.write(Der.OCTETS, new byte[16]);
        byte[] derivation = Der.write(Der.SEQUENCE, oid("2a864886f70d01050c"), Der.write(Der.SEQUENCE, block, rounds));
        byte[] cipher = Der.write(Der.SEQUENCE, oid("60864801650304012a"), block);
        byte[] scheme = Der.write(Der.SEQUENCE, oid("2a864886f70d01050d"), Der.write(Der.SEQUENCE, derivation, cipher));

        assertThatThrownBy(() -> pem("ENCRYPTED PRIVATE KEY", Der.write(Der.SEQUENCE, scheme, block))
                        .privateKey("x"))
                .hasMessageContaining("encryption is not supported");
    }
}
