package dev.errand.scripting;

import dev.errand.load.Dialect;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Position;
import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import dev.errand.script.ScriptCall;
import dev.errand.script.ScriptOutcome;
import dev.errand.transport.Response;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One run of one script: answers the host functions that the {@code pm} API calls. Structured values cross as JSON. */
final class Execution {
    static final int MAX_TESTS = 100_000;
    /** As many as a result has causes. */
    static final int MAX_EXPLAINED = 100;

    static final int MAX_ERROR_CHARACTERS = 10_240;

    private final ScriptCall call;
    private final Dialect dialect;
    private final Watch watch;
    private final Sandbox sandbox;
    private final ScriptVariables variables;
    private final ScriptCookies cookies;
    private final OrderedRequests ordered = new OrderedRequests();
    /** In order of declaration. A test that was still running when the script was stopped leaves a gap. */
    private final List<@Nullable TestResult> tests = new ArrayList<>();

    private final Map<Integer, Cause> causes = new HashMap<>();
    private @Nullable Cause thrown;
    private @Nullable String error;
    private String stack = "";
    private boolean falsy;
    private @Nullable RuntimeException fault;

    Execution(ScriptCall call, Dialect dialect, Watch watch, Sandbox sandbox) {
        this.sandbox = sandbox;
        this.call = call;
        this.dialect = dialect;
        this.watch = watch;
        variables = new ScriptVariables(call.variables());
        cookies = new ScriptCookies(call, dialect);
    }

    void reading(Path file) {
        call.send().host().reading(file);
    }

    Path root() {
        return call.send().root();
    }

    /** A {@link Failure} becomes an {@code Error} in the script. */
    @Nullable
    Object answer(String function, Value[] args) {
        return switch (function) {
            case "variable" -> variables.read(args[0].asString(), args[1].asString());
            case "variables" -> variables.readAll(args[0].asString());
            case "startingVariables" -> variables.readAllAtStart(args[0].asString());
            case "variableTypes" -> ScriptVariables.types(dialect);
            case "dynamic" -> call.variables().dynamic(args[0].asString());
            case "settled" -> variables.settled(args[0].asString(), dialect);
            case "info" -> CallFacts.info(call);
            case "request" -> CallFacts.request(call);
            case "auth" -> CallFacts.auth(call);
            case "message" -> CallFacts.message(call);
            case "response" -> view(call.response());
            case "sendRequest" -> sendRequest(Trees.node(args[0]));
            case "collectRequest" -> view(ordered.collect());
            case "secret" -> variables.secret(args[0].asString());
            case "wantsFindings" -> causes.size() < MAX_EXPLAINED;
            case "cookies" -> cookies.snapshot();
            case "jarCookies" -> cookies.matching(args[0].asString());
            case "storeCookie" -> cookies.store(args[0].asString(), args[1].asString());
            case "hostOf" -> cookies.hostOf(text(args, 0));
            case "hasStack" -> Headroom.isAmple();
            case "now" -> System.nanoTime() / 1e6;
            default -> perform(function, args) ? null : Primitives.answer(function, args);
        };
    }

    /** The functions that give nothing back; false for any other. */
    private boolean perform(String function, Value[] args) {
        switch (function) {
            case "passed" -> record(args[0].asInt(), TestResult.pass(args[1].asString()));
            case "skipped" -> record(args[0].asInt(), TestResult.skip(args[1].asString()));
            case "failed" -> record(args[0].asInt(), TestResult.fail(args[1].asString(), cut(args[2].asString())));
            case "setVariable" -> variables.write(args[0].asString(), args[1].asString(), text(args, 2), text(args, 3));
            case "log" -> call.send().log(new ConsoleLine(args[0].asString(), args[1].asString()));
            case "edit" -> call.edit(args[0].asString(), Trees.node(args[1]));
            case "setNextRequest" -> call.setNextRequest(text(args, 0));
            case "skipRequest" -> call.skipRequest();
            case "orderRequest" -> ordered.order(args[0].asString(), args[1]);
            case "reply" -> call.reply(args[0].asString());
            case "explainTest" -> causes.put(args[0].asInt(), cause(args[2], args[1].asString()));
            case "explainError" -> thrown = cause(args[0], "");
            case "removeCookies" -> cookies.remove(args[0].asString(), text(args, 1));
            case "pauseClock" -> watch.pause(args[0].asBoolean());
            case "result" -> call.result(new dev.errand.model.Value(args[0].asString(), text(args, 1), true));
            case "falsy" -> falsy = true;
            case "error" -> {
                error = cut(args[0].asString());
                stack = args[1].asString();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private static @Nullable String text(Value[] args, int index) {
        return index >= args.length || args[index].isNull() ? null : args[index].asString();
    }

    private Cause cause(Value findings, String message) {
        return Findings.cause(Trees.node(findings), message, sandbox::locate);
    }

    private void record(int index, TestResult test) {
        if (index >= MAX_TESTS) {
            watch.stop(Stop.TESTS);
            return;
        }
        while (tests.size() <= index) {
            tests.add(null);
        }
        tests.set(index, test);
    }

    private static String cut(String text) {
        if (text.length() <= MAX_ERROR_CHARACTERS) {
            return text;
        }
        boolean splitsPair = Character.isHighSurrogate(text.charAt(MAX_ERROR_CHARACTERS - 1));
        return text.substring(0, MAX_ERROR_CHARACTERS - (splitsPair ? 1 : 0)) + "… (truncated)";
    }

    private @Nullable ResponseView view(@Nullable Response response) {
        return response == null ? null : new ResponseView(response, cookies, null, call.send());
    }

    private ResponseView sendRequest(Node fields) {
        cookies.freeze();
        watch.waiting(true);
        try {
            Response response = call.sendRequest(fields, watch.remaining());
            return new ResponseView(response, cookies, fields.get("url").text(), call.send());
        } finally {
            watch.waiting(false);
        }
    }

    boolean hasRequestToRun() {
        return ordered.areWaiting();
    }

    void runRequest() {
        cookies.freeze();
        ordered.runNext(call);
    }

    /** Notes an exception that is no fault of the script, and that its {@code catch} must not swallow. */
    void fault(RuntimeException e) {
        fault = e;
        watch.stop(Stop.CANCELLED);
    }

    void stopForMemory() {
        watch.stop(Stop.MEMORY);
    }

    /** Hands over the tests, and throws the fault if there was one. */
    void end() {
        int explained = 0;
        for (int i = 0; i < tests.size(); i++) {
            TestResult test = tests.get(i);
            if (test != null && test.failed() && explained++ < MAX_EXPLAINED) {
                Cause cause = causes.getOrDefault(i, Cause.builder().build());
                call.test(test, placed(cause, () -> Findings.ofTest(test.name(), call.script())));
            } else if (test != null) {
                call.test(test);
            }
        }
        if (thrown != null) {
            call.threw(stack.isEmpty() ? placed(thrown, () -> Findings.ofThrownValue(call.script())) : thrown);
        }
        if (fault != null) {
            throw fault;
        }
    }

    private static Cause placed(Cause cause, Supplier<Position> otherwise) {
        return cause.place().file().isEmpty()
                ? cause.toBuilder().place(otherwise.get()).build()
                : cause;
    }

    ScriptOutcome outcome(ScriptText text) {
        if (error != null) {
            return text.thrown(error, stack);
        }
        return falsy ? ScriptOutcome.FALSY : ScriptOutcome.DONE;
    }
}
