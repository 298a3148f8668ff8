package dev.errand.postman;

import dev.errand.http.Http;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.support.ClientCertificate;
import dev.errand.support.Pem;
import dev.errand.support.Percent;
import dev.errand.transport.Send;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import javax.net.ssl.KeyManager;
import org.jspecify.annotations.Nullable;

/** A request's own {@code proxy} and {@code certificate}. Each certificate is read once, so that its connections are kept. */
final class OwnConnections {
    private static final int USUAL_PROXY_PORT = 8080;

    private final Map<List<String>, KeyManager> certificates = new ConcurrentHashMap<>();

    /** As in newman, {@code match} plays no part. */
    @Nullable
    URI proxy(Draft draft) {
        Node saved = draft.send.fields().node().get("proxy");
        if (!Js.truthy(saved.get("host")) || Js.truthy(saved.get("disabled"))) {
            return null;
        }
        UnaryOperator<String> text = key -> draft.send.expand(Js.orEmpty(saved.get(key)));
        String login = "";
        if (Js.truthy(saved.get("authenticate"))) {
            login = Percent.strict(text.apply("username")) + ":" + Percent.strict(text.apply("password")) + "@";
        }
        String host = new Address(text.apply("host")).authority().replaceFirst(":\\d*$", "");
        String port = text.apply("port").isEmpty() ? Integer.toString(USUAL_PROXY_PORT) : text.apply("port");
        try {
            HttpUrl url = draft.send.host().get(Http.class).parse("http://" + host + ":" + port + "/");
            return new URI("http://" + login + url.host() + ":" + url.port());
        } catch (Failure | URISyntaxException e) {
            throw new Failure(new Problem(saved.position(), "The proxy's 'host' or 'port' is not valid"));
        }
    }

    @Nullable
    KeyManager certificate(Draft draft) {
        Node saved = draft.send.fields().node().get("certificate");
        if (saved.entries().isEmpty() || draft.isFromScript()) {
            return null;
        }
        UnaryOperator<String> source = key -> draft.send.expand(
                (Js.isText(saved.get(key)) ? saved.get(key) : saved.get(key).get("src")).text());
        String certificate = source.apply("pfx").isEmpty() ? source.apply("cert") : source.apply("pfx");
        String key =
                source.apply("pfx").isEmpty() && !source.apply("key").isEmpty() ? source.apply("key") : certificate;
        for (String path : List.of(certificate, key)) {
            if (!draft.hasFile(path)) {
                String message = path.isEmpty() ? "This certificate names no file" : "There is no file '" + path + "'";
                draft.warn(new Problem(
                        saved.position(),
                        message + ", so the request's certificate is not used",
                        "paths start from --working-dir"));
                return null;
            }
        }
        String passphrase = draft.send.expand(Js.orEmpty(saved.get("passphrase")));
        return certificates.computeIfAbsent(
                List.of(certificate, key, passphrase),
                unused -> ClientCertificate.of(
                        read(draft.send, certificate),
                        read(draft.send, key),
                        passphrase,
                        "Give the request's certificate a 'passphrase'."));
    }

    private static Pem read(Send send, String path) {
        return Pem.read("Certificate file '" + path + "'", send.file("Certificate file", path));
    }
}
