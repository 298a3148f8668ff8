package dev.errand.requestchecks;

import dev.errand.checks.Reading;
import dev.errand.load.KeyRule;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.plan.Inspection;
import dev.errand.plugin.FileKey;
import dev.errand.plugin.Host;
import dev.errand.script.ScriptPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** The lists under one key in a suite's files, each read once. They are nothing while a plugin has the key. */
final class Rows<T> implements KeyRule {
    private record Read<T>(List<T> rows, Reading reading) {}

    private final Host host;
    private final String key;
    private final boolean isOurs;
    private final BiFunction<Reading, Node, List<T>> reader;
    private final Map<Node, Read<T>> lists = new ConcurrentHashMap<>();

    @SuppressWarnings("ReferenceEquality") // The first call of a record's equals is slow, and this is at start-up.
    Rows(Host host, FileKey key, BiFunction<Reading, Node, List<T>> reader) {
        this.host = host;
        this.key = key.path();
        this.reader = reader;
        isOurs = host.keys().stream().anyMatch(known -> known == key);
    }

    @Override
    public List<Problem> problems(Node list) {
        return isOurs ? read(list).reading().errors() : List.of();
    }

    /** Those that the request inherits, from the outside in, and its own. */
    List<T> of(Request request) {
        List<T> rows = new ArrayList<>();
        for (Level level : request.parents()) {
            add(level.fields().get(key), rows);
        }
        add(request.fields().get(key), rows);
        return rows;
    }

    private void add(Node list, List<T> rows) {
        if (isOurs && list.isPresent()) {
            // A loader need not have asked for the problems.
            Read<T> read = read(list);
            if (!read.reading().errors().isEmpty()) {
                throw new Failure(read.reading().errors().get(0));
            }
            rows.addAll(read.rows());
        }
    }

    private Read<T> read(Node list) {
        return lists.computeIfAbsent(list, unread -> {
            Reading reading = Reading.strict();
            List<T> rows = reader.apply(reading, unread);
            if (!reading.expressions().isEmpty()) {
                host.prepareScripts();
            }
            return new Read<>(rows, reading);
        });
    }

    /** Looks at what loading leaves alone, in every list that was loaded. */
    void inspect(Inspection.Context context) {
        for (Read<T> read : lists.values()) {
            read.reading().expressions().forEach(script -> context.compile(script, ScriptPhase.EXPRESSION));
            read.reading().brokenSchemas(context.suite().root()).forEach(context::report);
        }
    }
}
