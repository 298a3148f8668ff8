package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each scheme against a server on which another implementation checks it. */
class SignaturesTest {
    private static final String SECRET = "s3 cr&t/é";
    private static final String QUERY = "?b=2&a=x%20y&a=1&c=%C3%A9*&d=";
    private static final String JSON = "\nmethod: POST\nbody: {type: json, text: '{\"é\": 1}'}";
    private static final String FORM = "\nmethod: POST\nbody: {type: formUrlencoded, form: [{key: f, value: 'a b!'}]}";

    @TempDir
    static Path keys;

    private static Peer peer;

    @TempDir
    Path dir;

    private final List<String> requests = new ArrayList<>();

    @BeforeAll
    static void start() {
        peer = Peer.start("signatures.mjs", keys.toString());
    }

    @AfterAll
    static void stop() {
        peer.close();
    }

    @Test
    void basicAndDigestSatisfyHttpAuth() {
        add("/basic", "basic, username: ada, password: '{{secret}}'", "");
        for (String path : List.of("/digest", "/digest-sess", "/digest-2069")) {
            add(path + "/a", "digest, username: ada, password: '{{secret}}'", JSON);
        }
        assertAcceptedOnlyWithTheRightSecret();
    }

    @Test
    void oauth1AgreesWithOauth10a() {
        String auth = "oauth1, consumerKey: app, consumerSecret: '{{secret}}'";
        String token = ", token: t/1, tokenSecret: token secret";
        add("/oauth1/a%20b" + QUERY, auth, "");
        add("/oauth1" + QUERY, auth + token + ", realm: Shop, callback: 'http://x/?y', verifier: v", FORM);
        add("/oauth1" + QUERY, auth + token + ", location: query, includeVersion: false", JSON);
        for (String method : List.of("HMAC-SHA256", "HMAC-SHA512", "PLAINTEXT")) {
            add("/oauth1/hashed", auth + token + ", includeBodyHash: true, signatureMethod: " + method, JSON);
        }
        assertAcceptedOnlyWithTheRightSecret();
    }

    @Test
    void awsSignaturesAgreeWithAws4() {
        String auth = "awsSigV4, accessKey: AKID, secretKey: '{{secret}}', region: eu-west-1, service: ";
        String headers =
                "\nheaders: [{key: X-B, value: 'a   b'}, {key: X-B, value: c}, {key: Content-Length, value: 1}]";
        for (String service : List.of("execute-api", "s3")) {
            add("/aws/a b//é+$(1)/" + "?b=2&a=x%20y&c=%C3%A9*&d=&e", auth + service, "");
            add("/aws", auth + service + ", sessionToken: a/b+c=", JSON + headers);
            add("/aws/a b?z=1", auth + service + ", sessionToken: a/b+c=, location: query", "");
        }
        add("/aws" + QUERY, auth + "sqs", FORM);
        add("/aws", auth + "aoss", JSON);
        add("/aws?X-Amz-Expires=60&z=1", auth + "s3, location: query", "");
        add("/aws", auth + "s3", JSON + "\nheaders: [{key: x-amz-content-sha256, value: UNSIGNED-PAYLOAD}]");
        assertAcceptedOnlyWithTheRightSecret();
    }

    @Test
    void hawkAgreesWithHapi() {
        String auth = "hawk, id: ada, key: '{{secret}}'";
        add("/hawk/sha256" + QUERY, auth, "");
        add("/hawk/sha1", auth + ", algorithm: sha1, ext: some data, app: shop, dlg: mall", "");
        add("/hawk/sha256/hashed", auth + ", includePayloadHash: true", JSON);
        add("/hawk/sha256", auth, "\nheaders: [{key: Host, value: Shop.test}]");
        assertAcceptedOnlyWithTheRightSecret();
    }

    @Test
    void aRedirectWithinTheOriginIsSignedAgain() {
        for (String moved : List.of("/moved?status=303&to=", "/moved?status=307&to=")) {
            add(
                    moved + "/aws",
                    "awsSigV4, accessKey: AKID, secretKey: '{{secret}}', region: eu-west-1, service: s3",
                    JSON);
            add(moved + "/oauth1", "oauth1, consumerKey: app, consumerSecret: '{{secret}}'", FORM);
            add(moved + "/hawk/sha256", "hawk, id: ada, key: '{{secret}}'", JSON);
            add(moved + "/digest", "digest, username: ada, password: '{{secret}}'", JSON);
        }

        assertAcceptedOnlyWithTheRightSecret();
    }

