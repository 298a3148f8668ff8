package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import java.io.ByteArrayOutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.PSSParameterSpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A private key from PEM text (PKCS#8, PKCS#1 or SEC1), for the algorithm that the user named. */
final class SigningKey {
    private static final Pattern PEM =
            Pattern.compile("-----BEGIN ((?:RSA |EC |ENCRYPTED )?)PRIVATE KEY-----(.*?)-----END ", Pattern.DOTALL);
    private static final byte[] VERSION_0 = HexFormat.of().parseHex("020100");
    private static final byte[] RSA = HexFormat.of().parseHex("300d06092a864886f70d0101010500");
    private static final byte[] EC_P256 = HexFormat.of().parseHex("301306072a8648ce3d020106082a8648ce3d030107");
    private static final byte[] EC_P384 = HexFormat.of().parseHex("301006072a8648ce3d020106052b81040022");
    private static final byte[] EC_P521 = HexFormat.of().parseHex("301006072a8648ce3d020106052b81040023");

    private final String algorithm;
    private final String label;
    private final String base64;

    SigningKey(String algorithm, String pem) {
        this.algorithm = algorithm;
        // A key kept in a one-line variable has its line breaks written as backslash and n.
        Matcher block = PEM.matcher(pem.replace("\\r", "").replace("\\n", "\n"));
        if (!block.find()) {
            throw new Failure(algorithm + " needs a private key (PEM).");
        }
        if (block.group().contains("ENCRYPTED")) {
            throw new Failure(algorithm + " needs a private key without a passphrase (openssl pkey removes it).");
        }
        label = block.group(1).strip();
        base64 = block.group(2);
    }

    byte[] rsa(Hash hash, String text) {
        try {
            return sign(Signature.getInstance(hash.name() + "withRSA"), read("RSA", RSA), text);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw unfit("an RSA key");
        }
    }

    byte[] rsaPss(Hash hash, String text) {
        try {
            Signature signature = Signature.getInstance("RSASSA-PSS");
            String name = hash.standardName();
            int saltLength = hash.of().length;
            signature.setParameter(new PSSParameterSpec(name, "MGF1", new MGF1ParameterSpec(name), saltLength, 1));
            return sign(signature, read("RSA", RSA), text);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw unfit("an RSA key");
        }
    }

    /** On the curve that RFC 7518 pairs with the hash. */
    byte[] ecdsa(Hash hash, String text) {
        int bits = hash == Hash.SHA256 ? 256 : hash == Hash.SHA384 ? 384 : 521;
        String wanted = "an EC key on the curve P-" + bits;
        try {
            ECPrivateKey key = (ECPrivateKey) read("EC", bits == 256 ? EC_P256 : bits == 384 ? EC_P384 : EC_P521);
            if (key.getParams().getOrder().bitLength() != bits || !isOnCurve(bits)) {
                throw unfit(wanted);
            }
            return sign(Signature.getInstance(hash.name() + "withECDSAinP1363Format"), key, text);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw unfit(wanted);
        }
    }

    /** Java takes the curve of a SEC1 key from the wrapper that we add, so look for the key's own statement of it. */
    private boolean isOnCurve(int bits) {
        String curve = bits == 256 ? "06082a8648ce3d030107" : bits == 384 ? "06052b81040022" : "06052b81040023";
        return HexFormat.of().formatHex(der()).contains(curve);
    }

    private byte[] der() {
        return Base64.getMimeDecoder().decode(base64);
    }

    /** Java reads PKCS#8 alone, which is the older forms in a wrapper that names their type. */
    private PrivateKey read(String type, byte[] identifier) throws GeneralSecurityException {
        byte[] pkcs8 = label.isEmpty() ? der() : tagged(0x30, VERSION_0, identifier, tagged(0x04, der()));
        return KeyFactory.getInstance(type).generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    }

    private static byte[] tagged(int tag, byte[]... parts) {
        int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0xff) {
            out.write(0x82);
            out.write(length >> 8);
        } else if (length > 0x7f) {
            out.write(0x81);
        }
        out.write(length);
        for (byte[] part : parts) {
            out.writeBytes(part);
        }
        return out.toByteArray();
    }

    private static byte[] sign(Signature signature, PrivateKey key, String text) throws GeneralSecurityException {
        signature.initSign(key);
        signature.update(text.getBytes(UTF_8));
        return signature.sign();
    }

    private Failure unfit(String wanted) {
        return new Failure(algorithm + " needs " + wanted + "; the private key is another kind, or is damaged.");
    }
}
