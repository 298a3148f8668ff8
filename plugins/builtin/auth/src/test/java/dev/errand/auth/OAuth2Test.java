package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.errand.fixtures.Api;
import dev.errand.fixtures.Outcome;
import dev.errand.fixtures.Peer;
import dev.errand.fixtures.Project;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.RecordedRequest;
import okhttp3.mockwebserver.SocketPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OAuth2Test {
    private static final String CLIENT = "clientId: shop app, clientSecret: 'p@ss/w\"rd é'";

    @TempDir
    Path dir;

    @Test
    void aRealServerIssuesAndRefreshesTokens() {
        try (Peer peer = Peer.start("oauth2.mjs")) {
            String api = "url: " + peer.url() + "/api?";
            String auth = "\nauth: {type: oauth2, tokenUrl: '" + peer.url() + "/token', " + CLIENT;
            String password = auth + ", grantType: password, username: ada, password: pw, scope: brief}";
            Outcome outcome = new Project(dir)
                    .request(
                            "Client", api + "grant=client_credentials&scope=read+write" + auth + ", scope: read write}")
                    .request("In body", api + "grant=client_credentials" + auth + ", clientAuth: body}")
                    .request("Password", api + "grant=password&sub=ada" + password)
                    .request("Refreshed", api + "grant=refresh_token" + password)
                    .request("Without", api)
                    .json();

            assertThat(outcome.problems()).isEmpty();
            assertThat(outcome.each("status")).containsExactly("200", "200", "200", "200", "401");
        }
    }

    @Test
    void theGrantIsAFormWithoutCookiesAndEachGrantHasItsOwnToken() throws Exception {
        AtomicInteger issued = new AtomicInteger();
        try (Api tokens =
                        new Api(request -> new MockResponse().setBody("access_token=t%2F" + issued.incrementAndGet()));
                Api api = new Api(
                        request -> new MockResponse().setResponseCode(401).setHeader("Set-Cookie", "a=1"))) {
            String start = request(api, tokens.url());
            new Project(dir)
                    .request("A", start + ", scope: a b, audience: api}")
                    .request("B", start + ", clientAuth: body, headerPrefix: Token}")
                    .request("A again", start + ", scope: a b, audience: api}")
                    .json();

            assertThat(authorizations(api)).containsExactly("Bearer t/1", "Token t/2", "Bearer t/1");
            assertThat(forms(tokens))
                    .containsExactly(
                            "grant_type=client_credentials&scope=a+b&audience=api",
                            "grant_type=client_credentials&client_id=shop+app&client_secret=p%40ss%2Fw%22rd+%C3%A9");
            String basic = Base64.getEncoder().encodeToString("shop+app:p%40ss%2Fw%22rd+%C3%A9".getBytes(UTF_8));
            assertThat(authorizations(tokens)).containsExactly("Basic " + basic, null);
            assertThat(tokens.seen().get(1).getHeader("Accept")).isEqualTo("application/json");
            assertThat(tokens.seen().get(1).getHeader("Cookie")).isNull();
        }
    }

    @Test
    void aStaleTokenIsRefreshedAndARefusedRefreshLeadsToANewGrant() throws Exception {
        Iterator<String> replies = List.of(
                        "{\"access_token\": \"1\", \"refresh_token\": \"r\", \"expires_in\": 30}",
                        "{\"access_token\": \"2\", \"expires_in\": \"5\"}",
                        "{\"error\": \"invalid_grant\"}",
                        "{\"access_token\": \"3\", \"expires_in\": 3600, \"error\": null}")
                .iterator();
        try (Api tokens = new Api(request -> Api.json(replies.next()));
                Api api = new Api()) {
            new Project(dir).request("R", request(api, tokens.url()) + "}").json("-n", "4");

            assertThat(authorizations(api)).containsExactly("Bearer 1", "Bearer 2", "Bearer 3", "Bearer 3");
            String refresh = "grant_type=refresh_token&refresh_token=r";
            assertThat(forms(tokens))
                    .containsExactly(
                            "grant_type=client_credentials", refresh, refresh, "grant_type=client_credentials");
        }
    }

    @Test
    void withoutAClientNoneIsNamed() throws Exception {
        try (Api tokens = new Api(request -> Api.json("{\"access_token\": \"t\"}"));
                Api api = new Api()) {
            String start = "url: " + api.url()
                    + "\nauth: {type: oauth2, grantType: password, username: u, password: p, tokenUrl: '"
                    + tokens.url();
            new Project(dir)
                    .request("Header", start + "'}")
                    .request("Body", start + "', clientAuth: body}")
                    .json();

            assertThat(authorizations(tokens)).containsExactly(null, null);
            assertThat(forms(tokens)).containsOnly("grant_type=password&username=u&password=p");
        }
    }

    @Test
    void aRequestsSettingsDoNotBindItsTokenEndpoint() throws Exception {
        try (Api tokens = new Api(request -> request.getPath().equals("/token")
                        ? Api.json("{\"access_token\": \"t\"}")
                        : new MockResponse().setResponseCode(307).setHeader("Location", "/token"));
                Api api = new Api()) {
            Project project = new Project(dir);
            List<String> settings =
                    List.of("followRedirects: false", "maxRedirects: 0", "decompress: false", "httpVersion: http2");
            for (int i = 0; i < settings.size(); i++) {
                project.request(
                        "R" + i, request(api, tokens.url() + "/" + i) + "}\nsettings: {" + settings.get(i) + "}");
            }
            project.json("--timeout", "3000");

            assertThat(tokens.paths()).containsExactly("/0", "/token", "/1", "/token", "/2", "/token", "/3", "/token");
            assertThat(tokens.seen())
                    .allMatch(request -> request.getHeader("Accept-Encoding").contains("gzip"));
        }
    }

    @Test
    void lanesThatRaceShareOneFetch() throws Exception {
        try (Api tokens = new Api(
                        request -> Api.json("{\"access_token\": \"one\"}").setBodyDelay(300, TimeUnit.MILLISECONDS));
                Api api = new Api()) {
            new Project(dir).request("R", request(api, tokens.url()) + "}").json("-n", "8", "--parallel", "8");

            assertThat(tokens.seen()).hasSize(1);
            assertThat(authorizations(api)).hasSize(8).containsOnly("Bearer one");
        }
    }

    @Test
    void theFormFollowsARedirectWithinItsOriginAndNoOther() throws Exception {
        try (Api api = new Api();
                Api tokens = new Api(request -> request.getPath().equals("/token")
                        ? Api.json("{\"access_token\": \"t\"}")
                        : new MockResponse()
                                .setResponseCode(307)
                                .setHeader(
                                        "Location",
                                        request.getPath().equals("/near") ? "/token" : api.url() + "/far"))) {
            Outcome outcome = new Project(dir)
                    .request("Near", request(api, tokens.url() + "/near") + ", clientAuth: body}")
                    .request("Far", request(api, tokens.url() + "/far") + ", clientAuth: body}")
                    .json();

            assertThat(outcome.problems())
                    .containsExactly("Far: Token request failed: the endpoint redirects (307) to another origin, "
                            + "which would get the credentials. If you trust " + api.url() + ", put it in tokenUrl.");
            assertThat(api.paths()).containsExactly("/");
        }
    }

    @Test
    void aFailedTokenCallSaysWhyAndShowsNoCredential() throws Exception {
        Function<RecordedRequest, MockResponse> endpoint = request -> switch (request.getPath()) {
            case "/error" ->
                Api.json("{\"error\": \"invalid_client\", \"error_description\": \"not p@ss\\/w\\\"rd \\u00E9\"}");
            case "/echo" ->
                new MockResponse()
                        .setResponseCode(502)
                        .setBody("<p>" + request.getBody().readUtf8());
            case "/header" ->
                Api.json("{\"got\": \"" + request.getHeader("Authorization") + "\"}")
                        .setResponseCode(500);
            case "/cut" -> Api.json("{\"access_token\": \"live-token\", ");
            case "/fits" -> new MockResponse().setBody("x".repeat(300));
            case "/long" -> new MockResponse().setBody("x".repeat(295) + "p@ss/w\"rd éxxx");
            case "/silent" -> new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE);
            default -> Api.json("{}");
        };
        try (Api tokens = new Api(endpoint);
                Api api = new Api()) {
            Project project = new Project(dir);
            for (String path : List.of("error", "header", "cut", "fits", "long", "empty")) {
                project.request(path, request(api, tokens.url() + "/" + path) + "}");
            }
            Outcome outcome = project.request(
                            "echo",
                            request(api, tokens.url() + "/echo")
                                    + ", clientAuth: body, grantType: password, password: hunter2}")
                    .request("silent", request(api, tokens.url() + "/silent") + "}\nsettings: {timeoutMs: 200}")
                    .json("--verbose");

            assertThat(outcome.each("error"))
                    .containsExactly(
                            "Token request failed (200): invalid_client not ***",
                            "Token request failed with status 500: {\"got\": \"Basic ***\"}",
                            "Token endpoint returned 200 with a non-JSON body: {\"access_token\": \"***\",",
                            "Token endpoint returned 200 with a non-JSON body: " + "x".repeat(300),
                            "Token endpoint returned 200 with a non-JSON body: " + "x".repeat(295) + "***xx…",
                            "Token response has no access_token",
                            "Token endpoint returned 502 with a non-JSON body: "
                                    + "<p>grant_type=password&username=&password=***&client_id=shop+app&client_secret=***",
                            "Token request failed: Request timed out after 200ms");
            assertThat(outcome.err()).doesNotContain("hunter2", "p@ss", "p%40ss", "live-token");
            assertThat(api.seen()).isEmpty();
        }
    }

    /** A request file whose auth map is still open. */
    private static String request(Api api, String tokenUrl) {
        return "url: " + api.url() + "\nauth: {type: oauth2, tokenUrl: '" + tokenUrl + "', " + CLIENT;
    }

    private static List<String> authorizations(Api api) {
        return api.seen().stream()
                .map(request -> request.getHeader("Authorization"))
                .toList();
    }

    private static List<String> forms(Api api) {
        return api.seen().stream().map(request -> request.getBody().readUtf8()).toList();
    }
}
