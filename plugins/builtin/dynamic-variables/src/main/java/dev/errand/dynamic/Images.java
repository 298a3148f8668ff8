package dev.errand.dynamic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Addresses of placeholder images, whose arguments are a width and a height. Nothing is fetched. */
final class Images {
    static final int MAX_SIDE = 10_000;

    private static final String SUFFIX = "image";
    private static final List<String> TOPICS = List.of(
            "abstract animals business cats city fashion food nature nightlife people sports transport".split(" "));

    private Images() {}

    static @Nullable String value(String name, Call call) {
        String topic = name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : "";
        if (TOPICS.contains(topic)) {
            return sized("part.topicimage", call).replace("<topic>", topic);
        }
        return switch (name) {
            case "imageurl" -> sized("part.anyimage", call);
            case "imagedatauri" ->
                "data:image/svg+xml;charset=UTF-8,"
                        + URLEncoder.encode(sized("part.svg", call), UTF_8).replace("+", "%20");
            default -> null;
        };
    }

    private static String sized(String pattern, Call call) {
        return Objects.requireNonNull(Patterns.expand(pattern, call))
                .replace("<width>", Integer.toString(call.count(640, MAX_SIDE)))
                .replace("<height>", Integer.toString(call.count(480, MAX_SIDE)));
    }
}
