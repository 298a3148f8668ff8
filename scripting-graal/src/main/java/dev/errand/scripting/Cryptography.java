package dev.errand.scripting;

import static dev.errand.scripting.Primitives.bytes;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.PSSParameterSpec;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import javax.crypto.spec.SecretKeySpec;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;

/**
 * The arithmetic behind {@code crypto.subtle} and much of crypto-js; their rules are in web/lazy/subtle.ts and
 * libraries/crypto-js. One call's arguments are the members of an object. A key is its raw bytes, PKCS #8 or X.509;
 * {@code family} is its algorithm as Java names it.
 */
final class Cryptography {
    private final Value given;

    Cryptography(Value given) {
        this.given = given;
    }

    byte[] perform(String operation) throws GeneralSecurityException {
        return switch (operation) {
            case "digest" -> MessageDigest.getInstance(text("hash")).digest(data("data"));
            case "hmac" -> hmac().doFinal(data("data"));
            case "pbkdf2" -> pbkdf2();
            case "encrypt" -> cipher(ENCRYPT_MODE).doFinal(data("data"));
            case "decrypt" -> cipher(DECRYPT_MODE).doFinal(data("data"));
            case "sign" -> sign();
            case "verify" -> new byte[] {(byte) (verify() ? 1 : 0)};
            case "agree" -> agree();
            case "generate" -> generate();
            case "checkPublic" -> publicKey("key").getEncoded();
            case "checkPrivate" -> privateKey().getEncoded();
            default -> throw new IllegalArgumentException("No operation is named " + operation);
        };
    }

    private String text(String name) {
        return given.getMember(name).asString();
    }

    private int number(String name) {
        return given.getMember(name).asInt();
    }

    private byte[] data(String name) {
        return bytes(given.getMember(name));
    }

    private PrivateKey privateKey() throws GeneralSecurityException {
        return KeyFactory.getInstance(text("family")).generatePrivate(new PKCS8EncodedKeySpec(data("key")));
    }

    private PublicKey publicKey(String name) throws GeneralSecurityException {
        return KeyFactory.getInstance(text("family")).generatePublic(new X509EncodedKeySpec(data(name)));
    }

    private Mac hmac() throws GeneralSecurityException {
        Mac mac = Mac.getInstance("Hmac" + text("hash").replace("-", ""));
        byte[] key = data("key");
        // Java refuses an empty key, which HMAC pads with zeros like any other.
        mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, mac.getAlgorithm()));
        return mac;
    }

    /** Java's own takes only text as the password, and cannot be stopped at the script's time limit. */
    private byte[] pbkdf2() throws GeneralSecurityException {
        Mac mac = hmac();
        Context context = Context.getCurrent();
        byte[] salt = data("salt");
        int iterations = number("iterations");
        byte[] derived = new byte[number("length")];
        for (int start = 0, block = 1; start < derived.length; start += mac.getMacLength(), block++) {
            byte[] round =
                    ByteBuffer.allocate(salt.length + 4).put(salt).putInt(block).array();
            for (int i = 0; i < iterations; i++) {
                round = mac.doFinal(round);
                for (int at = 0; at < round.length && start + at < derived.length; at++) {
                    derived[start + at] ^= round[at];
                }
                if (i % 1024 == 0) {
                    context.safepoint();
                }
            }
        }
        return derived;
    }

    private Cipher cipher(int mode) throws GeneralSecurityException {
        String name = text("name");
        if (name.equals("RSA-OAEP")) {
            Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPPadding");
            PSource label = new PSource.PSpecified(data("label"));
            Key key = mode == ENCRYPT_MODE ? publicKey("key") : privateKey();
            cipher.init(mode, key, new OAEPParameterSpec(text("hash"), "MGF1", mask(), label));
            return cipher;
        }
        Key key = new SecretKeySpec(data("key"), "AES");
        // crypto-js pads by itself, and asks for AES/CBC or AES/ECB.
        Cipher cipher =
                Cipher.getInstance(name.replace('-', '/') + (name.equals("AES-CBC") ? "/PKCS5Padding" : "/NoPadding"));
        switch (name) {
            case "AES-KW", "AES/ECB" -> cipher.init(mode, key);
            case "AES-GCM" -> {
                cipher.init(mode, key, new GCMParameterSpec(number("tagLength"), data("iv")));
                cipher.updateAAD(data("additionalData"));
            }
            default -> cipher.init(mode, key, new IvParameterSpec(data("iv")));
        }
        return cipher;
    }

    private MGF1ParameterSpec mask() {
        return new MGF1ParameterSpec(text("hash"));
    }

    private Signature signature() throws GeneralSecurityException {
        return switch (text("name")) {
            case "Ed25519" -> Signature.getInstance("Ed25519");
            case "ECDSA" -> Signature.getInstance(text("hash").replace("-", "") + "withECDSAinP1363Format");
            case "RSA-PSS" -> {
                Signature signature = Signature.getInstance("RSASSA-PSS");
                signature.setParameter(new PSSParameterSpec(text("hash"), "MGF1", mask(), number("saltLength"), 1));
                yield signature;
            }
            default -> Signature.getInstance(text("hash").replace("-", "") + "withRSA");
        };
    }

    private byte[] sign() throws GeneralSecurityException {
        Signature signature = signature();
        signature.initSign(privateKey());
        signature.update(data("data"));
        return signature.sign();
    }

    private boolean verify() throws GeneralSecurityException {
        Signature signature = signature();
        signature.initVerify(publicKey("key"));
        signature.update(data("data"));
        try {
            return signature.verify(data("signature"));
        } catch (SignatureException malformed) {
            return false;
        }
    }

    private byte[] agree() throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance(text("name"));
        agreement.init(privateKey());
        agreement.doPhase(publicKey("peer"), true);
        return agreement.generateSecret();
    }

    /** The private key, and then the public one. */
    private byte[] generate() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(text("family"));
        if (text("family").equals("RSA")) {
            BigInteger exponent = new BigInteger(1, data("publicExponent"));
            // With an even one, the search for primes would never end.
            if (!exponent.testBit(0)) {
                throw new GeneralSecurityException("The public exponent must be odd");
            }
            generator.initialize(new RSAKeyGenParameterSpec(number("modulusLength"), exponent));
        } else if (text("family").equals("EC")) {
            generator.initialize(
                    new ECGenParameterSpec("secp" + text("namedCurve").substring("P-".length()) + "r1"));
        }
        KeyPair pair = generator.generateKeyPair();
        byte[] first = pair.getPrivate().getEncoded();
        byte[] second = pair.getPublic().getEncoded();
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }
}
