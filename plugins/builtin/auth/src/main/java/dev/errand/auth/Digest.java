package dev.errand.auth;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.model.Headers;
import dev.errand.report.ConsoleLine;
import dev.errand.support.Percent;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** RFC 7616, and the RFCs 2617 and 2069 before it: the first send has no credentials, and the 401 is answered. */
final class Digest implements AuthScheme {
    private static final List<String> STRONGEST_FIRST = List.of("SHA-512-256", "SHA-256", "MD5");

    private final NonceCounts counts = new NonceCounts();

    private final Supplier<String> nonces;

    Digest(Supplier<String> nonces) {
        this.nonces = nonces;
    }

    @Override
    public HttpRequest authorize(Context context) {
        // Read now, so that an undefined variable is reported even when no challenge comes.
        context.fields().text("username");
        Credentials.secret(context, "password");
        String known = context.fields().text("challenge");
        HttpRequest answered = known.isEmpty() ? null : answerStrongest(context, Challenge.parse(List.of(known)));
        return requireNonNullElse(answered, context.request());
    }

    /** An answer holds for one URI, so the new one starts without. */
    @Override
    public HttpRequest redirected(Context context) {
        return context.request();
    }

    @Override
    public @Nullable HttpRequest answer(Context context, Headers challenge) {
        return context.fields().flag("answerChallenges", true)
                ? answerStrongest(context, Challenge.parse(challenge.values("WWW-Authenticate")))
                : null;
    }

    /** Only {@code stale} says that the password was right, and the nonce too old. */
    @Override
    public @Nullable HttpRequest answerAgain(Context context, Headers challenge) {
        List<Challenge> offers = Challenge.parse(challenge.values("WWW-Authenticate"));
        boolean stale = offers.stream().anyMatch(offer -> offer.get("stale").equalsIgnoreCase("true"));
        return stale ? answerStrongest(context, offers) : null;
    }

    private @Nullable HttpRequest answerStrongest(Context context, List<Challenge> offers) {
        for (String strength : STRONGEST_FIRST) {
            for (Challenge offer : offers) {
                if (isAnswerable(offer) && algorithm(offer).replace("-SESS", "").equals(strength)) {
                    Hash hash = Hash.valueOf(strength.replace("SHA-", "SHA").replace('-', '_'));
                    return Credentials.withToken(context, "Digest", respond(context, offer, hash));
                }
            }
        }
        context.send().log(ConsoleLine.warn("Digest auth: the 401 has no Digest challenge that errand can answer"));
        return null;
    }

    private static boolean isAnswerable(Challenge offer) {
        return offer.scheme().equals("digest")
                && !offer.get("nonce").isEmpty()
                && (offer.get("qop").isBlank() || !protection(offer).isEmpty());
    }

    private static String algorithm(Challenge offer) {
        return offer.parameters().getOrDefault("algorithm", "MD5").toUpperCase(Locale.ROOT);
    }

    private static String protection(Challenge offer) {
        List<String> offered = List.of(offer.get("qop").toLowerCase(Locale.ROOT).split("[,\\s]+", -1));
        return offered.contains("auth") ? "auth" : offered.contains("auth-int") ? "auth-int" : "";
    }

    private String respond(Context context, Challenge offer, Hash hash) {
        HttpRequest request = context.request();
        String user = context.fields().text("username");
        String realm = offer.get("realm");
        String nonce = offer.get("nonce");
        String qop = protection(offer);
        String cnonce = nonces.get();
        String count = counts.next(request.url().origin(), nonce);
        String uri = request.url().target();
        boolean session = algorithm(offer).endsWith("-SESS");

        String secret = hash.hex(user + ":" + realm + ":" + Credentials.secret(context, "password"));
        if (session) {
            secret = hash.hex(secret + ":" + nonce + ":" + cnonce);
        }
        String content =
                hash.hex(request.method() + ":" + uri + (qop.equals("auth-int") ? ":" + hash.hex(request.body()) : ""));
        String fresh = qop.isEmpty() ? nonce : String.join(":", nonce, count, cnonce, qop);

        StringJoiner header = new StringJoiner(", ");
        header.add(identity(user, offer, hash));
        header.add("realm=" + Credentials.quoted(realm));
        header.add("nonce=" + Credentials.quoted(nonce));
        header.add("uri=" + Credentials.quoted(uri));
        if (offer.parameters().containsKey("algorithm")) {
            header.add("algorithm=" + offer.get("algorithm"));
        }
        if (!qop.isEmpty()) {
            header.add("qop=" + qop).add("nc=" + count);
        }
        if (!qop.isEmpty() || session) {
            header.add("cnonce=" + Credentials.quoted(cnonce));
        }
        header.add("response=" + Credentials.quoted(hash.hex(secret + ":" + fresh + ":" + content)));
        if (offer.parameters().containsKey("opaque")) {
            header.add("opaque=" + Credentials.quoted(offer.get("opaque")));
        }
        return header.toString();
    }

    private static String identity(String user, Challenge offer, Hash hash) {
        if (offer.get("userhash").equalsIgnoreCase("true")) {
            return "username=" + Credentials.quoted(hash.hex(user + ":" + offer.get("realm"))) + ", userhash=true";
        }
        boolean quotable = user.chars().allMatch(c -> c >= ' ' && c <= '~');
        return quotable ? "username=" + Credentials.quoted(user) : "username*=UTF-8''" + Percent.strict(user);
    }
}
