package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimpleSchemesTest {
    @TempDir
    Path dir;

    @Test
    void tokensAndKeysGoWhereTheFileSays() throws Exception {
        try (Api api = new Api()) {
            String url = "url: " + api.url();
            Outcome outcome = new Project(dir)
                    .request("Bearer", url + "\nauth: {type: bearer, token: '{{token}}'}")
                    .request("Prefix", url + "\nauth: {type: bearer, token: abc, prefix: ' Token '}")
                    .request("No prefix", url + "\nauth: {type: bearer, token: abc, prefix: ''}")
                    .request("Empty", url + "\nauth: {type: bearer}")
                    .request("Own header", url + "\nauth: {type: basic}\nheaders: [{key: authorization, value: mine}]")
                    .request(
                            "Key",
                            url
                                    + "\nauth: {type: apiKey, key: X-Key, value: k}\nheaders: [{key: Authorization, value: a}]")
                    .request(
                            "Own key",
                            url + "\nauth: {type: apiKey, key: X-Key, value: k}\nheaders: [{key: x-key, value: own}]")
                    .request("Query", url + "/?a=1\nauth: {type: apiKey, key: my key, value: a&b, location: query}")
                    .request("Blank key", url + "\nauth: {type: apiKey, key: ' ', value: k, location: query}")
                    .json("--var", "token=t0k");

            assertThat(outcome.problems()).isEmpty();
            assertThat(outcome.err()).isEmpty();
            assertThat(api.seen())
                    .extracting(request -> request.getHeader("Authorization"))
                    .containsExactly("Bearer t0k", "Token abc", "abc", "Bearer", "mine", "a", null, null, null);
            assertThat(api.seen().get(5).getHeaders().values("X-Key")).containsExactly("k");
            assertThat(api.seen().get(6).getHeaders().values("X-Key")).containsExactly("own");
            assertThat(api.paths()).endsWith("/?a=1&my+key=a%26b", "/");
            assertThat(outcome.each("url")).contains(api.url() + "/?a=1&my+key=a%26b");
        }
    }

    @Test
    void authThatCannotBeAppliedFailsItsRequestUnsent() throws Exception {
        Map<String, String> errors = new LinkedHashMap<>();
        errors.put("ntlm, domain: D, workstation: W", "NTLM needs a user name.");
        errors.put("akamaiEdgeGrid, clientToken: t, maxBody: 10", "EdgeGrid needs an access token.");
        errors.put("asap, issuer: i, algorithm: RS256, expiresIn: 60", "ASAP needs a key id (kid).");
        errors.put("asap, keyId: k, issuer: i, audience: ' ,'", "ASAP needs an audience.");
        errors.put(
                "asap, keyId: k, issuer: i, audience: a, expiresIn: 3601",
                "'expiresIn' must be a whole number from 1 to 3600");
        errors.put("oauth1", "OAuth 1.0 needs a consumer key.");
        errors.put("oauth1, consumerKey: k, signatureMethod: RSA-SHA1", "RSA-SHA1 needs a private key (PEM).");
        errors.put("awsSigV4", "AWS Signature needs an access key.");
        errors.put("awsSigV4, accessKey: a", "AWS Signature needs a secret key.");
        errors.put("awsSigV4, accessKey: a, secretKey: s", "AWS Signature needs a region (such as us-east-1).");
        errors.put(
                "awsSigV4, accessKey: a, secretKey: s, region: r",
                "AWS Signature needs a service name (such as s3 or execute-api).");
        errors.put("jwt", "The JWT secret is empty.");
        errors.put("jwt, algorithm: ES256, secret: hunter2", "ES256 needs a private key (PEM).");
        errors.put(
                "jwt, secret: s, payload: '{\"a\": hunter2}'",
                "The JWT payload isn't valid JSON: syntax error at line 1");
        errors.put("jwt, secret: s, header: '[]'", "The JWT header must be a JSON object.");
        errors.put("jwt, secret: 'hunter2!', secretBase64: true", "The JWT secret isn't valid Base64");
        errors.put("hawk, key: k", "Hawk needs an id.");
        errors.put("hawk, id: i, key: k, algorithm: HS256", "'algorithm' must be one of sha256, sha1");
        errors.put("oauth2", "OAuth 2.0 token URL is empty");
        errors.put("oauth2, grantType: authorizationCode, pkce: true", "No valid OAuth 2.0 token.");
        errors.put("oauth2, grantType: implicit", "No valid OAuth 2.0 token.");
        try (Api api = new Api()) {
            Project project = new Project(dir);
            List<String> auths = List.copyOf(errors.keySet());
            auths.forEach(auth ->
                    project.request("R" + auths.indexOf(auth), "url: " + api.url() + "\nauth: {type: " + auth + "}"));

            Outcome outcome = project.json();

            assertThat(outcome.code()).isEqualTo(1);
            assertThat(outcome.each("error"))
                    .zipSatisfy(
                            errors.values(),
                            (error, wanted) -> assertThat(error).contains(wanted));
            assertThat(outcome.out()).doesNotContain("hunter2");
            assertThat(outcome.err()).isEmpty();
            assertThat(api.seen()).isEmpty();
        }
    }

    @Test
    void aJwtHeaderTakesExtrasButKeepsItsAlgorithm() throws Exception {
        try (Api api = new Api()) {
            new Project(dir).request("R", "url: " + api.url() + "\n" + """
                            auth:
                              type: jwt
                              secret: s
                              prefix: ""
                              header: '{"alg": "none", "typ": null, "kid": "k1"}'
                              payload: '{"n": 12345678901234567890, "x": 1.50}'
                            """).json();

            assertThat(Stream.of(api.seen().get(0).getHeader("Authorization").split("\\."))
                            .limit(2))
                    .map(part -> new String(Base64.getUrlDecoder().decode(part), UTF_8))
                    .containsExactly("{\"alg\":\"HS256\",\"kid\":\"k1\"}", "{\"n\":12345678901234567890,\"x\":1.50}");
        }
    }
}
