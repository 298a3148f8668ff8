package dev.errand.auth;

import dev.errand.plugin.FileKey;
import dev.errand.plugin.Registry;
import java.util.List;

/** The keys of the {@code auth} map. Schemes share keys, so a description names the schemes that read it. */
final class AuthKeys {
    static final List<String> LOCATIONS = List.of("header", "query");
    static final List<String> GRANT_TYPES = List.of("clientCredentials", "password", "authorizationCode", "implicit");
    static final List<String> CLIENT_AUTHS = List.of("basicHeader", "body");
    static final List<String> SIGNATURE_METHODS =
            List.of("HMAC-SHA1", "HMAC-SHA256", "HMAC-SHA512", "RSA-SHA1", "RSA-SHA256", "RSA-SHA512", "PLAINTEXT");
    static final List<String> JWT_ALGORITHMS = List.of(
            "HS256", "HS384", "HS512", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512");
    static final List<String> HAWK_ALGORITHMS = List.of("sha256", "sha1");

    private final Registry registry;

    private AuthKeys(Registry registry) {
        this.registry = registry;
    }

    static void declare(Registry registry) {
        AuthKeys keys = new AuthKeys(registry);
        keys.shared();
        keys.oauth2();
        keys.signatures();
        keys.vendors();
    }

    private void shared() {
        text("username", "The user name (basic, digest, ntlm, and the password grant of oauth2).");
        text("password", "The password (basic, digest, ntlm, and the password grant of oauth2).");
        text("token", "The token (bearer, oauth1).");
        text("prefix", "The word before the token (bearer, jwt). Default: Bearer.");
        text("key", "The header or parameter name (apiKey), or the secret key (hawk).");
        text("value", "The API key (apiKey).");
        choice("location", "Where the credential goes (apiKey, oauth1, awsSigV4, jwt). Default: header.", LOCATIONS);
        choice("algorithm", "The signing algorithm. Default: HS256 (jwt), RS256 (asap).", JWT_ALGORITHMS);
        choice("algorithm", "The signing algorithm. Default: sha256 (hawk).", HAWK_ALGORITHMS);
        text("nonce", "A fixed nonce in place of a random one (oauth1, hawk, akamaiEdgeGrid).");
        text("timestamp", "A fixed time, in seconds since 1970, in place of the clock's (oauth1, hawk).");
    }

    private void oauth2() {
        choice("grantType", "How the token is obtained (oauth2). Default: clientCredentials.", GRANT_TYPES);
        text("tokenUrl", "The token endpoint (oauth2).");
        text("clientId", "The client's id (oauth2).");
        text("clientSecret", "The client's secret (oauth2, akamaiEdgeGrid).");
        text("scope", "The scopes to ask for, separated by spaces (oauth2).");
        text("audience", "The API that the token is for (oauth2), or several with commas between (asap).");
        choice("clientAuth", "How the client's id and secret are sent (oauth2). Default: basicHeader.", CLIENT_AUTHS);
        text("headerPrefix", "The word before the token (oauth2). Default: Bearer.");
        text("authUrl", "For signing in with a browser (oauth2); not used in a run.");
        text("redirectUri", "For signing in with a browser (oauth2); not used in a run.");
        flag("pkce", "For signing in with a browser (oauth2); not used in a run.");
    }

    private void signatures() {
        text("consumerKey", "The consumer key (oauth1).");
        text("consumerSecret", "The consumer secret (oauth1).");
        text("tokenSecret", "The token's secret (oauth1).");
        choice("signatureMethod", "How the request is signed (oauth1). Default: HMAC-SHA1.", SIGNATURE_METHODS);
        text("privateKey", "The PEM key for the RSA methods (oauth1), or for the token (asap).");
        text("callback", "The oauth_callback parameter (oauth1).");
        text("verifier", "The oauth_verifier parameter (oauth1).");
        text("realm", "The realm of the Authorization header (oauth1).");
        flag("includeVersion", "Whether oauth_version is sent (oauth1). Default: true.");
        flag("includeBodyHash", "Whether a body that is not a form is signed too (oauth1).");
        text("accessKey", "The access key id (awsSigV4).");
        text("secretKey", "The secret access key (awsSigV4).");
        text("sessionToken", "The session token of temporary credentials (awsSigV4).");
        text("region", "The region, such as us-east-1 (awsSigV4).");
        text("service", "The service, such as s3 or execute-api (awsSigV4).");
        text("secret", "The shared secret, or the PEM private key (jwt).");
        flag("secretBase64", "Whether the shared secret is written in Base64 (jwt).");
        text("payload", "The claims, as a JSON object in a string (jwt).");
        text("header", "Further header fields, as a JSON object in a string (jwt).");
        text("queryParam", "The parameter that carries the token in the query (jwt). Default: token.");
        text("id", "The key's id (hawk).");
        text("ext", "Application data that is signed with the request (hawk).");
        text("app", "The application id (hawk).");
        text("dlg", "The id of the application that delegated access (hawk).");
        flag("includePayloadHash", "Whether the body is signed too (hawk).");
    }

    private void vendors() {
        text("domain", "The user's domain, unless the user name has it (ntlm).");
        text("workstation", "The name of this computer (ntlm).");
        text("clientToken", "The client token (akamaiEdgeGrid).");
        text("accessToken", "The access token (akamaiEdgeGrid).");
        text("headersToSign", "Header names, separated by commas (akamaiEdgeGrid).");
        text("maxBody", "How many bytes of a POST's body are signed (akamaiEdgeGrid). Default: 131072.");
        text("issuer", "The service that calls (asap).");
        text("keyId", "The id of the private key (asap).");
        text("subject", "On whose behalf the call is made (asap).");
        text("expiresIn", "The token's lifetime, from 1 to 3600 seconds (asap). Default: 3600.");
        text("claims", "Further claims, as a JSON object in a string (asap).");
    }

    private void text(String name, String description) {
        choice(name, description, List.of());
    }

    private void choice(String name, String description, List<String> choices) {
        registry.key(new FileKey(FileKey.Place.EVERY_LEVEL, "auth." + name, FileKey.Type.TEXT, description, choices));
    }

    private void flag(String name, String description) {
        registry.key(FileKey.of(FileKey.Place.EVERY_LEVEL, "auth." + name, FileKey.Type.FLAG, description));
    }
}
