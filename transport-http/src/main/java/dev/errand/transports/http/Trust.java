package dev.errand.transports.http;

import static java.util.Objects.requireNonNullElse;

import dev.errand.model.Failure;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.security.auth.x500.X500Principal;
import org.jspecify.annotations.Nullable;

/** Checks servers. The system's authorities take time to read, so they are read only once the others have failed. */
final class Trust extends X509ExtendedTrustManager {
    private static final Integer DNS_NAME = 2;

    private interface Check {
        void with(X509ExtendedTrustManager authorities) throws CertificateException;
    }

    private final Supplier<List<Certificate>> system;
    /** Authorities outside their dates, which the JDK would trust all the same. */
    private final List<X509Certificate> lapsed = new CopyOnWriteArrayList<>();

    private volatile X509ExtendedTrustManager authorities;
    private boolean hasSystem;

    /** Trusts Java's authorities and both of these. */
    Trust(List<? extends Certificate> named, Supplier<List<Certificate>> system) {
        this.system = system;
        authorities = widened(load(null), named);
        // The JDK throws an unchecked exception when it has no authority at all.
        if (authorities.getAcceptedIssuers().length == 0) {
            addSystem();
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine) throws CertificateException {
        String host = requireNonNullElse(engine.getPeerHost(), "");
        if (host.contains("_")) {
            // The JDK matches no such name, though Docker Compose gives them out. grpc-java leaves the port on it.
            checkServerTrusted(chain, type);
            checkName(chain[0], host.substring(0, Urls.indexOfAny(host, ":", 0)).toLowerCase(Locale.ROOT));
        } else {
            check(chain, trusted -> trusted.checkServerTrusted(chain, type, engine));
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket) throws CertificateException {
        check(chain, trusted -> trusted.checkServerTrusted(chain, type, socket));
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type) throws CertificateException {
        check(chain, trusted -> trusted.checkServerTrusted(chain, type));
    }

    private void check(X509Certificate[] chain, Check check) throws CertificateException {
        chain[0].checkValidity();
        try {
            check.with(authorities);
        } catch (CertificateException refused) {
            addSystem();
            try {
                check.with(authorities);
            } catch (CertificateException again) {
                blameLapsedAuthority(chain);
                throw again;
            }
        }
    }

    private void blameLapsedAuthority(X509Certificate[] chain) throws CertificateException {
        for (X509Certificate authority : lapsed) {
            X500Principal name = authority.getSubjectX500Principal();
            if (Stream.of(chain).anyMatch(link -> link.getIssuerX500Principal().equals(name))
                    && Stream.of(getAcceptedIssuers())
                            .noneMatch(
                                    renewed -> renewed.getSubjectX500Principal().equals(name))) {
                Instant end = authority.getNotAfter().toInstant();
                String dates = "its authority " + name + " is valid from "
                        + authority.getNotBefore().toInstant() + " to " + end;
                throw end.isBefore(Instant.now())
                        ? new CertificateExpiredException(dates)
                        : new CertificateNotYetValidException(dates);
            }
        }
    }

    private synchronized void addSystem() {
        if (!hasSystem) {
            hasSystem = true;
            authorities = widened(authorities, system.get());
        }
    }

    /** RFC 9525 section 6.3: a DNS name of the certificate, in which a wildcard stands for the whole first label. */
    private static void checkName(X509Certificate certificate, String host) throws CertificateException {
        String parent = host.substring(Urls.indexOfAny(host, ".", 0));
        for (List<?> entry : requireNonNullElse(certificate.getSubjectAlternativeNames(), List.<List<?>>of())) {
            if (DNS_NAME.equals(entry.get(0)) && entry.get(1) instanceof String name) {
                String lower = name.toLowerCase(Locale.ROOT);
                if (lower.equals(host) || (parent.lastIndexOf('.') > 0 && lower.equals("*" + parent))) {
                    return;
                }
            }
        }
        throw new CertificateException("No subject alternative DNS name matching " + host + " found");
    }

    private X509ExtendedTrustManager widened(X509ExtendedTrustManager known, List<? extends Certificate> more) {
        if (more.isEmpty()) {
            return known;
        }
        List<Certificate> all = new ArrayList<>();
        for (Certificate certificate : more) {
            X509Certificate authority = (X509Certificate) certificate;
            try {
                authority.checkValidity();
                all.add(authority);
            } catch (CertificateException outOfDate) {
                lapsed.add(authority);
            }
        }
        all.addAll(List.of(known.getAcceptedIssuers()));
        return load(all);
    }

    /** Null stands for Java's own. */
    private static X509ExtendedTrustManager load(@Nullable List<Certificate> certificates) {
        try {
            KeyStore store = null;
            if (certificates != null) {
                store = KeyStore.getInstance("JKS");
                store.load(null, null);
                for (int i = 0; i < certificates.size(); i++) {
                    store.setCertificateEntry(Integer.toString(i), certificates.get(i));
                }
            }
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init(store);
            return (X509ExtendedTrustManager) factory.getTrustManagers()[0];
        } catch (GeneralSecurityException | IOException e) {
            throw new Failure("Could not load the trusted certificates: " + e.getMessage(), e);
        }
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return authorities.getAcceptedIssuers();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type) throws CertificateException {
        throw new CertificateException("errand accepts no clients");
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket) throws CertificateException {
        checkClientTrusted(chain, type);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine) throws CertificateException {
        checkClientTrusted(chain, type);
    }
}
