package dev.errand.postman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.transport.Send;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** Hands the auth types that need cryptography to errand's own schemes, with Postman's parameters and defaults. */
final class Signatures {
    private record Signing(Fields fields, HttpRequest request, Send send) implements AuthScheme.Context {}

    private final Draft draft;
    private final Auth auth;
    private final Shape fields = new Shape(Node.MISSING);

    Signatures(Draft draft, Auth auth) {
        this.draft = draft;
        this.auth = auth;
    }

    /** Clears the draft of what the signature replaces, and returns the step that signs. */
    UnaryOperator<HttpRequest> prepare(String type) {
        return switch (type) {
            case "digest" -> digest();
            case "oauth1" -> oauth1();
            case "awsv4" -> aws();
            case "hawk" -> hawk();
            default -> jwt();
        };
    }

    private UnaryOperator<HttpRequest> digest() {
        String realm = auth.text("realm");
        String nonce = auth.text("nonce");
        boolean savedChallenge = !realm.isEmpty() && !nonce.isEmpty();
        if (auth.text("username").isEmpty() || (!savedChallenge && auth.is("disableRetryRequest"))) {
            return UnaryOperator.identity();
        }
        draft.headers = draft.headers.without(Auth.HEADER);
        copy("username");
        fields.text("password", auth.secret("password"));
        if (!savedChallenge) {
            return request -> request.toBuilder().auth(finished("digest")).build();
        }
        StringJoiner challenge = new StringJoiner(", ", "Digest ", "");
        challenge.add("realm=" + Js.quote(realm)).add("nonce=" + Js.quote(nonce));
        for (String key : List.of("algorithm", "qop", "opaque")) {
            String value = auth.text(key);
            if (!value.isEmpty()) {
                challenge.add(key + "=" + Js.quote(value));
            }
        }
        Headers headers = Headers.NONE.plus("WWW-Authenticate", challenge.toString());
        return request -> requireNonNullElse(
                scheme("digest").answer(new Signing(finished("digest"), request, draft.send), headers), request);
    }

    private UnaryOperator<HttpRequest> oauth1() {
        String method = auth.text("signatureMethod", "HMAC-SHA1");
        if (auth.text("consumerKey").isEmpty()
                || auth.text(method.startsWith("RSA") ? "privateKey" : "consumerSecret")
                        .isEmpty()) {
            return unsigned("OAuth 1.0 lacks its consumer key or secret");
        }
        draft.headers = draft.headers.without(Auth.HEADER);
        for (String key :
                List.of("consumer_key", "token", "signature_method", "timestamp", "nonce", "version", "signature")) {
            draft.address.removeParameter("oauth_" + key);
        }
        if (!draft.behavior.is("disableUrlEncoding")) {
            // The server must find in the query the very bytes that were signed.
            draft.address.mapParameters(Signatures::strictPair);
        }
        copy("consumerKey", "token", "privateKey", "callback", "verifier", "nonce", "timestamp");
        boolean inHeader = auth.is("addParamsToHeader");
        fields.text("signatureMethod", method)
                .text("consumerSecret", auth.secret("consumerSecret"))
                .text("tokenSecret", auth.secret("tokenSecret"))
                .text("realm", inHeader ? auth.text("realm") : "")
                .flag("includeVersion", auth.is("version"))
                .flag("includeBodyHash", auth.is("includeBodyHash"))
                .text("location", inHeader ? "header" : "query");
        boolean inForm = !inHeader
                && (draft.method.equals("POST") || draft.method.equals("PUT"))
                && draft.send.fields().get("body").literal("type", "").equals("formUrlencoded");
        return request -> inForm ? intoForm(request, sign("oauth1", request)) : sign("oauth1", request);
    }

    private static String strictPair(String pair) {
        StringJoiner strict = new StringJoiner("=");
        for (String half : pair.split("=", 2)) {
            strict.add(Percent.strict(Percent.decode(half.replace('+', ' '))));
        }
        return strict.toString();
    }

