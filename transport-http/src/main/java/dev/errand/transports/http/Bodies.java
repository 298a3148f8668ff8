package dev.errand.transports.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.http.BodyEncoder;
import dev.errand.http.HttpRequest;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.support.Percent;
import dev.errand.transport.Send;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** The body types that need no class of their own. */
final class Bodies {
    private Bodies() {}

    /** The request with the body that the send describes. */
    static HttpRequest add(HttpRequest request, Send send) {
        if (!send.fields().has("body")) {
            return request;
        }
        Fields body = send.fields().get("body");
        try {
            return Ports.named(send.host(), BodyEncoder.class, "body", body).encode(request, body, send);
        } catch (Failure failure) {
            throw failure.at(body.node().keyPosition());
        }
    }

    static HttpRequest json(HttpRequest request, Fields body, Send send) {
        return with(request, "application/json", body.text("text").getBytes(UTF_8));
    }

    static HttpRequest xml(HttpRequest request, Fields body, Send send) {
        return with(request, "application/xml", body.text("text").getBytes(UTF_8));
    }

    static HttpRequest text(HttpRequest request, Fields body, Send send) {
        byte[] content = body.text("text").getBytes(UTF_8);
        // How pm.sendRequest says that a raw body has no media type.
        if (body.flag("untyped", false)) {
            return request.toBuilder().body(content).build();
        }
        String type = body.literal("contentType", "").strip();
        return with(request, type.isEmpty() ? "text/plain" : type, content);
    }

    static HttpRequest form(HttpRequest request, Fields body, Send send) {
        StringJoiner form = new StringJoiner("&");
        UnaryOperator<String> encode = body.flag("strictEncoding", false) ? Percent::strict : Percent::form;
        for (Fields row : rows(body, "form")) {
            form.add(encode.apply(row.text("key")) + "=" + encode.apply(row.text("value")));
        }
        return with(
                request, "application/x-www-form-urlencoded", form.toString().getBytes(UTF_8));
    }

    static HttpRequest binary(HttpRequest request, Fields body, Send send) {
        if (body.has("content")) {
            return request.toBuilder().body(inline(body)).build();
        }
        BodyFile file = new BodyFile(body, "file", send);
        return with(request, body.has("fileType") ? body.text("fileType") : file.mediaType(), file.read());
    }

    static List<Fields> rows(Fields body, String key) {
        return body.flag("allRows", false) ? body.list(key) : body.rows(key);
    }

    static byte[] inline(Fields owner) {
        try {
            return Base64.getMimeDecoder()
                    .decode(owner.text("content").replace('-', '+').replace('_', '/'));
        } catch (IllegalArgumentException e) {
            throw new Failure("The 'content' of a body file is not Base64", e);
        }
    }

    static HttpRequest with(HttpRequest request, String type, byte[] content) {
        return request.toBuilder()
                .headers(request.headers().withDefault("Content-Type", type))
                .body(content)
                .build();
    }
}
