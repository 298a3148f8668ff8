package dev.errand.kernel.sending;

import static java.util.Objects.requireNonNull;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.host.Registrations;
import dev.errand.model.Request;
import dev.errand.plan.PlanNode;
import dev.errand.plugin.Kind;
import dev.errand.transport.Transport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which transport sends each request, and why one is skipped when none does. */
public final class Routes {
    /** A request's way out: {@code transport} is null when no transport takes it. */
    record Route(Kind kind, @Nullable String transport) {}

    private final AdapterHost host;
    private final List<String> transports;
    private final Map<Request, Route> planned = new HashMap<>();
    private final Set<String> prepared = new HashSet<>();
    private final String whatIsSent;

    /** Routes the requests and prepares their transports and the script engine. */
    public Routes(AdapterHost host, List<PlanNode> requests) {
        this.host = host;
        this.transports = host.names(Transport.class);
        this.whatIsSent = listSentKinds();
        Set<String> unsent = new LinkedHashSet<>();
        for (PlanNode node : requests) {
            Request request = requireNonNull(node.request());
            if (request.problem() == null && request.skipReason() == null) {
                if (request.hasScripts()) {
                    host.prepareScripts();
                }
                Route route = choose(request);
                planned.put(request, route);
                if (route.transport() == null) {
                    unsent.add(request.kind());
                }
            }
        }
        unsent.forEach(this::notePluginFor);
    }

    private void notePluginFor(String kind) {
        String plugin = host.switchedOffFor(kind);
        if (plugin != null) {
            host.note("--plugin " + plugin + " would send the " + kind + " requests, which are skipped");
        }
    }

    Route of(Request request) {
        Route route = planned.get(request);
        return route == null ? choose(request) : route;
    }

    /** The whole reason, or null when a request of this kind fails for want of a transport. */
    @Nullable
    String skipReason(Kind kind) {
        return kind.skipReason() == null ? null : kind.skipReason() + "; the runner sends " + whatIsSent + " requests";
    }

    private Route choose(Request request) {
        String transport = transports.contains(request.kind()) ? request.kind() : null;
        // The last claim wins, so that a plugin can take what a built-in adapter claims.
        for (Registrations.Claim claim : host.claims()) {
            try {
                transport = claim.test().test(request) ? claim.transport() : transport;
            } catch (RuntimeException | LinkageError fault) {
                throw host.blame(Transport.class, claim.transport(), fault);
            }
        }
        if (transport != null) {
            prepare(transport);
        }
        return new Route(host.kind(request.kind()), transport);
    }

    private synchronized void prepare(String transport) {
        if (prepared.add(transport)) {
            host.tell(Transport.class, transport, Transport::prepare);
        }
    }

    private String listSentKinds() {
        List<Kind> kinds = new ArrayList<>(host.kinds());
        kinds.sort((a, b) -> Integer.compare(a.rank(), b.rank()));
        List<String> words = new ArrayList<>();
        for (Kind kind : kinds) {
            if (transports.contains(kind.name())) {
                words.addAll(kind.listedAs().isEmpty() ? List.of(kind.label()) : kind.listedAs());
            }
        }
        if (words.size() < 2) {
            return words.isEmpty() ? "no" : words.get(0);
        }
        return String.join(", ", words.subList(0, words.size() - 1)) + " and " + words.get(words.size() - 1);
    }
}
