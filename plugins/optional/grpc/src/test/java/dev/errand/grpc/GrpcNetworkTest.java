package dev.errand.grpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import dev.errand.fixtures.Reported;
import dev.errand.fixtures.ScriptedServer;
import io.grpc.Metadata;
import io.grpc.TlsServerCredentials;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One run against servers that are reached in different ways; each test looks at its own calls. */
class GrpcNetworkTest {
    private static final HeldCertificate AUTHORITY =
            new HeldCertificate.Builder().certificateAuthority(0).build();

    private static Outcome outcome;
    private static List<Shop.Seen> pooled;
    private static int plainPort;
    private static Shop.Seen underscore;
    private static FutureTask<String> proxyHead;

    @BeforeAll
    static void run(@TempDir Path dir) throws Exception {
        HeldCertificate client =
                new HeldCertificate.Builder().signedBy(AUTHORITY).build();
        try (Shop mutual = secureShop("127.0.0.1", AUTHORITY, TlsServerCredentials.ClientAuth.REQUIRE);
                Shop named = secureShop("my_shop.localhost", AUTHORITY, TlsServerCredentials.ClientAuth.NONE);
                Shop stranger = secureShop("127.0.0.1", null, TlsServerCredentials.ClientAuth.NONE);
                Shop plain = new Shop();
                Shop many = new Shop();
                ScriptedServer web = new ScriptedServer((in, out) -> {
                    out.write("HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
                    in.transferTo(OutputStream.nullOutputStream());
                });
                ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            plainPort = plain.port();
            proxyHead = new FutureTask<>(() -> tunnel(proxy, plainPort));
            new Thread(proxyHead).start();
            Project project = new Project(dir);
            int[] hosts = IntStream.concat(IntStream.range(0, 32), IntStream.of(0, 32, 1))
                    .toArray();
            for (int i = 0; i < hosts.length; i++) {
                project.request("Call " + i, call("h" + hosts[i] + ".localhost:" + many.port()));
            }
            outcome = project.file("ca.pem", AUTHORITY.certificatePem())
                    .file("client.pem", client.certificatePem())
                    .file("client.key", client.privateKeyPkcs8Pem())
                    .request("Mutual", call("grpcs://" + mutual.address()))
                    .request("Misnamed", call("https://" + named.address()))
                    .request("Stranger", call("grpcs://" + stranger.address()))
                    .request("Plain", call("grpcs://" + plain.address()))
                    .request("Needs TLS", call("grpc://" + mutual.address()))
                    .request("Not gRPC", call(web.address()))
                    .request("Underscore", call("grpc://ada:pass@my_shop.localhost:" + plainPort))
                    .request("Secure underscore", call("grpcs://my_shop.localhost:" + named.port()))
                    .request("Other underscore", call("grpcs://my_other.localhost:" + named.port()))
                    .request("Proxied", call("shop.test:50051"))
                    .json(
                            "--cacert=ca.pem",
                            "--cert=client.pem",
                            "--key=client.key",
                            "--proxy=http://ada:pass@my_proxy.localhost:" + proxy.getLocalPort());
            pooled = many.seen;
            underscore = plain.seen.get(0);
        }
    }

    private static Reported result(String name) {
        return Reported.in(outcome, name);
    }

    private static InputStream pem(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static Shop secureShop(String name, HeldCertificate signer, TlsServerCredentials.ClientAuth clients)
            throws Exception {
        HeldCertificate own = new HeldCertificate.Builder()
                .addSubjectAlternativeName(name)
                .signedBy(signer)
                .build();
        return new Shop(
                TlsServerCredentials.newBuilder()
                        .keyManager(pem(own.certificatePem()), pem(own.privateKeyPkcs8Pem()))
                        .trustManager(pem(AUTHORITY.certificatePem()))
                        .clientAuth(clients)
                        .build(),
                ProtoReflectionServiceV1.newInstance());
    }

    private static String call(String url) {
        return "kind: grpc\nmethod: shop.Shop/Get\nurl: " + url + "\n";
    }

    @Test
    void certificatesAreCheckedAgainstTheAuthorityAndTheNameAndTheClientShowsItsOwn() {
        assertThat(result("Mutual").status()).as(outcome.out()).isEqualTo(200);
        assertThat(result("Misnamed").error())
                .startsWith("TLS handshake with 127.0.0.1 failed")
                .contains("name");
        assertThat(result("Stranger").error()).startsWith("TLS handshake").contains("--cacert");
    }

    @Test
    void aServerThatSpeaksSomethingElseIsNamedAsThat() {
        assertThat(result("Plain").error()).endsWith("the server doesn't use TLS (try grpc://)");
        assertThat(result("Needs TLS").error()).contains("ended without a gRPC status");
        assertThat(result("Not gRPC").error()).contains("doesn't speak HTTP/2");
    }

    @Test
    void aCallGoesThroughAProxysTunnel() throws Exception {
        assertThat(result("Proxied").status()).isEqualTo(200);
        assertThat(proxyHead.get(30, SECONDS))
                .startsWith("CONNECT shop.test:50051 ")
                .contains("Basic YWRhOnBhc3M=");
    }

    @Test
    void aCallGoesThroughASocksProxyThatLooksUpTheName(@TempDir Path dir) throws Exception {
        try (Shop shop = new Shop();
                ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            FutureTask<String> asked = new FutureTask<>(() -> socks(proxy, shop.port()));
            new Thread(asked).start();
            Outcome proxied = new Project(dir)
                    .request("Get", call("shop.test:50051"))
                    .json("--proxy=socks5://ada:pass@127.0.0.1:" + proxy.getLocalPort());
            assertThat(proxied.each("status")).as(proxied.out()).containsExactly("200");
            assertThat(asked.get(30, SECONDS)).isEqualTo("ada pass shop.test");
        }
    }

    /** As {@link #tunnel}, by RFC 1928 and 1929. It gives the user, the password and the host. */
    private static String socks(ServerSocket proxy, int port) throws IOException {
        try (Socket client = proxy.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), port)) {
            InputStream in = client.getInputStream();
            counted(in, 1);
            client.getOutputStream().write(new byte[] {5, 2});
            String login = counted(in, 1) + " " + counted(in, 0);
            client.getOutputStream().write(new byte[] {1, 0});
            String host = counted(in, 4);
            in.skipNBytes(2);
            client.getOutputStream().write(new byte[] {5, 0, 0, 1, 0, 0, 0, 0, 0, 0});
            new Thread(() -> copy(server, client)).start();
            copy(client, server);
            return login + " " + host;
        }
    }

