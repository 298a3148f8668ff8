package dev.errand.auth;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Headers;
import dev.errand.report.ConsoleLine;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import javax.security.sasl.RealmCallback;
import javax.security.sasl.Sasl;
import javax.security.sasl.SaslClient;
import javax.security.sasl.SaslException;
import org.jspecify.annotations.Nullable;

/** NTLMv2, whose messages the JDK writes. They belong to one HTTP/1.1 connection, which the engine keeps between them. */
final class Ntlm implements AuthScheme {
    private static final String SETTING = "com.sun.security.sasl.ntlm.";
    private static final Pattern OFFER = Pattern.compile("(?i)(?:^|,)\\s*NTLM(?: +([A-Za-z0-9+/]+=*))?\\s*(?:,|$)");

    @Override
    public HttpRequest authorize(Context context) {
        if (context.request().version().equals("http2")) {
            throw new Failure("NTLM needs HTTP/1.1: choose HTTP/1.1 or Auto in the request's settings");
        }
        Credentials.required(context.fields().text("username"), "NTLM needs a user name.");
        HttpRequest request = waits(context) ? context.request() : message(context, null);
        return request.toBuilder().version("http1").build();
    }

    @Override
    public HttpRequest redirected(Context context) {
        return authorize(context);
    }

    @Override
    public @Nullable HttpRequest answer(Context context, Headers challenge) {
        if (waits(context) && offer(challenge) != null) {
            return message(context, null);
        }
        HttpRequest answer = answerAgain(context, challenge);
        if (answer == null) {
            context.send().log(ConsoleLine.warn("NTLM auth: the 401 has no NTLM challenge"));
        }
        return answer;
    }

    /** A server that refuses the password offers NTLM without a challenge, and that is not taken up. */
    @Override
    public @Nullable HttpRequest answerAgain(Context context, Headers challenge) {
        String offer = offer(challenge);
        return offer == null || offer.isEmpty() ? null : message(context, offer);
    }

    private static boolean waits(Context context) {
        return context.fields().flag("waitForOffer", false);
    }

    /** The server's challenge; empty for a bare offer, and null for none. */
    private static @Nullable String offer(Headers headers) {
        Matcher offer = OFFER.matcher(String.join(",", headers.values("WWW-Authenticate")));
        return offer.find() ? requireNonNullElse(offer.group(1), "") : null;
    }

    /** The request with the answer to the challenge, or without one, with the opening message. */
    private static HttpRequest message(Context context, @Nullable String challenge) {
        try {
            SaslClient client = client(context);
            byte[] message = client.evaluateChallenge(new byte[0]);
            if (challenge != null) {
                message = client.evaluateChallenge(Base64.getDecoder().decode(challenge));
            }
            return Credentials.withToken(context, "NTLM", Base64.getEncoder().encodeToString(message));
        } catch (SaslException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new Failure("The server's NTLM challenge is malformed", e);
        }
    }

    private static SaslClient client(Context context) throws SaslException {
        Fields fields = context.fields();
        String typed = fields.text("username");
        int slash = typed.indexOf('\\');
        // A name with an at sign is a principal name, which Windows takes whole, with no domain.
        String user = typed.substring(slash + 1);
        String given = fields.text("domain");
        String domain = given.isEmpty() && slash > 0 ? typed.substring(0, slash) : given;
        char[] password = Credentials.secret(context, "password").toCharArray();
        Map<String, String> settings =
                Map.of(SETTING + "version", "LMv2/NTLMv2", SETTING + "hostname", fields.text("workstation"));
        return Sasl.createSaslClient(new String[] {"NTLM"}, null, "http", "", settings, questions -> {
            for (Callback question : questions) {
                if (question instanceof NameCallback name) {
                    name.setName(user);
                } else if (question instanceof PasswordCallback secret) {
                    secret.setPassword(password);
                } else if (question instanceof RealmCallback realm) {
                    realm.setText(domain);
                }
            }
        });
    }
}
