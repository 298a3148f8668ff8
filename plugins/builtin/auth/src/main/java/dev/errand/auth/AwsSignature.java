package dev.errand.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.errand.http.AuthScheme;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.support.Percent;
import java.time.Clock;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** AWS Signature Version 4, in a header or as a presigned URL. */
final class AwsSignature implements AuthScheme {
    private static final String ALGORITHM = "AWS4-HMAC-SHA256";
    private static final String CONTENT_HASH = "X-Amz-Content-Sha256";
    private static final String UNSIGNED_PAYLOAD = "UNSIGNED-PAYLOAD";
    private static final String SESSION_TOKEN = "X-Amz-Security-Token";
    private static final int PRESIGNED_SECONDS = 3600;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** Headers that a proxy, or the sending itself, may change. */
    private static final Set<String> UNSIGNED = Set.of(
            "authorization",
            "connection",
            "content-length",
            "cookie",
            "expect",
            "keep-alive",
            "proxy-authorization",
            "te",
            "trailer",
            "transfer-encoding",
            "upgrade",
            "user-agent",
            "x-amzn-trace-id");

    /** The signing names that follow S3's rules for paths and payloads. */
    private static final Set<String> S3 = Set.of("s3", "s3-outposts", "s3-object-lambda", "s3express");

    /** Other services that refuse a request without its body's hash in a header. */
    private static final Set<String> WANT_CONTENT_HASH = Set.of("aoss", "glacier");

    /** Refuses a signed body, and wants to be told so. */
    private static final String LATTICE = "vpc-lattice-svcs";

    /** Checks a presigned URL without its session token. */
    private static final String IOT_GATEWAY = "iotdevicegateway";

    private final Clock clock;

    AwsSignature(Clock clock) {
        this.clock = clock;
    }

    /** Who signs, for what and when. */
    private record Signer(String accessKey, String secretKey, String region, String service, String time) {
        boolean isS3() {
            return S3.contains(service);
        }

        Signer at(String other) {
            return new Signer(accessKey, secretKey, region, service, other);
        }

        List<String> scope() {
            return List.of(time.substring(0, 8), region, service, "aws4_request");
        }

        String credential() {
            return accessKey + "/" + String.join("/", scope());
        }

        String sign(String canonicalRequest) {
            byte[] key = ("AWS4" + secretKey).getBytes(UTF_8);
            for (String part : scope()) {
                key = Hash.SHA256.hmac(key, part);
            }
            String text =
                    String.join("\n", ALGORITHM, time, String.join("/", scope()), Hash.SHA256.hex(canonicalRequest));
            return HexFormat.of().formatHex(Hash.SHA256.hmac(key, text));
        }
    }

    @Override
    public @Nullable HttpRequest redirected(Context context) {
        if (!parameter(context.request(), "X-Amz-Signature", "").isEmpty()) {
            // The server has presigned the new URL, and AWS refuses a request with two signatures.
            return context.request();
        }
        return Credentials.inQuery(context.fields()) ? null : authorize(context);
    }

    @Override
    public HttpRequest authorize(Context context) {
        Fields fields = context.fields();
        Signer signer = new Signer(
                needed(fields.text("accessKey"), "an access key"),
                needed(Credentials.secret(context, "secretKey"), "a secret key"),
                needed(fields.text("region"), "a region (such as us-east-1)"),
                needed(fields.text("service"), "a service name (such as s3 or execute-api)"),
                TIME.format(clock.instant()));
        String session = Credentials.secret(context, "sessionToken").strip();
        HttpRequest request = signer.isS3() ? withPlusEscaped(context.request()) : context.request();
        return Credentials.inQuery(fields)
                ? presign(context, request, signer, session)
                : signInHeader(context, request, signer, session);
    }

    private static HttpRequest signInHeader(Context context, HttpRequest request, Signer signer, String session) {
        Headers headers = request.headers().without("X-Amz-Date").plus("X-Amz-Date", signer.time());
        if (!session.isEmpty()) {
            headers = headers.without(SESSION_TOKEN).plus(SESSION_TOKEN, session);
        }
        boolean asked = context.fields().flag("includeBodyHash", false) && request.body().length > 0;
        if (asked || signer.isS3() || WANT_CONTENT_HASH.contains(signer.service())) {
            headers = headers.withDefault(CONTENT_HASH, Hash.SHA256.hex(request.body()));
        } else if (signer.service().equals(LATTICE)) {
            headers = headers.withDefault(CONTENT_HASH, UNSIGNED_PAYLOAD);
        }
        HttpRequest dated = request.toBuilder().headers(headers).build();
        String signature = Credentials.conceal(context, signer.sign(canonical(dated, signer)));
        return dated.withHeader(
                "Authorization",
                ALGORITHM + " Credential=" + signer.credential() + ", SignedHeaders=" + signedNames(dated)
                        + ", Signature=" + signature);
    }

