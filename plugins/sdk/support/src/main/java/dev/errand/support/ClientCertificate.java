package dev.errand.support;

import dev.errand.model.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAKey;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;

/** Presents one certificate whichever issuers the server names, as curl does; the JDK's own would hold it back. */
public final class ClientCertificate extends X509ExtendedKeyManager {
    private static final String ALIAS = "client";

    private final List<X509Certificate> chain;
    private final PrivateKey key;

    private ClientCertificate(List<X509Certificate> chain, PrivateKey key) {
        this.chain = chain;
        this.key = key;
    }

    /**
     * Reads a PKCS#12 file, or a PEM certificate and its key. What is wrong with them is a {@link Failure}.
     *
     * @param key the key's file; it may be the certificate's own
     * @param passphrase empty for none
     * @param advice says how to give a passphrase, when one is needed
     */
    public static ClientCertificate of(Pem certificate, Pem key, String passphrase, String advice) {
        byte[] binary = certificate.binary();
        if (binary != null) {
            return ofPkcs12(certificate, binary, passphrase, advice);
        }
        List<X509Certificate> chain = certificate.certificates();
        if (!key.hasPrivateKey()) {
            throw key.fault("the file holds no PEM private key. Name the file that does as the key (--key).");
        }
        if (key.isEncrypted() && passphrase.isEmpty()) {
            throw key.fault("the private key is encrypted. " + advice);
        }
        PrivateKey privateKey = key.privateKey(passphrase, chain.get(0).getPublicKey());
        if (!arePair(privateKey, chain.get(0).getPublicKey())) {
            throw key.fault("the private key does not belong to the certificate");
        }
        return new ClientCertificate(chain, privateKey);
    }

    private static ClientCertificate ofPkcs12(Pem file, byte[] bytes, String passphrase, String advice) {
        try {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(new ByteArrayInputStream(bytes), passphrase.toCharArray());
            for (String alias : Collections.list(store.aliases())) {
                Certificate[] chain = store.getCertificateChain(alias);
                if (chain != null && store.getKey(alias, passphrase.toCharArray()) instanceof PrivateKey key) {
                    return new ClientCertificate(
                            Stream.of(chain).map(X509Certificate.class::cast).toList(), key);
                }
            }
            throw file.fault("the PKCS#12 file holds no private key with its certificate");
        } catch (GeneralSecurityException | IOException e) {
            if (e instanceof UnrecoverableKeyException || e.getCause() instanceof UnrecoverableKeyException) {
                throw file.fault(
                        passphrase.isEmpty()
                                ? "the PKCS#12 file is encrypted. " + advice
                                : "the passphrase does not open the PKCS#12 file"
                                        + (passphrase.matches("[ -~]*") ? "" : " (older Javas take only ASCII ones)"));
            }
            throw file.fault(
                    "the file holds no PEM certificate (-----BEGIN CERTIFICATE-----), and can't be read as PKCS#12");
        }
    }

    private static boolean arePair(PrivateKey key, PublicKey publicKey) {
        if (key instanceof RSAKey rsa && publicKey instanceof RSAKey other) {
            return rsa.getModulus().equals(other.getModulus());
        }
        try {
            Signature signature =
                    Signature.getInstance(key.getAlgorithm().equals("EC") ? "SHA256withECDSA" : key.getAlgorithm());
            signature.initSign(key);
            signature.update(publicKey.getEncoded());
            byte[] signed = signature.sign();
            signature.initVerify(publicKey);
            signature.update(publicKey.getEncoded());
            return signature.verify(signed);
        } catch (GeneralSecurityException ofAnotherKind) {
            return false;
        }
    }

    @Override
    public @Nullable String chooseEngineClientAlias(String[] types, Principal[] issuers, SSLEngine engine) {
        return aliasFor(types);
    }

    @Override
    public @Nullable String chooseClientAlias(String[] types, Principal[] issuers, Socket socket) {
        return aliasFor(types);
    }

    private @Nullable String aliasFor(String[] types) {
        return Arrays.asList(types).contains(key.getAlgorithm()) ? ALIAS : null;
    }

    @Override
    public String[] getClientAliases(String type, Principal[] issuers) {
        return new String[] {ALIAS};
    }

    @Override
    public X509Certificate[] getCertificateChain(String alias) {
        return chain.toArray(new X509Certificate[0]);
    }

    @Override
    public PrivateKey getPrivateKey(String alias) {
        return key;
    }

    @Override
    public String[] getServerAliases(String type, Principal[] issuers) {
        return new String[0];
    }

    @Override
    public @Nullable String chooseServerAlias(String type, Principal[] issuers, Socket socket) {
        return null;
    }
}
