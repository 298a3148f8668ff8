package dev.errand.openapi;

import dev.errand.contract.Operation;
import dev.errand.model.Node;
import dev.errand.report.Section;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** What was seen of some documents. It is saved in reports, and parts of it add up. */
final class Coverage {
    static final String KEY = "coverage";

    /** Two files that agree in this are one API, whatever they are called. */
    private record Identity(String title, Map<String, List<String>> documented) {}

    private record Document(String name, Map<String, Set<String>> seen) {}

    record Ratio(long covered, long total) {
        boolean isBelow(BigDecimal percent) {
            return BigDecimal.valueOf(100 * covered).compareTo(percent.multiply(BigDecimal.valueOf(total))) < 0;
        }

        /** Rounded down, so that what falls short never reads as enough. */
        String percent() {
            BigDecimal percent = BigDecimal.valueOf(100 * covered)
                    .divide(BigDecimal.valueOf(Math.max(1, total)), 1, RoundingMode.DOWN);
            return percent.stripTrailingZeros().toPlainString() + "%";
        }

        String inWords(String what) {
            return what + ": " + percent() + " (" + covered + " of " + total + ")";
        }

        Node data() {
            return Node.of(new TreeMap<>(Map.of("covered", covered, "total", total)));
        }
    }

    final Set<String> unmatched = new TreeSet<>();
    final Set<String> unreadable = new TreeSet<>();
    private final Map<Identity, Document> documents = new LinkedHashMap<>();

    void add(
            String name,
            String title,
            Map<String, List<String>> documented,
            Map<String, ? extends Collection<?>> seen) {
        Document document =
                documents.computeIfAbsent(new Identity(title, documented), key -> new Document(name, new HashMap<>()));
        seen.forEach((operation, statuses) -> statuses.forEach(status -> document.seen()
                .computeIfAbsent(operation, key -> new TreeSet<>())
                .add(String.valueOf(status))));
    }

    /** Adds what {@link #data} gave. */
    void add(Node data) {
        for (Node document : data.get("documents").items()) {
            Map<String, List<String>> documented = new LinkedHashMap<>();
            Map<String, List<String>> seen = new HashMap<>();
            for (Node operation : document.get("operations").items()) {
                documented.put(operation.get("operation").text(), texts(operation.get("documented")));
                seen.put(operation.get("operation").text(), texts(operation.get("seen")));
            }
            add(document.get("name").text(), document.get("title").text(), documented, seen);
        }
        unmatched.addAll(texts(data.get("unmatched")));
        unreadable.addAll(texts(data.get("unreadable")));
    }

    private static List<String> texts(Node list) {
        return list.items().stream().map(Node::text).toList();
    }

    /** One operation, and how its documented statuses and the seen ones compare. */
    private record Row(String label, List<String> documented, Set<String> seen) {
        List<String> counted() {
            return documented.stream()
                    .filter(status -> !status.equalsIgnoreCase("default"))
                    .toList();
        }

        List<String> neverSeen() {
            List<String> left = new ArrayList<>(counted());
            seen.forEach(status -> Operation.covering(status, documented).ifPresent(left::remove));
            return left;
        }

        List<String> undocumented() {
            return seen.stream()
                    .filter(status -> Operation.covering(status, documented).isEmpty())
                    .toList();
        }
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        documents.forEach((identity, document) -> identity.documented()
                .forEach((operation, statuses) -> rows.add(new Row(
                        documents.size() == 1 ? operation : operation + " (" + document.name() + ")",
                        statuses,
                        document.seen().getOrDefault(operation, Set.of())))));
        return rows;
    }

    Ratio operations() {
        List<Row> rows = rows();
        return new Ratio(rows.stream().filter(row -> !row.seen().isEmpty()).count(), rows.size());
    }

    private Ratio statuses() {
        List<Row> rows = rows();
        long total = rows.stream().mapToLong(row -> row.counted().size()).sum();
        return new Ratio(
                total - rows.stream().mapToLong(row -> row.neverSeen().size()).sum(), total);
    }

    Node data() {
        List<Node> all = new ArrayList<>();
        documents.forEach((identity, document) -> {
            List<Node> operations = new ArrayList<>();
            identity.documented()
                    .forEach((operation, statuses) -> operations.add(Node.MISSING
                            .with("operation", Node.of(operation))
                            .with("documented", Node.of(statuses))
                            .with("seen", Node.of(document.seen().getOrDefault(operation, Set.of())))));
            all.add(Node.MISSING
                    .with("name", Node.of(document.name()))
                    .with("title", Node.of(identity.title()))
                    .with("operations", Node.of(operations)));
        });
        return Node.MISSING
                .with("operations", operations().data())
                .with("statuses", statuses().data())
                .with("documents", Node.of(all))
                .with("unmatched", Node.of(unmatched))
                .with("unreadable", unreadable.isEmpty() ? Node.MISSING : Node.of(unreadable));
    }

    Section.Builder section() {
        List<Row> called = rows().stream().filter(row -> !row.seen().isEmpty()).toList();
        Section.Builder section = Section.builder(KEY, data()).title("API coverage");
        if (documents.isEmpty()) {
            section.addLine("No OpenAPI document was read. Give one with --openapi, or link one in a _folder.yaml");
        } else {
            section.addLine(operations().inWords("Operations"))
                    .addLine(statuses().inWords("Statuses"));
        }
        return section.addList(
                        "Never called",
                        rows().stream()
                                .filter(row -> row.seen().isEmpty())
                                .map(Row::label)
                                .toList())
                .addList("Called, with documented statuses never seen", listed(called, Row::neverSeen))
                .addList("Seen and not documented", listed(called, Row::undocumented))
                .addList("Requests that fit no operation", List.copyOf(unmatched))
                .addList("Documents that can't be read", List.copyOf(unreadable));
    }

    private static List<String> listed(List<Row> rows, Function<Row, List<String>> statuses) {
        return rows.stream()
                .filter(row -> !statuses.apply(row).isEmpty())
                .map(row -> row.label() + " → " + String.join(", ", statuses.apply(row)))
                .toList();
    }
}
