package dev.errand.transports.http;

import dev.errand.http.BodyEncoder;
import dev.errand.http.Http;
import dev.errand.http.Network;
import dev.errand.plan.RunListener;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.plugin.Kind;
import dev.errand.plugin.Option;
import dev.errand.plugin.Registry;
import dev.errand.transport.Transport;
import java.util.List;

/** Registers the {@code http} kind, the HTTP and network ports, and the body types. */
public final class HttpAdapter implements Adapter {
    /** Called by the plugin host. */
    public HttpAdapter() {}

    @Override
    public String id() {
        return "http";
    }

    @Override
    public void register(Registry registry) {
        registry.kind(Kind.builder("http", "HTTP")
                .listedAs(List.of("HTTP", "GraphQL"))
                .rank(10)
                .build());
        registry.provide(Transport.class, "http", host -> new HttpTransport(host.get(Http.class)));
        registry.provide(Http.class, Host.DEFAULT, host -> new Client(host));
        registry.provide(Network.class, Host.DEFAULT, host -> new NetworkOptions(host));
        bodies(registry);
        settings(registry);
        option(
                registry,
                "--proxy",
                "URL",
                "Send through this http:// or socks5:// proxy, whatever HTTP_PROXY and HTTPS_PROXY say.");
        option(registry, "--cacert", "FILE", "Also trust the certificate authorities in this PEM file.");
        option(registry, "--cert", "FILE", "Present the client certificate in this PEM or PKCS#12 file.");
        option(registry, "--key", "FILE", "The PEM private key of --cert, unless that file holds it.");
        option(registry, Certificates.PASSPHRASE, "TEXT", "Opens an encrypted key. Default: $ERRAND_KEY_PASSPHRASE.");
        option(registry, CertificateList.OPTION, "FILE", "A JSON list of client certificates, each for some URLs.");
        registry.option(Option.builder(SystemAuthorities.MORE_FROM, "")
                .label("NAME")
                .givesWay(true)
                .build());
        option(registry, CookieFiles.IMPORT, "FILE", "Start with the cookies of this JSON file.");
        registry.option(Option.builder(CookieFiles.EXPORT, "Save the cookies after the run.")
                .label("FILE")
                .oneSuite(true)
                .build());
        registry.provide(RunListener.class, CookieFiles.NAME, host -> new CookieFiles(host));
    }

    private static void bodies(Registry registry) {
        registry.provide(BodyEncoder.class, "none", host -> (request, body, send) -> request);
        registry.provide(BodyEncoder.class, "json", host -> Bodies::json);
        registry.provide(BodyEncoder.class, "xml", host -> Bodies::xml);
        registry.provide(BodyEncoder.class, "text", host -> Bodies::text);
        registry.provide(BodyEncoder.class, "formUrlencoded", host -> Bodies::form);
        registry.provide(BodyEncoder.class, "binary", host -> Bodies::binary);
        registry.provide(BodyEncoder.class, "multipart", host -> new MultipartBody());
        registry.provide(BodyEncoder.class, "graphql", host -> new GraphqlBody());
        key(registry, "body.text", FileKey.Type.TEXT, "The content of a json, xml or text body.");
        key(registry, "body.contentType", FileKey.Type.TEXT, "The media type of a text body; text/plain when blank.");
        key(registry, "body.form", FileKey.Type.ROWS, "The fields of a formUrlencoded body.");
        key(registry, "body.file", FileKey.Type.TEXT, "The file that a binary body sends, relative to the workspace.");
        key(registry, "body.multipart", FileKey.Type.GROUP, "The parts of a multipart body.");
        key(registry, "body.multipart[].key", FileKey.Type.TEXT, "The part's name.");
        key(registry, "body.multipart[].value", FileKey.Type.TEXT, "The part's text, or the path of its file.");
        key(registry, "body.multipart[].file", FileKey.Type.FLAG, "Whether the value is the path of a file to upload.");
        key(registry, "body.multipart[].contentType", FileKey.Type.TEXT, "The part's media type.");
        key(registry, "body.multipart[].enabled", FileKey.Type.FLAG, "Set to false to leave the part out.");
        key(registry, "body.multipart[].description", FileKey.Type.TEXT, "A note for readers; not sent.");
        key(registry, "body.graphql.query", FileKey.Type.TEXT, "The GraphQL document.");
        key(registry, "body.graphql.variables", FileKey.Type.TEXT, "The operation's variables, as JSON in a string.");
        key(registry, "body.graphql.operationName", FileKey.Type.TEXT, "Which operation of the document to run.");
    }

    private static void settings(Registry registry) {
        key(
                registry,
                "settings.followRedirects",
                FileKey.Type.FLAG,
                "Whether redirects are followed; true by default.");
        key(registry, "settings.maxRedirects", FileKey.Type.NUMBER, "How many redirects are followed; 10 by default.");
        key(
                registry,
                "settings.verifyTls",
                FileKey.Type.FLAG,
                "Whether the server's certificate is checked; beats --insecure.");
        key(
                registry,
                "settings.decompress",
                FileKey.Type.FLAG,
                "Whether compression is asked for and decoded; true by default.");
        registry.key(FileKey.request(
                "settings.httpVersion",
                FileKey.Type.TEXT,
                "The HTTP version; auto lets the server choose over TLS.",
                "auto",
                "http1",
                "http2",
                "http3"));
    }

    private static void key(Registry registry, String path, FileKey.Type type, String description) {
        registry.key(FileKey.request(path, type, description));
    }

    private static void option(Registry registry, String name, String label, String help) {
        registry.option(Option.builder(name, help).label(label).build());
    }
}
