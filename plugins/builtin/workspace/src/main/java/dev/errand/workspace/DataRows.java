package dev.errand.workspace;

import static java.util.Objects.requireNonNullElse;

import dev.errand.load.DataLoader;
import dev.errand.load.Dialect;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Schedule;
import dev.errand.model.Value;
import dev.errand.plugin.Host;
import dev.errand.support.Json;
import dev.errand.support.JsonNumber;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The rows of a folder or a request: those under {@code data}, or those of its {@code dataFile}. */
final class DataRows implements Schedule.Rows {
    private static final String ROW_HINT = "write each row as '- name: value'";

    private final Node data;
    private final Node file;
    private final LoadContext workspace;

    private record DataFile(String typed, Path path, boolean thorough, Host host) implements LoadContext {}

    DataRows(Node data, Node file, LoadContext workspace) {
        this.data = data;
        this.file = file;
        this.workspace = workspace;
    }

    @Override
    public List<Map<String, Value>> read() {
        if (file.text().isBlank()) {
            return written();
        }
        if (data.isPresent()) {
            throw new Failure(new Problem(file.keyPosition(), "there are both data and dataFile", "keep one of them"));
        }
        Host host = workspace.host();
        Path path = at("", () -> host.fileInside(workspace.path(), "dataFile", file.text()));
        DataFile found = new DataFile(file.text(), path, workspace.thorough(), host);
        return at(
                "data file " + file.text() + ": ",
                () -> host.get(DataLoader.class).rows(found, Dialect.WORKSPACE));
    }

    private <T> T at(String prefix, Supplier<T> step) {
        try {
            return step.get();
        } catch (Failure failure) {
            throw new Failure(new Problem(file.position(), prefix + failure.getMessage()));
        }
    }

    private List<Map<String, Value>> written() {
        if (data.items().isEmpty()) {
            String message = data.type() == Node.Type.LIST || !data.isPresent()
                    ? "data has no rows"
                    : "data must be a list of rows";
            throw new Failure(new Problem(
                    data.keyPosition(), message, data.text().isEmpty() ? ROW_HINT : "name a file with dataFile"));
        }
        List<Map<String, Value>> rows = new ArrayList<>();
        for (Node item : data.items()) {
            if (item.type() != Node.Type.MAP) {
                throw new Failure(new Problem(item.position(), "a row of data must be a map", ROW_HINT));
            }
            Map<String, Value> row = new LinkedHashMap<>();
            item.entries().forEach((name, cell) -> row.put(name, value(cell)));
            rows.add(row);
        }
        return rows;
    }

    /** As the same cell of a JSON data file. */
    private static Value value(Node cell) {
        Object value = asJson(cell);
        String json = Json.write(value);
        return value instanceof String text ? Value.of(text) : new Value(cell.isPresent() ? json : "", json);
    }

    private static Object asJson(Node node) {
        return switch (node.type()) {
            case MISSING, NULL -> Json.NULL;
            case BOOLEAN -> Boolean.parseBoolean(node.text());
            // YAML has more ways to write a number, such as 007 and 0x1F. They stay the text that was typed.
            case NUMBER -> requireNonNullElse(JsonNumber.parse(node.text()), node.text());
            case TEXT -> node.text();
            case LIST -> node.items().stream().map(DataRows::asJson).toList();
            case MAP -> {
                Map<String, Object> members = new LinkedHashMap<>();
                node.entries().forEach((key, member) -> members.put(key, asJson(member)));
                yield members;
            }
        };
    }
}