    @Test
    void joseVerifiesJwtsSignedWithASharedSecret() {
        for (String algorithm : List.of("HS256", "HS384", "HS512")) {
            addJwt(algorithm, "'{{secret}}'");
        }
        addJwt("HS256", "'{{secret}}', location: query");
        addJwt("HS256", "'{{base64}}', secretBase64: true");
        assertAcceptedOnlyWithTheRightSecret();
    }

    @Test
    void privateKeysSignInEveryPemForm() throws IOException {
        for (String form : List.of("", "-old")) {
            for (String algorithm :
                    List.of("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512")) {
                addJwt(algorithm, pem((algorithm.startsWith("ES") ? algorithm : "rsa") + form, "\\r\\n"));
            }
        }
        for (String method : List.of("RSA-SHA1", "RSA-SHA256", "RSA-SHA512")) {
            add(
                    "/oauth1" + QUERY,
                    "oauth1, consumerKey: app, signatureMethod: " + method + ", privateKey: " + pem("rsa-old", "\\\\n"),
                    "");
        }
        assertThat(run("").each("status")).hasSize(21).containsOnly("200");
    }

    @Test
    void joseVerifiesAsapTokens() throws IOException {
        String auth = "asap, keyId: shop/1, issuer: shop, claims: '{\"iss\": \"other\", \"role\": 7}', privateKey: ";
        String base64 = Files.readString(keys.resolve("rsa.pem")).replaceAll("-.*-|\n", "");
        String uri = "data:application/pkcs8;kid=shop%2F1;base64," + base64;
        add("/asap?wanted=shop/1|shop||a|7|3600|36", auth + pem("rsa-old", "\\n") + ", audience: a", "");
        add(
                "/asap?wanted=shop/1|shop|ada|a,b|7|60|36",
                auth + "'" + uri + "', audience: 'a, b', subject: ada, expiresIn: 60, algorithm: PS256",
                "");

        assertThat(run("").each("status")).containsExactly("200", "200");
    }

    @Test
    void aKeyOfAnotherKindIsRefusedWithoutBeingShown() throws IOException {
        addJwt("ES256", pem("rsa", "\\n"));
        addJwt("ES256", pem("ES384-old", "\\n"));
        addJwt("RS256", pem("ES256", "\\n"));

        assertThat(run("").each("error"))
                .containsExactly(
                        "ES256 needs an EC key on the curve P-256; the private key is another kind, or is damaged.",
                        "ES256 needs an EC key on the curve P-256; the private key is another kind, or is damaged.",
                        "RS256 needs an RSA key; the private key is another kind, or is damaged.");
    }

    private static String pem(String name, String lineBreak) throws IOException {
        return '"' + Files.readString(keys.resolve(name + ".pem")).replace("\n", lineBreak) + '"';
    }

    private void addJwt(String algorithm, String secret) {
        add(
                "/jwt/" + algorithm,
                "jwt, payload: '{\"sub\": \"Zoë\"}', algorithm: " + algorithm + ", secret: " + secret,
                "");
    }

    private void add(String path, String auth, String rest) {
        requests.add("url: '" + peer.url() + path + "'\nauth: {type: " + auth + "}" + rest);
    }

    private void assertAcceptedOnlyWithTheRightSecret() {
        Outcome right = run(SECRET);
        assertThat(right.problems()).isEmpty();
        assertThat(right.each("status")).isEqualTo(Collections.nCopies(requests.size(), "200"));
        assertThat(right.out().replace("?X-Amz-Expires=60", "")).doesNotContain("X-Amz-", "oauth_", "token=");
        assertThat(right.err()).isEmpty();
        assertThat(run("wrong").each("status")).containsOnly("401");
    }

    private Outcome run(String secret) {
        Project project = new Project(dir);
        for (int i = 0; i < requests.size(); i++) {
            project.request("R" + i, requests.get(i));
        }
        return project.json(
                "--var",
                "secret=" + secret,
                "--var",
                "base64=" + Base64.getEncoder().encodeToString(secret.getBytes(UTF_8)));
    }
}