    /** The signature covers the query and the form alike, so its parameters can move from one to the other. */
    private static HttpRequest intoForm(HttpRequest request, HttpRequest signed) {
        HttpUrl url = request.url();
        int before =
                url.query() == null || url.query().isEmpty() ? 0 : url.query().length() + 1;
        String added = requireNonNullElse(signed.url().query(), "").substring(before);
        String form = new String(request.body(), UTF_8);
        return request.toBuilder()
                .headers(request.headers().withDefault(Bodies.CONTENT_TYPE, Bodies.FORM))
                .body((form.isEmpty() ? added : form + "&" + added).getBytes(UTF_8))
                .build();
    }

    private UnaryOperator<HttpRequest> aws() {
        for (String name : List.of(Auth.HEADER, "X-Amz-Date", "X-Amz-Security-Token", "X-Amz-Content-Sha256")) {
            draft.headers = draft.headers.without(name);
        }
        for (String key : List.of("Security-Token", "Date", "Algorithm", "Credential", "SignedHeaders", "Signature")) {
            draft.address.removeParameter("X-Amz-" + key);
        }
        boolean inQuery = auth.is("addAuthDataToQuery");
        if (!inQuery && draft.body.length > 0) {
            draft.setHeader("X-Amz-Content-Sha256", sha256(draft.body));
        }
        copy("accessKey");
        fields.text("secretKey", auth.secret("secretKey"))
                .text("sessionToken", auth.secret("sessionToken"))
                .text("region", auth.text("region", "us-east-1"))
                .text("service", auth.text("service", "execute-api"))
                .text("location", inQuery ? "query" : "header");
        return request -> sign("awsSigV4", request);
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private UnaryOperator<HttpRequest> hawk() {
        if (auth.text("authId").isEmpty() || auth.text("authKey").isEmpty()) {
            return unsigned("Hawk lacks its id or key");
        }
        draft.headers = draft.headers.without(Auth.HEADER);
        copy("app", "nonce", "timestamp");
        fields.text("id", auth.text("authId"))
                .text("key", auth.secret("authKey"))
                .text("algorithm", auth.text("algorithm", "sha256"))
                .text("ext", auth.text("extraData"))
                .text("dlg", auth.text("delegation"))
                .flag("includePayloadHash", auth.is("includePayloadHash") && draft.body.length > 0);
        return request -> sign("hawk", request);
    }

    private UnaryOperator<HttpRequest> jwt() {
        String algorithm = auth.text("algorithm", "HS256");
        String parameter = auth.text("queryParamKey", "token");
        boolean inQuery = auth.text("addTokenTo").equals("queryParam");
        if (inQuery) {
            draft.address.removeParameter(parameter);
        } else {
            draft.headers = draft.headers.without(Auth.HEADER);
        }
        // A workspace's token has 'typ' unless it is null; newman's has it only on request.
        String header = auth.text("header").isBlank() ? "{}" : auth.text("header");
        Node parsed = JsonFile.parse(header);
        boolean lacksType = parsed.type() == Node.Type.MAP && !parsed.get("typ").isPresent();
        fields.text("algorithm", algorithm)
                .text("secret", auth.secret(algorithm.startsWith("HS") ? "secret" : "privateKey"))
                .flag("secretBase64", auth.is("isSecretBase64Encoded") && algorithm.startsWith("HS"))
                .text("payload", auth.text("payload", "{}"))
                .text("header", lacksType ? Js.json(parsed.with("typ", Node.of(null))) : header)
                .text("prefix", auth.prefix())
                .text("queryParam", parameter)
                .text("location", inQuery ? "query" : "header");
        return request -> sign("jwt", request);
    }

    private UnaryOperator<HttpRequest> unsigned(String reason) {
        auth.warn(reason + ", so requests go unsigned, as in newman", "");
        return UnaryOperator.identity();
    }

    private void copy(String... keys) {
        for (String key : keys) {
            fields.optional(key, auth.text(key));
        }
    }

    private Fields finished(String type) {
        return Fields.verbatim(fields.text("type", type).build());
    }

    private HttpRequest sign(String type, HttpRequest request) {
        return scheme(type).authorize(new Signing(finished(type), request, draft.send));
    }

    private AuthScheme scheme(String type) {
        return draft.send.host().get(AuthScheme.class, type);
    }
}
