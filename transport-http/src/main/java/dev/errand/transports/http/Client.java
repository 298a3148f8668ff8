package dev.errand.transports.http;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.CookieJar;
import dev.errand.http.Hop;
import dev.errand.http.Http;
import dev.errand.http.HttpEngine;
import dev.errand.http.HttpRequest;
import dev.errand.http.HttpResponse;
import dev.errand.http.HttpUrl;
import dev.errand.http.MessageChannel;
import dev.errand.http.Network;
import dev.errand.model.Failure;
import dev.errand.model.Headers;
import dev.errand.plan.RunListener;
import dev.errand.plugin.Host;
import dev.errand.transport.Deadline;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import java.io.InputStream;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The HTTP port. */
final class Client implements Http {
    private static final String ALL_CODINGS = "gzip, deflate, br, zstd";

    /** The brotli decoder waits for whole blocks, which would hold back the events of a stream. */
    private static final String STREAM_CODINGS = "gzip, deflate";

    private final Host host;
    private final Headers usualHeaders;
    private volatile @Nullable HttpEngine engine;

    Client(Host host) {
        this.host = host;
        usualHeaders =
                Headers.NONE.plus("User-Agent", "errand/" + host.version()).plus("Accept", "*/*");
    }

    @Override
    public void prepare() {
        engine();
    }

    /** HTTP/3 shares no connection with the other versions, so it has an engine of its own. */
    private HttpEngine engineFor(HttpRequest request) {
        HttpEngine found = request.version().equals("http3") ? host.find(HttpEngine.class, "http3") : engine();
        if (found == null) {
            throw new Failure(
                    "HTTP/3 is not supported without --plugin http3. Add that, or set settings.httpVersion to auto, http1 or http2.");
        }
        return found;
    }

    private HttpEngine engine() {
        HttpEngine started = engine;
        if (started == null) {
            host.get(Network.class); // Making it checks the options, whichever engine is in use.
            Jar unused = newJar(); // So is a broken file found before the first request.
            started = host.get(HttpEngine.class);
            engine = started;
        }
        return started;
    }

    @Override
    public HttpUrl parse(String url) {
        return Urls.typed(url).url();
    }

    @Override
    public HttpRequest describe(Send send, String url) {
        prepare();
        return Description.of(send, url);
    }

    @Override
    public HttpRequest authorize(HttpRequest request, Send send) {
        HttpRequest authorized = new Credentials(request, send).authorize();
        return authorized.toBuilder()
                .headers(RequestHead.withLogin(authorized, send))
                .build();
    }

    @Override
    public Response exchange(HttpRequest request, Send send) {
        refuseWebSocketUrl(request);
        Journey journey = journey(request, send, ALL_CODINGS, engineFor(request)::send);
        HttpResponse response = journey.travel();
        try {
            Response whole = read(request, response, journey);
            journey.record().answered(whole);
            return whole;
        } catch (Failure failure) {
            journey.record().answeredWithHead();
            throw failure;
        }
    }

    private static Response read(HttpRequest request, HttpResponse response, Journey journey) {
        byte[] body = Codings.readAll(response.body());
        int downloaded = body.length;
        if (request.decompress() && response.headers().has("Content-Encoding")) {
            body = response.status() == 206
                    ? Codings.decodeRange(body, response.headers())
                    : Codings.decode(body, response.headers());
        }
        return Response.builder(response.status())
                .reason(response.reason())
                .headers(response.headers())
                .body(body)
                .downloadedBytes(downloaded)
                .duration(journey.elapsed())
                .build();
    }

    @Override
    public HttpResponse open(HttpRequest request, Send send) {
        refuseWebSocketUrl(request);
        return stream(request, send, journey(request, send, STREAM_CODINGS, engineFor(request)::send));
    }

    @Override
    public HttpResponse upgrade(HttpRequest request, Send send) {
        HttpRequest plain = request.toBuilder().decompress(false).build();
        HttpResponse response = stream(
                plain,
                send,
                journey(plain, send, "", engineFor(request)::upgrade).toWebSocket());
        MessageChannel channel = response.channel();
        if (channel != null) {
            send.lifetime().onEnd(() -> channel.close(1000));
        }
        return response;
    }

    @Override
    public CookieJar cookies(Send send) {
        return send.unit().get(Jar.class, this::newJar);
    }

    private Jar newJar() {
        return host.get(RunListener.class, CookieFiles.NAME) instanceof CookieFiles files
                ? files.newJar()
                : new Jar(host.clock());
    }

    private Journey journey(HttpRequest request, Send send, String codings, Function<Hop, HttpResponse> hop) {
        Headers automatic = request.automaticHeaders();
        if (automatic == null) {
            automatic = request.decompress() ? usualHeaders.plus("Accept-Encoding", codings) : usualHeaders;
        }
        long start = System.nanoTime();
        engineFor(request).prepare(request.url(), request.verifyTls());
        Deadline deadline = request.deadline().postponed(System.nanoTime() - start);
        HttpRequest ready = request.toBuilder()
                .automaticHeaders(automatic)
                .deadline(deadline)
                .build();
        return new Journey(ready, send, cookies(send), hop);
    }

    private static HttpResponse stream(HttpRequest request, Send send, Journey journey) {
        HttpResponse response = journey.travel();
        InputStream body = request.decompress()
                ? Codings.decoding(response.body(), response.headers(), journey.deadline())
                : response.body();
        send.lifetime().onEnd(body);
        return journey.record().watched(response.toBuilder().body(body).build());
    }

    private static void refuseWebSocketUrl(HttpRequest request) {
        String shown = requireNonNullElse(request.shownUrl(), "");
        if (shown.regionMatches(true, 0, "ws://", 0, 5) || shown.regionMatches(true, 0, "wss://", 0, 6)) {
            throw Urls.unsupported(shown.substring(0, shown.indexOf(':')).toLowerCase(Locale.ROOT));
        }
    }
}
