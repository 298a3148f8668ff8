package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.support.Percent;

/** What a token is asked for with. Requests with equal grants share a token. */
record Grant(
        boolean byPassword,
        String tokenUrl,
        String clientId,
        String clientSecret,
        boolean clientInBody,
        String username,
        String password,
        String scope,
        String audience) {

    static Grant of(AuthScheme.Context context) {
        Fields fields = context.fields();
        String type = Credentials.choice(fields, "grantType", AuthKeys.GRANT_TYPES);
        boolean byPassword = type.equals("password");
        if (!byPassword && !type.equals("clientCredentials")) {
            throw new Failure("No valid OAuth 2.0 token. The " + type + " grant needs a browser: "
                    + "use the clientCredentials or password grant, or bearer auth with a token given by --secret.");
        }
        return new Grant(
                byPassword,
                Credentials.required(fields.text("tokenUrl").strip(), "OAuth 2.0 token URL is empty"),
                fields.text("clientId"),
                Credentials.secret(context, "clientSecret"),
                Credentials.choice(fields, "clientAuth", AuthKeys.CLIENT_AUTHS).equals("body"),
                byPassword ? fields.text("username") : "",
                byPassword ? Credentials.secret(context, "password") : "",
                fields.text("scope").strip(),
                fields.text("audience").strip());
    }

    /** The form that asks for a new token. */
    String form() {
        String who = byPassword
                ? "grant_type=password&username=" + Percent.form(username) + "&password=" + Percent.form(password)
                : "grant_type=client_credentials";
        return who + optional("scope", scope) + optional("audience", audience) + client();
    }

    String refreshForm(String refreshToken) {
        return "grant_type=refresh_token&refresh_token=" + Percent.form(refreshToken) + client();
    }

    /** RFC 6749 section 2.3.1: both parts are form-encoded first. Empty when there is no client to name in a header. */
    String basicToken() {
        return clientInBody || (clientId.isBlank() && clientSecret.isBlank())
                ? ""
                : Basic.encode(Percent.form(clientId), Percent.form(clientSecret));
    }

    private String client() {
        return clientInBody ? optional("client_id", clientId) + optional("client_secret", clientSecret) : "";
    }

    private static String optional(String name, String value) {
        return value.isEmpty() ? "" : "&" + name + "=" + Percent.form(value);
    }

    @Override
    public String toString() {
        return "Grant for " + clientId;
    }
}
