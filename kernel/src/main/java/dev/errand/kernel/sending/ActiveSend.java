package dev.errand.kernel.sending;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.explaining.Recording;
import dev.errand.kernel.host.Span;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.plan.RunListener;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Host;
import dev.errand.plugin.Lifetime;
import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptOutcome;
import dev.errand.transport.Deadline;
import dev.errand.transport.EventLog;
import dev.errand.transport.Message;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import dev.errand.transport.Traffic;
import dev.errand.transport.Transport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of one send, as transports, checks and scripts see it. */
final class ActiveSend implements Send, AutoCloseable {
    final Turn turn;
    private final boolean substitutes;
    private final Transcript transcript = new Transcript();
    private final Span lifetime;
    private final TimeLimit limit;
    private final Set<String> undefined = new TreeSet<>(ActiveSend::byCodePoint);
    private final List<String> unfilled = new ArrayList<>();
    private final List<Recording> ownHops = new ArrayList<>();
    private final List<Runnable> ifLast = new ArrayList<>();
    private Node fields;
    private @Nullable SentRequest sent;
    private @Nullable Response response;
    private @Nullable StreamLog stream;
    private boolean inScript;

    ActiveSend(Turn turn, boolean substitutes) {
        this.turn = turn;
        this.substitutes = substitutes;
        this.limit = new TimeLimit(turn);
        this.fields = turn.request().fields();
        this.lifetime = new Span(turn.suite().host()::warn);
    }

    /** Hands the request to its transport, and keeps the response. */
    Response transmit() {
        String transport = turn.suite().routes().of(request()).transport();
        if (transport == null) {
            throw new Failure("No plugin sends requests of kind '" + request().kind() + "'");
        }
        state().expander.observeComposedSecrets();
        Stopwatch watch = Stopwatch.start();
        Response received;
        try {
            received = limit.enforce(
                    timeout(),
                    () -> turn.suite()
                            .host()
                            .call(
                                    Transport.class,
                                    transport,
                                    way -> requireNonNull(way.send(this), "it returned no response")));
        } catch (Failure failure) {
            Recording last = lastHop(watch, true);
            if (last != null) {
                last.failed(failure.getMessage());
            }
            throw failure;
        }
        if (received.duration() == null) {
            Duration elapsed = Duration.ofNanos(System.nanoTime() - watch.startNanos());
            received = received.toBuilder().duration(elapsed).build();
        }
        if (stream != null && received.incomplete() == null) {
            received = received.toBuilder().incomplete(stream.limitHit()).build();
        }
        requireNonNull(lastHop(watch, false)).completed(received);
        response = received;
        return received;
    }

    /** The request's own last hop, or else one made of what it attempted. Null for a failure before any attempt. */
    private @Nullable Recording lastHop(Stopwatch watch, boolean failed) {
        for (int i = ownHops.size() - 1; i >= 0; i--) {
            if (ownHops.get(i).role().isEmpty()) {
                return ownHops.get(i);
            }
        }
        if (sent == null && failed) {
            return null;
        }
        SentRequest request = sent != null
                ? sent
                : SentRequest.builder(
                                Verdicts.savedMethod(turn), fields.get("url").text())
                        .build();
        return record(request, request().kind().equals("http"), watch);
    }

    private Recording record(SentRequest request, boolean http, Stopwatch watch) {
        Recording hop = new Recording(
                request, http, watch.startNanos(), turn.suite().run().disclosure());
        if (ownHops.size() == Transcript.MAX_HOPS) {
            ownHops.remove(0);
        }
        ownHops.add(hop);
        transcript.record(hop);
        return hop;
    }

    @Override
    public Traffic exchange(SentRequest hop) {
        return record(hop, true, Stopwatch.start());
    }

    /** Runs a script; what is logged meanwhile counts as its own words. */
    ScriptOutcome run(ScriptCall call) {
        turn.checkCancelled();
        inScript = true;
        try {
            return turn.lane().run(call);
        } finally {
            inScript = false;
        }
    }

    Transcript transcript() {
        return transcript;
    }

    UnitState state() {
        return turn.state();
    }

    @Override
    public @Nullable SentRequest sent() {
        return sent;
    }

    @Nullable
    Response response() {
        return response;
    }

