package dev.errand.transports.http;

import dev.errand.model.Fields;
import dev.errand.support.Percent;
import dev.errand.transport.Send;
import java.util.HashMap;
import java.util.Map;

/** Fills the {@code :name} segments of a URL's path. */
final class PathParams {
    private PathParams() {}

    static String fill(String url, Send send) {
        int start = Urls.authorityEnd(url);
        int end = Urls.indexOfAny(url, "?#", start);
        String path = url.substring(start, end);
        if (!path.contains("/:")) {
            return url;
        }
        Map<String, Fields> rows = new HashMap<>();
        for (Fields row : send.fields().rows("pathParams")) {
            rows.putIfAbsent(row.literal("key", ""), row);
        }
        String[] segments = path.split("/", -1);
        for (int i = 0; i < segments.length; i++) {
            if (segments[i].length() > 1 && segments[i].startsWith(":")) {
                Fields row = rows.get(segments[i].substring(1));
                if (row == null || row.literal("value", "").isEmpty()) {
                    send.unfilled(segments[i]);
                } else {
                    segments[i] = Percent.component(row.text("value"));
                }
            }
        }
        return url.substring(0, start) + String.join("/", segments) + url.substring(end);
    }
}
