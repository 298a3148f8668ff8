package dev.errand.openapi;

import static java.util.stream.Collectors.joining;

import dev.errand.contract.Operation;
import dev.errand.contract.Server;
import dev.errand.support.Percent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The URLs that lead to one operation on one server. */
final class Route {
    private static final Pattern TEMPLATE = Pattern.compile("\\{[^{}]*+}");
    private static final Pattern ORIGIN = Pattern.compile("^[^/]*//[^/]*+");

    /** A segment of a path. Its rank is 2 for a literal, 0 for a template, and 1 for a mixture such as {@code {id}.json}. */
    private record Segment(int rank, List<String> literals) {
        static Segment of(String text) {
            List<String> literals =
                    Stream.of(TEMPLATE.split(text, -1)).map(Percent::decode).toList();
            return new Segment(
                    literals.size() == 1 ? 2 : String.join("", literals).isEmpty() ? 0 : 1, literals);
        }

        /** Each template stands for one character at least. */
        boolean fits(String sent) {
            String last = literals.get(literals.size() - 1);
            if (rank == 2 || !sent.startsWith(literals.get(0))) {
                return rank == 2 && sent.equals(last);
            }
            int at = literals.get(0).length();
            for (String literal : literals.subList(1, literals.size() - 1)) {
                at = sent.indexOf(literal, at + 1);
                if (at < 0) {
                    return false;
                }
                at += literal.length();
            }
            return sent.endsWith(last) && sent.length() - last.length() > at;
        }
    }

    final Api api;
    final String operation;
    private final String method;
    private final String origin;
    private final boolean endsInSlash;
    private final List<Segment> segments;

    private Route(Api api, Operation operation, String server) {
        this.api = api;
        this.operation = operation.name();
        method = operation.method();
        origin = origin(server);
        String path = ORIGIN.matcher(server).replaceFirst("").replaceFirst("^\\.", "") + "/"
                + operation.path().split("[?#]", 2)[0];
        endsInSlash = path.endsWith("/");
        segments = split(path).map(Segment::of).toList();
    }

    /** A server's variable may have its default, which can hold slashes, or any other value. */
    static Stream<Route> all(Api api, Operation operation) {
        List<Server> servers =
                operation.ownServers().isEmpty() ? operation.document().servers() : operation.ownServers();
        Stream<String> urls = servers.isEmpty()
                ? Stream.of("")
                : servers.stream().flatMap(server -> Stream.of(server.url(), server.template()));
        return urls.distinct().map(url -> new Route(api, operation, url));
    }

    /** The route that fits best, or null. From left to right, a literal segment beats a template. */
    static @Nullable Route find(List<Api> apis, String method, String url) {
        String address = url.strip().split("[?#]", 2)[0];
        String whole = address.contains("://") ? address : "http://" + address;
        String path = ORIGIN.matcher(whole).replaceFirst("");
        List<String> sent = split(path).map(Percent::decode).toList();
        Comparator<Route> better = Comparator.comparing((Route route) -> route.origin.equals(origin(whole)))
                .thenComparing(Route::ranks)
                .thenComparing(route -> route.endsInSlash == path.endsWith("/"));
        return apis.stream()
                .flatMap(api -> api.routes().stream())
                .filter(route -> route.fits(method, sent))
                .min(better.reversed())
                .orElse(null);
    }

    private boolean fits(String sentMethod, List<String> sent) {
        return sent.size() == segments.size()
                && method.equalsIgnoreCase(sentMethod)
                && IntStream.range(0, sent.size()).allMatch(i -> segments.get(i).fits(sent.get(i)));
    }

    private String ranks() {
        return segments.stream().map(segment -> String.valueOf(segment.rank())).collect(joining());
    }

    private static String origin(String url) {
        Matcher origin = ORIGIN.matcher(url);
        return origin.find() ? origin.group().toLowerCase(Locale.ROOT) : "";
    }

    private static Stream<String> split(String path) {
        return Stream.of(path.split("/", -1)).filter(segment -> !segment.isEmpty());
    }
}
