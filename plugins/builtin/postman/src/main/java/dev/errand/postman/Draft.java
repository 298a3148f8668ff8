package dev.errand.postman;

import dev.errand.http.Http;
import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Header;
import dev.errand.model.Headers;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.report.ConsoleLine;
import dev.errand.transport.Send;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A request while it is being put together, with its variables substituted. */
final class Draft {
    final Send send;
    final Behavior behavior;
    final String method;
    final Address address;
    Headers headers;
    byte[] body = new byte[0];

    Draft(Send send) {
        this.send = send;
        behavior = new Behavior(send.levels());
        String typed = send.fields().text("method").toUpperCase(Locale.ROOT);
        method = typed.isEmpty() ? "GET" : typed;
        address = Address.of(send);
        headers = savedHeaders(send.fields());
    }

    /** Rows that are spelled alike are all sent. Of two spellings of one name, only the later one is. */
    private static Headers savedHeaders(Fields fields) {
        Map<String, List<Header>> bySpelling = new LinkedHashMap<>();
        for (Fields row : fields.rows("headers")) {
            String name = row.text("key");
            if (!name.isEmpty()) {
                bySpelling.computeIfAbsent(name, key -> new ArrayList<>()).add(new Header(name, row.text("value")));
            }
        }
        Map<String, List<Header>> byName = new LinkedHashMap<>();
        bySpelling.forEach((name, lines) -> byName.put(name.toLowerCase(Locale.ROOT), lines));
        List<Header> all = new ArrayList<>();
        byName.values().forEach(all::addAll);
        return new Headers(all);
    }

    /** Whether {@code pm.sendRequest} made it. */
    boolean isFromScript() {
        return send.request().parents().get(0).fields().type() == Node.Type.MISSING;
    }

    /** Once on stderr, and in the console of each result that it concerns. */
    void warn(Problem problem) {
        send.host().warn(problem);
        send.log(ConsoleLine.warn(problem.message()));
    }

    HttpUrl url(Http http) {
        return address.toWire(http, !behavior.is("disableUrlEncoding"));
    }

    /** Exports are full of paths on their authors' machines, and newman sends such requests without the file. */
    boolean hasFile(String path) {
        try {
            return Files.isRegularFile(send.root().resolve(path));
        } catch (InvalidPathException e) {
            throw new Failure("'" + path + "' is not a valid path", e);
        }
    }
}
