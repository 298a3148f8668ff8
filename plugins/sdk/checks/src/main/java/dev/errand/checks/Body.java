package dev.errand.checks;

import dev.errand.model.Failure;
import dev.errand.support.Json;
import dev.errand.transport.Event;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One response's body, decoded and parsed once however many checks read it. */
final class Body {
    private final Response response;
    private final boolean isEventStream;
    private @Nullable String text;
    private @Nullable Object json;
    private @Nullable XmlDocument xml;

    private Body(Send send, Response response) {
        this.response = response;
        isEventStream = send.request().kind().equals("sse");
        send.reading(response);
    }

    static Body of(Send send, Response response) {
        return send.lifetime().get(Body.class, () -> new Body(send, response));
    }

    String text() {
        if (text == null) {
            text = response.text();
        }
        return text;
    }

    Object json() {
        if (json == null) {
            json = readJson();
        }
        if (json instanceof Failure failure) {
            throw failure;
        }
        return json;
    }

    private Object readJson() {
        List<Event> events = response.events();
        // An answer that is no stream, such as a refusal, has a body and no events.
        if (isEventStream && events != null && (!events.isEmpty() || response.body().length == 0)) {
            return asJson(events);
        }
        try {
            return Json.parse(text());
        } catch (Failure failure) {
            return new Failure("The body can't be read as JSON: " + failure.getMessage(), failure);
        }
    }

    private static List<Object> asJson(List<Event> events) {
        List<Object> items = new ArrayList<>();
        for (Event event : events) {
            Map<String, Object> item = new LinkedHashMap<>();
            item.put("event", event.name());
            item.put("data", Values.parsedOrText(event.data()));
            item.put("id", event.id() == null ? Json.NULL : event.id());
            items.add(item);
        }
        return items;
    }

    XmlDocument xml() {
        if (xml == null) {
            xml = new XmlDocument(response);
        }
        return xml;
    }
}
