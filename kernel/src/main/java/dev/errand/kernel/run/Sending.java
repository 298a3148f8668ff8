package dev.errand.kernel.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.errand.kernel.host.Span;
import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Level;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Host;
import dev.errand.plugin.Lifetime;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptOutcome;
import dev.errand.transport.EventLog;
import dev.errand.transport.Message;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import dev.errand.transport.Transport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The state of one send, as transports, checks and scripts see it. */
final class Sending implements Send, AutoCloseable {
    final Visit visit;
    private final boolean substitutes;
    private final Transcript transcript = new Transcript();
    private final Span lifetime;
    private final Set<String> undefined = new TreeSet<>(Sending::byCodePoint);
    private final List<String> unfilled = new ArrayList<>();
    private Node fields;
    private @Nullable SentRequest sent;
    private @Nullable Response response;
    private @Nullable StreamLog stream;
    private boolean inScript;

    Sending(Visit visit, boolean substitutes) {
        this.visit = visit;
        this.substitutes = substitutes;
        this.fields = visit.request().fields();
        this.lifetime = new Span(visit.stage().host()::warn);
    }

    /** Hands the request to its transport, and keeps the response. */
    Response transmit() {
        String transport = visit.stage().routes().of(request()).transport();
        if (transport == null) {
            throw new Failure("No plugin sends requests of kind '" + request().kind() + "'");
        }
        state().expander.observeComposedSecrets();
        Stopwatch watch = Stopwatch.start();
        Response received = visit.stage()
                .host()
                .call(Transport.class, transport, way -> requireNonNull(way.send(this), "it returned no response"));
        if (received.duration() == null) {
            Duration elapsed = Duration.ofNanos(System.nanoTime() - watch.startNanos());
            received = received.toBuilder().duration(elapsed).build();
        }
        if (stream != null && received.incomplete() == null) {
            received = received.toBuilder().incomplete(stream.limitHit()).build();
        }
        response = received;
        return received;
    }

    /** Runs a script; what is logged meanwhile counts as its own words. */
    ScriptOutcome run(ScriptCall call) {
        visit.checkCancelled();
        inScript = true;
        try {
            return visit.lane().run(call);
        } finally {
            inScript = false;
        }
    }

    Transcript transcript() {
        return transcript;
    }

    UnitState state() {
        return visit.state();
    }

    @Nullable
    SentRequest sent() {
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
        RunListener listener = visit.stage().listener();
        if (listener.wantsDetail()) {
            listener.console(request(), new ConsoleLine(level, text.masked(state())));
        }
    }

    @Override
    public void log(ConsoleLine line) {
        log(line.level(), new Transcript.Text(line.message(), inScript));
    }

    @Override
    public Request request() {
        return visit.request();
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
        return requireNonNullElse(request().timeout(), visit.stage().rules().timeout());
    }

    @Override
    public Path root() {
        return visit.stage().plan().suite().root();
    }

    @Override
    public Path file(String role, String path) {
        return WorkspaceFiles.resolve(root(), role, path, visit.stage().rules().allowOutsideFiles());
    }

    @Override
    public void attempting(SentRequest request) {
        sent = request;
    }

    @Override
    public void conceal(String credential) {
        state().credentials.add(credential);
    }

    @Override
    public void test(TestResult test) {
        transcript.tests.add(inScript ? test : Results.masked(test, state()::maskMessage));
    }

    @Override
    public EventLog startStream() {
        stream = new StreamLog(request().stream(), this::log);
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
        return Scripts.onMessage(this, script, label, message);
    }

    @Override
    public Cancellation cancellation() {
        return visit.cancellation();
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
        return visit.lane().lifetime;
    }

    @Override
    public Host host() {
        return visit.stage().host();
    }

    @Override
    public void close() {
        lifetime.close();
    }

    private static int byCodePoint(String a, String b) {
        return Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));
    }
}
