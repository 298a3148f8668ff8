package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.support.Pem;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;

/** A private key from PEM text, for the algorithm that the user named. */
final class SigningKey {
    private final String algorithm;
    private final Pem pem;

    SigningKey(String algorithm, String text) {
        this.algorithm = algorithm;
        // A key kept in a one-line variable has its line breaks written as backslash and n.
        pem = new Pem(algorithm, text.replace("\\r", "").replace("\\n", "\n"));
        if (!pem.hasPrivateKey()) {
            throw new Failure(algorithm + " needs a private key (PEM).");
        }
        if (pem.isEncrypted()) {
            throw new Failure(algorithm + " needs a private key without a passphrase (openssl pkey removes it).");
        }
    }

    byte[] rsa(Hash hash, String text) {
        try {
            return sign(Signature.getInstance(hash.name() + "withRSA"), pem.privateKey(""), text);
        } catch (GeneralSecurityException | Failure e) {
            throw unfit("an RSA key");
        }
    }

    byte[] rsaPss(Hash hash, String text) {
        try {
            Signature signature = Signature.getInstance("RSASSA-PSS");
            String name = hash.standardName();
            int saltLength = hash.of().length;
            signature.setParameter(new PSSParameterSpec(name, "MGF1", new MGF1ParameterSpec(name), saltLength, 1));
            return sign(signature, pem.privateKey(""), text);
        } catch (GeneralSecurityException | Failure e) {
            throw unfit("an RSA key");
        }
    }

    /** On the curve that RFC 7518 pairs with the hash. */
    byte[] ecdsa(Hash hash, String text) {
        int bits = hash == Hash.SHA256 ? 256 : hash == Hash.SHA384 ? 384 : 521;
        Failure unfit = unfit("an EC key on the curve P-" + bits);
        try {
            if (pem.privateKey("") instanceof ECPrivateKey key
                    && key.getParams().getOrder().bitLength() == bits) {
                return sign(Signature.getInstance(hash.name() + "withECDSAinP1363Format"), key, text);
            }
        } catch (GeneralSecurityException | Failure e) {
            throw unfit;
        }
        throw unfit;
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
