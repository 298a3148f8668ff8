package dev.errand.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Decrypts private keys. The JDK's own PBES2 has neither Triple DES, which openssl req uses, nor passphrases beyond ASCII. */
final class KeyEncryption {
    /** As the JDK's for PKCS#12. */
    static final int MAX_ITERATIONS = 5_000_000;

    private static final String PBES2 = "2a864886f70d01050d";
    private static final String PBKDF2 = "2a864886f70d01050c";
    private static final Map<String, String> HASHES = Map.of(
            "2a864886f70d0207", "SHA1",
            "2a864886f70d0208", "SHA224",
            "2a864886f70d0209", "SHA256",
            "2a864886f70d020a", "SHA384",
            "2a864886f70d020b", "SHA512");

    private record BlockCipher(String name, String oid, String algorithm, int keyBytes) {
        static final List<BlockCipher> ALL = List.of(
                new BlockCipher("AES-128-CBC", "608648016503040102", "AES", 16),
                new BlockCipher("AES-192-CBC", "608648016503040116", "AES", 24),
                new BlockCipher("AES-256-CBC", "60864801650304012a", "AES", 32),
                new BlockCipher("DES-EDE3-CBC", "2a864886f70d0307", "DESede", 24));

        static BlockCipher of(String nameOrOid) throws NoSuchAlgorithmException {
            return ALL.stream()
                    .filter(it -> it.name.equalsIgnoreCase(nameOrOid) || it.oid.equals(nameOrOid))
                    .findFirst()
                    .orElseThrow(NoSuchAlgorithmException::new);
        }

        byte[] decrypt(byte[] sealed, byte[] key, byte[] iv) throws GeneralSecurityException {
            Cipher cipher = Cipher.getInstance(algorithm + "/CBC/PKCS5Padding");
            cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, 0, keyBytes, algorithm), new IvParameterSpec(iv));
            return cipher.doFinal(sealed);
        }
    }

    private KeyEncryption() {}

    /** RFC 5958 section 3, and RFC 8018. */
    static byte[] openPkcs8(byte[] der, String passphrase) throws GeneralSecurityException, IOException {
        Der scheme = Der.parse(der).get(0);
        if (!scheme.get(0).hex().equals(PBES2)) {
            checked(scheme.get(1).get(1));
            EncryptedPrivateKeyInfo info = new EncryptedPrivateKeyInfo(der);
            SecretKeyFactory keys = SecretKeyFactory.getInstance(info.getAlgName());
            return info.getKeySpec(keys.generateSecret(new PBEKeySpec(passphrase.toCharArray())))
                    .getEncoded();
        }
        Der derivation = scheme.get(1).get(0);
        Der encryption = scheme.get(1).get(1);
        if (!derivation.get(0).hex().equals(PBKDF2)) {
            throw new NoSuchAlgorithmException();
        }
        BlockCipher cipher = BlockCipher.of(encryption.get(0).hex());
        Der parameters = derivation.get(1);
        String hash = "SHA1";
        for (Der parameter : parameters.members()) {
            hash = parameter.tag == Der.SEQUENCE
                    ? HASHES.getOrDefault(parameter.get(0).hex(), "")
                    : hash;
        }
        PBEKeySpec wanted = new PBEKeySpec(
                passphrase.toCharArray(), parameters.get(0).content, checked(parameters.get(1)), cipher.keyBytes() * 8);
        byte[] key = SecretKeyFactory.getInstance("PBKDF2WithHmac" + hash)
                .generateSecret(wanted)
                .getEncoded();
        return cipher.decrypt(Der.parse(der).get(1).content, key, encryption.get(1).content);
    }

    private static int checked(Der iterations) throws NoSuchAlgorithmException {
        BigInteger count = new BigInteger(1, iterations.content);
        if (count.compareTo(BigInteger.valueOf(MAX_ITERATIONS)) > 0) {
            throw new NoSuchAlgorithmException();
        }
        return count.intValue();
    }

    /** OpenSSL's form with a {@code DEK-Info} line, whose key is a chain of MD5 digests. */
    static byte[] openTraditional(byte[] sealed, String name, String hexIv, String passphrase)
            throws GeneralSecurityException {
        BlockCipher cipher = BlockCipher.of(name);
        byte[] iv = HexFormat.of().parseHex(hexIv);
        MessageDigest md5 = MessageDigest.getInstance("MD5");
        ByteArrayOutputStream key = new ByteArrayOutputStream();
        byte[] digest = new byte[0];
        while (key.size() < cipher.keyBytes()) {
            md5.update(digest);
            md5.update(passphrase.getBytes(UTF_8));
            digest = md5.digest(Arrays.copyOf(iv, 8));
            key.writeBytes(digest);
        }
        return cipher.decrypt(sealed, key.toByteArray(), iv);
    }
}