    void edit(String key, Node value) {
        fields = fields.with(key, value);
    }

    void log(String level, Transcript.Text text) {
        transcript.log(level, text);
        RunListener listener = turn.suite().listener();
        if (listener.wantsDetail()) {
            listener.console(turn.node(), new ConsoleLine(level, text.masked(state())));
        }
    }

    @Override
    public void log(ConsoleLine line) {
        log(line.level(), new Transcript.Text(line.message(), inScript));
    }

    @Override
    public Request request() {
        return turn.request();
    }

    @Override
    public Fields fields() {
        return new Fields(fields, this::expand);
    }

    @Override
    public List<Fields> levels() {
        List<Fields> levels = new ArrayList<>();
        for (Level level : request().parents()) {
            levels.add(new Fields(level.fields(), this::expand));
        }
        levels.add(fields());
        return levels;
    }

    @Override
    public String expand(String template) {
        if (!substitutes) {
            return template;
        }
        // What a script expands is not part of the request, so its undefined names are not reported.
        return state().expander.expand(template, inScript ? name -> {} : this::noteUndefined);
    }

    @Override
    public Variables variables() {
        return state().variables;
    }

    @Override
    public @Nullable Value evaluate(Script expression) {
        return Scripts.evaluate(this, expression);
    }

    @Override
    public void ifLast(Runnable action) {
        ifLast.add(action);
    }

    /** No retry or poll follows. */
    void wasLast() {
        for (Runnable action : ifLast) {
            action.run();
        }
    }

    private void noteUndefined(String name) {
        String meant = undefined.add(name) ? state().variables.meantBy(name) : null;
        if (meant != null) {
            warn("the variable '" + name + "' is not defined", "did you mean " + meant + "?");
        }
    }

    @Override
    public List<String> unresolved() {
        List<String> names = new ArrayList<>(undefined);
        names.addAll(unfilled);
        return names;
    }

    @Override
    public void unfilled(String placeholder) {
        unfilled.add(placeholder);
    }

    @Override
    public Duration timeout() {
        return requireNonNullElse(request().timeout(), turn.suite().rules().timeout());
    }

    @Override
    public Deadline deadline() {
        return limit.deadline();
    }

    @Override
    public Deadline startStage(Duration stage) {
        return limit.startStage(stage);
    }

    @Override
    public <T> T offTheClock(Supplier<T> work) {
        return limit.offTheClock(work);
    }

    @Override
    public Path root() {
        return turn.suite().plan().suite().root();
    }

    @Override
    public Path file(String role, String path) {
        return host().fileInside(root(), role, path);
    }

    @Override
    public void attempting(SentRequest request) {
        sent = request;
    }

    @Override
    public void conceal(String credential) {
        state().credentials.add(credential);
        turn.suite().run().disclosure().conceal(credential);
    }

    @Override
    public void test(TestResult test) {
        record(test, null);
    }

    @Override
    public void test(TestResult test, Cause cause) {
        record(test, cause);
    }

    private void record(TestResult test, @Nullable Cause cause) {
        transcript.test(test, cause, inScript);
    }

    @Override
    public EventLog startStream() {
        stream = new StreamLog(request().stream(), this::log, limit::startStage);
        return stream;
    }

    @Override
    public void reading(Response read) {
        if (read.incomplete() != null) {
            warn("the tests of '" + request().name() + "' saw only a part of the response", read.incomplete());
        }
    }

    private void warn(String message, String hint) {
        host().warn(new Problem(Position.of(request().fields().position().file()), message, hint));
    }

    @Override
    public List<String> runScript(Script script, String label, Message message) {
        return offTheClock(() -> Scripts.onMessage(this, script, label, message));
    }

    @Override
    public Cancellation cancellation() {
        return limit;
    }

    @Override
    public Lifetime lifetime() {
        return lifetime;
    }

    @Override
    public Lifetime unit() {
        return state().lifetime;
    }

    @Override
    public Lifetime lane() {
        return turn.lane().lifetime();
    }

    @Override
    public Host host() {
        return turn.suite().host();
    }

    @Override
    public void close() {
        lifetime.close();
    }

    private static int byCodePoint(String a, String b) {
        return Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));
    }
}
