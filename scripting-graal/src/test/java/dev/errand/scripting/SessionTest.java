package dev.errand.scripting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.errand.load.Dialect;
import dev.errand.model.Position;
import dev.errand.model.Script;
import dev.errand.model.Variables;
import dev.errand.plugin.Cancellation;
import dev.errand.report.ConsoleLine;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptOutcome.Status;
import dev.errand.script.ScriptPhase;
import dev.errand.script.ScriptSession;
import dev.errand.transport.Message;
import dev.errand.transport.Send;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SessionTest {
    private final GraalEngine engine = new GraalEngine();
    private final ScriptSession session = engine.open(Dialect.WORKSPACE);
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private final Cancellation cancellation = fake(Cancellation.class, Map.of("isCancelled", args -> cancelled.get()));
    private final List<String> replies = new ArrayList<>();

    @AfterEach
    void close() {
        session.close();
        engine.close();
    }

    /** Any method that has no answer throws. */
    static <T> T fake(Class<T> type, Map<String, Function<Object[], Object>> answers) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            if (!answers.containsKey(method.getName())) {
                throw new UnsupportedOperationException(method.getName());
            }
            return answers.get(method.getName()).apply(args);
        }));
    }

    /** Runs a script on a message. Logging "cancel" cancels the run. */
    private ScriptOutcome run(String source) {
        Send send = fake(
                Send.class,
                Map.of(
                        "cancellation", args -> cancellation,
                        "log", args -> cancelled.getAndSet(args[0].equals(ConsoleLine.info("cancel")))));
        return session.run(fake(
                ScriptCall.class,
                Map.of(
                        "script", args -> Script.at(source, Position.UNKNOWN),
                        "phase", args -> ScriptPhase.MESSAGE,
                        "timeLimit", args -> Duration.ZERO,
                        "variables", args -> fake(Variables.class, Map.of()),
                        "send", args -> send,
                        "message", args -> new Message(false, false, "{\"é\":1}".getBytes(UTF_8), 1_798_000_000_000L),
                        "threw", args -> null,
                        "reply", args -> replies.add((String) args[0]))));
    }

    private ScriptOutcome compile(String source, ScriptPhase phase) {
        return session.compile(Script.at(source, Position.UNKNOWN), phase);
    }

    private static ScriptOutcome unparsed(String reason, int line, int column) {
        return new ScriptOutcome(Status.DOES_NOT_PARSE, "SyntaxError: " + reason, line, column);
    }

    @Test
    void compilingRunsNothingAndPlacesAnErrorInTheSource() {
        ScriptPhase post = ScriptPhase.POST_RESPONSE;
        assertThat(compile("for (;;); await 1; return // end", post)).isEqualTo(ScriptOutcome.DONE);
        assertThat(compile("let a = ;", post)).isEqualTo(unparsed("Expected an operand but found ;", 1, 9));
        assertThat(compile("await 1;\r\n  f(,)", post)).isEqualTo(unparsed("Expected an operand but found ,", 2, 5));
        assertThat(compile("return;\n } // x\nf()", post)).isEqualTo(unparsed("Unexpected }", 2, 2));
        assertThat(compile("if (a) {}\nf({\n", post)).isEqualTo(unparsed("Unexpected end of the script", 2, 4));
        assertThat(compile("a ===", ScriptPhase.CONDITION))
                .isEqualTo(unparsed("Unexpected end of the condition", 1, 6));
    }

    @Test
    void aMessageScriptReadsItsMessageAndRepliesAtMostAHundredTimes() {
        ScriptOutcome outcome = run("""
                pm.connection.send({...pm.message, json: pm.message.json()});
                for (let i = 0; i < 100; i++) pm.connection.send(i);
                """);
        assertThat(outcome.detail()).isEqualTo("Error: pm.connection.send: at most 100 messages per script");
        assertThat(replies)
                .hasSize(100)
                .startsWith(
                        "{\"isBinary\":false,\"direction\":\"received\",\"size\":8,\"timestamp\":1798000000000,\"json\":{\"é\":1}}",
                        "0");
    }

    @Test
    void cancellingStopsAScriptThatHasNoTimeLimit() {
        for (String rest : List.of("for (;;);", "setInterval(() => {}, 1)")) {
            assertThat(run("console.info('cancel'); " + rest).detail()).endsWith("the run was cancelled");
            cancelled.set(false);
            Thread.interrupted();
        }
    }

    @Test
    void aScriptCannotSwallowAFaultOfErrandItself() {
        assertThatThrownBy(() -> run("try { pm.execution.skipRequest() } catch {}"))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessage("skipRequest");
        assertThat(run("return")).isEqualTo(ScriptOutcome.DONE);
    }

    @Test
    void onlyTheMostRecentlyUsedScriptsStayCompiled() {
        try (Sandbox sandbox = new Sandbox()) {
            Sandbox.Compiled first = sandbox.compile("0", ScriptPhase.PRE_REQUEST);
            Sandbox.Compiled second = sandbox.compile("1", ScriptPhase.PRE_REQUEST);
            for (int i = 2; i <= Sandbox.MAX_COMPILED_SCRIPTS; i++) {
                sandbox.compile(Integer.toString(i), ScriptPhase.PRE_REQUEST);
            }
            assertThat(sandbox.compile("1", ScriptPhase.PRE_REQUEST)).isSameAs(second);
            assertThat(sandbox.compile("0", ScriptPhase.PRE_REQUEST)).isNotSameAs(first);
        }
    }

    @Test
    void aSmallStackIsNotTakenForRunawayRecursion() throws InterruptedException {
        AtomicBoolean ample = new AtomicBoolean();
        Thread small = new Thread(null, () -> ample.set(Headroom.isAmple()), "small", 160 << 10);
        small.start();
        small.join();
        assertThat(ample).isTrue();
    }

    @Test
    void timeSpentLoadingIsNotOnTheClock() throws InterruptedException {
        Watch watch = new Watch(new Watchdog());
        try (Context context = Contexts.create()) {
            long start = System.nanoTime();
            watch.start(context, Duration.ofHours(1), cancellation, () -> {});
            watch.pause(true);
            Thread.sleep(50);
            watch.pause(false);
            Duration charged = Duration.ofHours(1).minus(watch.remaining());
            assertThat(charged)
                    .isLessThan(Duration.ofNanos(System.nanoTime() - start).minusMillis(45));
        }
    }
}
