package dev.errand.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.errand.model.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Certificates and private keys in PEM. Text around the blocks is ignored. What is wrong is a {@link Failure}. */
public final class Pem {
    /** The largest file that is read. */
    public static final int MAX_BYTES = 10 << 20;

    private static final List<String> KEY_LABELS =
            List.of("PRIVATE KEY", "RSA PRIVATE KEY", "EC PRIVATE KEY", "ENCRYPTED PRIVATE KEY");
    private static final String RSA = "2a864886f70d010101";
    private static final String EC = "2a8648ce3d0201";
    private static final int EC_PARAMETERS = 0xA0;
    private static final Map<String, String> ALGORITHMS = Map.of(
            RSA,
            "RSA",
            EC,
            "EC",
            "2a864886f70d01010a",
            "RSASSA-PSS",
            "2b6570",
            "EdDSA",
            "2b6571",
            "EdDSA",
            "2a8648ce380401",
            "DSA");

    private final String subject;
    private final String text;

    /** Text that messages call {@code subject}. */
    public Pem(String subject, String text) {
        this.subject = subject;
        this.text = text;
    }

    /** A file that messages call {@code subject}. */
    public static Pem read(String subject, Path path) {
        try (InputStream file = Files.newInputStream(path)) {
            Pem pem = new Pem(subject, new String(file.readNBytes(MAX_BYTES + 1), ISO_8859_1));
            if (pem.text.length() > MAX_BYTES) {
                throw pem.fault("the file is larger than 10 MB");
            }
            return pem;
        } catch (IOException e) {
            throw Failure.of(subject, e);
        }
    }

    /** At least one. */
    public List<X509Certificate> certificates() {
        List<X509Certificate> certificates = new ArrayList<>();
        try {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            for (String block : blocks("CERTIFICATE")) {
                InputStream der = new ByteArrayInputStream(decode("CERTIFICATE", block));
                certificates.add((X509Certificate) factory.generateCertificate(der));
            }
        } catch (CertificateException e) {
            throw fault("certificate " + (certificates.size() + 1) + " of the file is damaged");
        }
        if (certificates.isEmpty()) {
            throw fault("the file holds no PEM certificate (-----BEGIN CERTIFICATE-----)");
        }
        return certificates;
    }

    /** Whether {@link #privateKey} has a block to read. */
    public boolean hasPrivateKey() {
        return KEY_LABELS.stream().anyMatch(label -> text.contains(begin(label)));
    }

    /** Whether {@link #privateKey} needs a passphrase. */
    public boolean isEncrypted() {
        return text.contains("BEGIN ENCRYPTED PRIVATE KEY") || text.contains("Proc-Type: 4,ENCRYPTED");
    }

    /** The key, in PKCS#8, PKCS#1 or SEC1. The passphrase is used only if it is encrypted. */
    public PrivateKey privateKey(String passphrase) {
        return privateKey(passphrase, new byte[0]);
    }

    /** A SEC1 key need not name its curve, which is then that of its public key. */
    PrivateKey privateKey(String passphrase, PublicKey publicKey) {
        List<Der> algorithm = Der.parse(publicKey.getEncoded()).get(0).members();
        Der curve = algorithm.get(algorithm.size() - 1);
        return privateKey(passphrase, Der.write(curve.tag, curve.content));
    }

    private PrivateKey privateKey(String passphrase, byte[] curve) {
        for (String label : KEY_LABELS) {
            List<String> blocks = blocks(label);
            if (!blocks.isEmpty()) {
                return privateKey(label, blocks.get(0), passphrase, curve);
            }
        }
        throw fault("the file holds no PEM private key");
    }

    private PrivateKey privateKey(String label, String block, String passphrase, byte[] curve) {
        Matcher cipher = Pattern.compile("DEK-Info: *([\\w-]+),(\\p{XDigit}+)").matcher(block);
        try {
            if (cipher.find()) {
                byte[] sealed = decode(label, block.substring(cipher.end()));
                return key(KeyEncryption.openTraditional(sealed, cipher.group(1), cipher.group(2), passphrase), curve);
            }
            byte[] der = decode(label, block);
            return key(label.startsWith("ENCRYPTED") ? KeyEncryption.openPkcs8(der, passphrase) : der, curve);
        } catch (NoSuchAlgorithmException e) {
            throw fault("the private key's algorithm or encryption is not supported"
                    + " (openssl pkey -aes256 encrypts it anew)");
        } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
            throw fault(isEncrypted() ? "the passphrase does not open the private key" : "the private key is damaged");
        }
    }

    /** Java reads PKCS#8 alone, which is the older forms in a wrapper that names their algorithm. */
    private static PrivateKey key(byte[] der, byte[] curve) throws GeneralSecurityException {
        Der key = Der.parse(der);
        byte[] pkcs8 = switch (key.get(1).tag) {
            case Der.INTEGER -> wrapped(der, RSA, new byte[] {5, 0});
            case Der.OCTETS ->
                wrapped(
                        der,
                        EC,
                        key.members().stream()
                                .filter(part -> part.tag == EC_PARAMETERS)
                                .map(part -> part.content)
                                .findFirst()
                                .orElse(curve));
            default -> der;
        };
        String algorithm = Der.parse(pkcs8).get(1).get(0).hex();
        return KeyFactory.getInstance(ALGORITHMS.getOrDefault(algorithm, algorithm))
                .generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    }

    private static byte[] wrapped(byte[] key, String algorithm, byte[] parameters) {
        return Der.write(
                Der.SEQUENCE,
                Der.write(Der.INTEGER, new byte[1]),
                Der.write(Der.SEQUENCE, Der.write(Der.OID, HexFormat.of().parseHex(algorithm)), parameters),
                Der.write(Der.OCTETS, key));
    }

    private List<String> blocks(String label) {
        String begin = begin(label);
        List<String> blocks = new ArrayList<>();
        int start = text.indexOf(begin);
        while (start >= 0) {
            int end = text.indexOf("-----END ", start + begin.length());
            if (end < 0) {
                throw fault("its " + label + " block has no END line");
            }
            blocks.add(text.substring(start + begin.length(), end));
            start = text.indexOf(begin, end);
        }
        return blocks;
    }

    private static String begin(String label) {
        return "-----BEGIN " + label + "-----";
    }

    private byte[] decode(String label, String base64) {
        try {
            return Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw fault("its " + label + " block is not valid Base64");
        }
    }

    /** The file's bytes if they are one ASN.1 sequence of some length, as PKCS#12 is, and not text. */
    byte @Nullable [] binary() {
        boolean sequence = text.length() > 1 && text.charAt(0) == Der.SEQUENCE && text.charAt(1) >= 0x80;
        return sequence && !text.contains("-----BEGIN ") ? text.getBytes(ISO_8859_1) : null;
    }

    Failure fault(String what) {
        return new Failure(subject + ": " + what);
    }
}
