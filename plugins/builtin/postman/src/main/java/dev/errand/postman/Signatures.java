package dev.errand.postman;

import dev.errand.model.Node;
import dev.errand.support.JsonFile;
import dev.errand.support.Percent;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The parameters and defaults of the auth types that sign, as the fields of their schemes. */
record Signatures(Draft draft, AuthParameters saved, Shape fields) {
    /** Clears the draft of what the signature replaces. False when the request goes unsigned. */
    boolean fill(String type) {
        return switch (type) {
            case "oauth1" -> oauth1();
            case "awsv4" -> aws();
            case "hawk" -> hawk();
            case "edgegrid" -> edgeGrid();
            case "asap" -> asap();
            default -> jwt();
        };
    }

    private boolean oauth1() {
        String method = saved.text("signatureMethod", "HMAC-SHA1");
        if (anyEmpty("consumerKey", method.startsWith("RSA") ? "privateKey" : "consumerSecret")) {
            return saved.lacks("OAuth 1.0 lacks its consumer key or secret");
        }
        for (String key :
                List.of("consumer_key", "token", "signature_method", "timestamp", "nonce", "version", "signature")) {
            draft.address.removeParameter("oauth_" + key);
        }
        if (!draft.behavior.is("disableUrlEncoding")) {
            // The server must find in the query the very bytes that were signed.
            draft.address.mapParameters(Signatures::strictPair);
        }
        saved.copyTo(fields, "consumerKey", "consumerSecret", "token", "tokenSecret", "privateKey");
        saved.copyTo(fields, "callback", "verifier", "nonce", "timestamp", "realm");
        boolean inHeader = saved.is("addParamsToHeader");
        boolean hasForm = (draft.method.equals("POST") || draft.method.equals("PUT"))
                && draft.send.fields().get("body").literal("type", "").equals("formUrlencoded");
        fields.text("signatureMethod", method)
                .flag("includeVersion", saved.is("version"))
                .flag("includeBodyHash", saved.is("includeBodyHash"))
                .text("location", inHeader ? "header" : "query")
                .flag("inForm", hasForm && !inHeader);
        return true;
    }

    private static String strictPair(String pair) {
        StringJoiner strict = new StringJoiner("=");
        for (String half : pair.split("=", 2)) {
            strict.add(Percent.strict(Percent.decode(half.replace('+', ' '))));
        }
        return strict.toString();
    }

    private boolean aws() {
        for (String key : List.of("Date", "Security-Token", "Content-Sha256")) {
            draft.headers = draft.headers.without("X-Amz-" + key);
        }
        for (String key : List.of("Security-Token", "Date", "Algorithm", "Credential", "SignedHeaders", "Signature")) {
            draft.address.removeParameter("X-Amz-" + key);
        }
        saved.copyTo(fields, "accessKey", "secretKey", "sessionToken");
        fields.text("region", saved.text("region", "us-east-1"))
                .text("service", saved.text("service", "execute-api"))
                .text("location", saved.is("addAuthDataToQuery") ? "query" : "header")
                .flag("includeBodyHash", true);
        return true;
    }

    private boolean hawk() {
        if (anyEmpty("authId", "authKey")) {
            return saved.lacks("Hawk lacks its id or key");
        }
        saved.copyTo(fields, "app", "nonce", "timestamp", "algorithm");
        fields.text("id", saved.text("authId"))
                .text("key", saved.text("authKey"))
                .text("ext", saved.text("extraData"))
                .text("dlg", saved.text("delegation"))
                .flag("includePayloadHash", saved.is("includePayloadHash") && draft.body.length > 0);
        return true;
    }

    private boolean edgeGrid() {
        if (anyEmpty("accessToken", "clientToken", "clientSecret")) {
            return saved.lacks("EdgeGrid lacks a token or its secret");
        }
        saved.copyTo(fields, "accessToken", "clientToken", "clientSecret", "nonce", "timestamp");
        fields.text("headersToSign", draft.send.expand(Js.orEmpty(saved.node.get("headersToSign"))))
                .text("maxBody", saved.text("maxBodySize"))
                .text("signedHost", new Address(saved.text("baseURL")).authority());
        return true;
    }

    /** In newman the claims beat the other parameters, and a token may live for any time. */
    private boolean asap() {
        String typed = saved.text("claims", "{}");
        Node claims = JsonFile.parse(typed.isBlank() ? "{}" : typed);
        UnaryOperator<String> either = key -> Js.truthy(claims.get(key)) ? Js.string(claims.get(key)) : saved.text(key);
        Node audience = saved.node.get("aud").type() == Node.Type.LIST
                ? JsonFile.parse(saved.text("aud"))
                : Node.of(saved.text("aud"));
        Matcher seconds = Pattern.compile("\\s*(\\d{1,12})").matcher(saved.text("exp"));
        long lifetime = seconds.lookingAt() ? Long.parseLong(seconds.group(1)) : 0;
        Shape all = new Shape(claims).node("aud", audience);
        if (lifetime > 0) {
            long now = draft.send.host().clock().instant().getEpochSecond();
            all.node("iat", Node.of(now)).node("exp", Node.of(now + lifetime));
        }
        claims.entries().forEach(all::node);
        saved.copyTo(fields, "privateKey");
        fields.text("algorithm", saved.text("alg"))
                .text("keyId", either.apply("kid"))
                .text("issuer", either.apply("iss"))
                .text("subject", saved.text("sub", either.apply("iss")))
                .text("audience", either.apply("aud"))
                .text("claims", claims.type() == Node.Type.MAP ? Js.json(all.build()) : typed)
                .flag("preferClaims", true);
        return true;
    }

    private boolean jwt() {
        String algorithm = saved.text("algorithm", "HS256");
        String parameter = saved.text("queryParamKey", "token");
        boolean inQuery = saved.text("addTokenTo").equals("queryParam");
        if (inQuery) {
            draft.address.removeParameter(parameter);
        }
        // A workspace's token has 'typ' unless it is null; newman's has it only on request.
        String header = saved.text("header").isBlank() ? "{}" : saved.text("header");
        Node parsed = JsonFile.parse(header);
        boolean lacksType = parsed.type() == Node.Type.MAP && !parsed.get("typ").isPresent();
        fields.text("algorithm", algorithm)
                .text("secret", saved.text(algorithm.startsWith("HS") ? "secret" : "privateKey"))
                .flag("secretBase64", saved.is("isSecretBase64Encoded"))
                .text("payload", saved.text("payload"))
                .text("header", lacksType ? Js.json(parsed.with("typ", Node.of(null))) : header)
                .text("prefix", saved.prefix())
                .text("queryParam", parameter)
                .text("location", inQuery ? "query" : "header");
        return true;
    }

    private boolean anyEmpty(String... keys) {
        return Stream.of(keys).anyMatch(key -> saved.text(key).isEmpty());
    }
}
