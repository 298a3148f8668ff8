package dev.errand.workspace;

import dev.errand.load.DataLoader;
import dev.errand.load.Dialect;
import dev.errand.load.LoadContext;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.model.Schedule;
import dev.errand.model.Value;
import dev.errand.plugin.Host;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The rows of a folder or a request: those under {@code data}, or those of its {@code dataFile}. */
final class DataRows implements Schedule.Rows {
    /** YAML has more ways to write a number, such as 007 and 0x1F. They stay the text that was typed. */
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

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
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
            write(cell, json);
        }
        String json = text.toString();
        return json.startsWith("\"") ? Value.of(cell.text()) : new Value(cell.isPresent() ? json : "", json);
    }

    private static void write(Node node, JsonGenerator json) {
        if (node.type() == Node.Type.MAP) {
            json.writeStartObject();
            node.entries().forEach((key, value) -> write(value, json.writeName(key)));
            json.writeEndObject();
        } else if (node.type() == Node.Type.LIST) {
            json.writeStartArray();
            node.items().forEach(item -> write(item, json));
            json.writeEndArray();
        } else if (!node.isPresent()) {
            json.writeNull();
        } else if (node.type() == Node.Type.BOOLEAN) {
            json.writeBoolean(Boolean.parseBoolean(node.text()));
        } else if (node.type() == Node.Type.NUMBER
                && JSON_NUMBER.matcher(node.text()).matches()) {
            json.writeNumber(node.text());
        } else {
            json.writeString(node.text());
        }
    }
}