    /** Each parameter goes out once. The URL's own lifetime holds, and so does its date unless an old signature came with it. */
    private static HttpRequest presign(Context context, HttpRequest given, Signer now, String session) {
        String date = parameter(given, "X-Amz-Signature", "").isEmpty()
                ? parameter(given, "X-Amz-Date", now.time())
                : now.time();
        if (!date.matches("\\d{8}T\\d{6}Z")) {
            throw new Failure("X-Amz-Date in the URL must be like 20260131T235959Z, or be left out.");
        }
        Signer signer = now.at(date);
        HttpRequest request = withoutSignature(given);
        List<Pair> added = new ArrayList<>(List.of(
                Pair.of("X-Amz-Algorithm", ALGORITHM),
                Pair.of("X-Amz-Credential", signer.credential()),
                Pair.of("X-Amz-Date", signer.time()),
                new Pair("X-Amz-Expires", parameter(given, "X-Amz-Expires", Integer.toString(PRESIGNED_SECONDS))),
                Pair.of("X-Amz-SignedHeaders", signedNames(request))));
        String token = Credentials.conceal(
                context, session.isEmpty() ? parameter(given, SESSION_TOKEN, "") : Percent.strict(session));
        String unsigned = "";
        if (!token.isEmpty() && signer.service().equals(IOT_GATEWAY)) {
            unsigned = "&" + SESSION_TOKEN + "=" + token;
        } else if (!token.isEmpty()) {
            added.add(new Pair(SESSION_TOKEN, token));
        }
        HttpRequest dated = Credentials.withSignedQuery(request, Pair.sorted(added));
        String signature = Credentials.conceal(context, signer.sign(canonical(dated, signer)));
        return Credentials.withSignedQuery(dated, "X-Amz-Signature=" + signature + unsigned);
    }

    /** A query parameter's value, encoded. */
    private static String parameter(HttpRequest request, String name, String otherwise) {
        return Pair.parse(request.url().query()).stream()
                .filter(pair ->
                        pair.name().equalsIgnoreCase(name) && !pair.value().isEmpty())
                .map(Pair::value)
                .findFirst()
                .orElse(otherwise);
    }

    private static HttpRequest withoutSignature(HttpRequest request) {
        HttpUrl url = request.url();
        String query = Stream.of(requireNonNullElse(url.query(), "").split("&", -1))
                .filter(pair -> !pair.matches(
                        "(?i)X-Amz-(Algorithm|Credential|Date|Expires|Security-Token|Signature|SignedHeaders)(=.*)?"))
                .collect(Collectors.joining("&"));
        return request.toBuilder()
                .url(new HttpUrl(url.scheme(), url.host(), url.port(), url.path(), query))
                .headers(request.headers().without("X-Amz-Date"))
                .build();
    }

    private static String canonical(HttpRequest request, Signer signer) {
        StringBuilder headers = new StringBuilder();
        signedHeaders(request)
                .forEach((name, value) ->
                        headers.append(name).append(':').append(value).append('\n'));
        String payload = request.headers().first(CONTENT_HASH);
        if (payload == null) {
            payload = signer.isS3() || signer.service().equals(LATTICE)
                    ? parameter(request, CONTENT_HASH, UNSIGNED_PAYLOAD)
                    : Hash.SHA256.hex(request.body());
        }
        String path = request.url().path();
        // S3 signs an object's key as it is. Other services sign the path as sent, so its escapes are escaped again.
        String encoded = signer.isS3() ? Pair.normal(path) : Percent.strict(normalized(path));
        return String.join(
                "\n",
                request.method(),
                encoded.replace("%2F", "/"),
                Pair.sorted(Pair.parse(request.url().query())),
                headers,
                signedNames(request),
                payload.strip());
    }

    /** Without empty and dot segments. */
    private static String normalized(String path) {
        Deque<String> segments = new ArrayDeque<>();
        for (String segment : path.split("/", -1)) {
            if (segment.equals("..")) {
                segments.pollLast();
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                segments.add(segment);
            }
        }
        return "/" + String.join("/", segments) + (path.endsWith("/") && !segments.isEmpty() ? "/" : "");
    }

    private static Map<String, String> signedHeaders(HttpRequest request) {
        Map<String, String> signed = new TreeMap<>();
        for (Header header : request.headers().all()) {
            String value = header.value().strip().replaceAll("[ \t]+", " ");
            signed.merge(header.name().toLowerCase(Locale.ROOT), value, (first, next) -> first + "," + next);
        }
        signed.keySet().removeAll(UNSIGNED);
        signed.put("host", Credentials.authority(request));
        return signed;
    }

    private static String signedNames(HttpRequest request) {
        return String.join(";", signedHeaders(request).keySet());
    }

    /** Servers that speak S3 disagree on whether a plus in a path is a space; escaped, it is a plus to all of them. */
    private static HttpRequest withPlusEscaped(HttpRequest request) {
        HttpUrl url = request.url();
        String path = url.path().replace("+", "%2B");
        return request.toBuilder()
                .url(new HttpUrl(url.scheme(), url.host(), url.port(), path, url.query()))
                .build();
    }

    private static String needed(String value, String what) {
        return Credentials.required(value, "AWS Signature needs " + what + ".").strip();
    }
}