    private static String counted(InputStream in, int skipped) throws IOException {
        in.skipNBytes(skipped);
        return new String(in.readNBytes(in.read()), UTF_8);
    }

    /** Leads one connection to the port, whatever it asks for, and gives the head of its request once it has closed. */
    private static String tunnel(ServerSocket proxy, int port) throws IOException {
        try (Socket client = proxy.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), port)) {
            StringBuilder head = new StringBuilder();
            while (head.indexOf("\r\n\r\n") < 0) {
                head.append((char) client.getInputStream().readNBytes(1)[0]);
            }
            client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
            new Thread(() -> copy(server, client)).start();
            copy(client, server);
            return head.toString();
        }
    }

    private static void copy(Socket from, Socket to) {
        try {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException closed) {
            // Either side may end the tunnel.
        }
    }

    @Test
    void aHostWithAnUnderscoreIsReachedAndItsCertificateChecked() {
        assertThat(result("Underscore").status()).isEqualTo(200);
        assertThat(underscore.authority()).isEqualTo("my_shop.localhost:" + plainPort);
        assertThat(result("Secure underscore").status()).isEqualTo(200);
        assertThat(result("Other underscore").error())
                .contains("No subject alternative DNS name matching my_other.localhost");
    }

    @Test
    void aLoginInTheUrlIsSentAsBasicAuth() {
        assertThat(underscore.metadata().get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER)))
                .isEqualTo("Basic YWRhOnBhc3M=");
    }

    @Test
    void optionsAllowAnyCertificateAndFilesFromOutside(@TempDir Path dir) throws Exception {
        try (Shop stranger = secureShop("other.test", null, TlsServerCredentials.ClientAuth.NONE)) {
            Outcome allowed = new Project(dir.resolve("workspace"))
                    .file("../shop.proto", Shop.SHOP_PROTO)
                    .file("../common/money.proto", Shop.MONEY_PROTO)
                    .request("Get", call("grpcs://" + stranger.address()) + "grpc: {protoFiles: [../shop.proto]}")
                    .json("--insecure", "--allow-outside-files");
            assertThat(allowed.each("status")).as(allowed.out()).containsExactly("200");
        }
    }

    @Test
    void aLaneKeepsThirtyTwoConnectionsAndClosesTheLeastRecentlyUsed() {
        assertThat(outcome.each("status").subList(0, 35)).containsOnly("200");
        assertThat(pooled.get(32).client()).isEqualTo(pooled.get(0).client());
        assertThat(pooled.get(34).client()).isNotEqualTo(pooled.get(1).client());
    }
}
