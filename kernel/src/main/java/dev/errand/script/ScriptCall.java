package dev.errand.script;

import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.report.Cause;
import dev.errand.report.TestResult;
import dev.errand.transport.Message;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import dev.errand.transport.SentRequest;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run of one script: what it may see and do. Implemented by errand. Use it on the lane's thread, during the call. */
public interface ScriptCall {
    Script script();

    ScriptPhase phase();

    /** The name of the collection, folder or request that holds the script. */
    String ownerName();

    /** Zero is unlimited. Starting the engine and loading libraries do not count. */
    Duration timeLimit();

    /** From 0. */
    int iteration();

    int iterationCount();

    /** The name of the chosen environment, or null. */
    @Nullable
    String environmentName();

    Variables variables();

    /** The send that the script belongs to: its request, edited fields, console, tests and lifetimes. */
    Send send();

    /** Replaces one top-level field, such as {@code url}, for this send. No effect once it was sent. */
    void edit(String key, Node value);

    /** What went out; null before sending. */
    @Nullable
    SentRequest sent();

    /** Null before sending, and when nothing came back. */
    @Nullable
    Response response();

    /** The message, in the phase {@code MESSAGE}. */
    @Nullable
    Message message();

    /** Asks to send text in reply to {@link #message()}, once the script has ended. */
    void reply(String text);

    /** Gives the value of an {@code EXPRESSION}, unless it is undefined. */
    void result(Value value);

    /** Records a test. Tests are reported in the order of these calls. */
    void test(TestResult test);

    /** As {@link #test(TestResult)}, with the place of the failed assertion and what it compared. */
    void test(TestResult test, Cause cause);

    /** Tells more of the error that the script is about to end with than its outcome can. */
    void threw(Cause cause);

    /** Whether {@link #comparison} is wanted, which it always is. */
    boolean wantsComparisons();

    /** The two sides of a test's failed comparison as texts, for an engine that cannot give a {@link Cause}. */
    void comparison(String test, String expected, String actual);

    /** Chooses the request after this one; null ends the iteration. */
    void setNextRequest(@Nullable String target);

    /**
     * Says that the script is past a limit and cannot be stopped. Its lane is lost, so the run ends with an error and
     * the reports of what has finished. Unlike the other methods, this one may be called from any thread.
     */
    void abandon();

    /** Skips this request. No effect after the pre-request phase. */
    void skipRequest();

    /**
     * Sends a further request and blocks for its response. It has the shape of {@link Request#fields()}, inherits
     * nothing, and has no variables substituted. errand writes the console line.
     *
     * @param timeLimit the script's remaining time; zero is unlimited
     * @throws Failure when nothing usable came back
     */
    Response sendRequest(Node fields, Duration timeLimit);

    /**
     * Sends another request of the suite, with its scripts, and blocks for its response. Those scripts come to the same
     * {@link ScriptSession#run} meanwhile. Its tests, console lines and script errors go into this send's result.
     *
     * @param target its path, id or name
     * @param variables beat all others, for that request only
     * @return null when a script of that request skipped it
     * @throws Failure when there is no such request, or it failed with an error
     */
    @Nullable
    Response runRequest(String target, Map<String, Value> variables);
}
