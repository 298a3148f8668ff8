package dev.errand.transport;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Request;
import dev.errand.model.Script;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.plugin.Cancellation;
import dev.errand.plugin.Host;
import dev.errand.plugin.Lifetime;
import dev.errand.report.Cause;
import dev.errand.report.ConsoleLine;
import dev.errand.report.TestResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One send of one request, after its pre-request scripts. Implemented by errand. Use it on the thread that was given it,
 * and not after the call returns.
 */
public interface Send {
    /** The request as saved. */
    Request request();

    /** The request's fields with the scripts' edits. Variables are substituted on reading. */
    Fields fields();

    /** The fields of each level that the request inherits from, outermost first, and last {@link #fields()}. */
    List<Fields> levels();

    /** Substitutes variables, noting undefined names for the result. */
    String expand(String template);

    /** Its unit's variables. */
    Variables variables();

    /**
     * The value of one expression of the script language, as data; null when that is undefined.
     *
     * @throws Failure when it does not parse, or throws
     */
    @Nullable
    Value evaluate(Script expression);

    /** Runs the action before the result is made, unless a retry or another poll follows this send. It must not throw. */
    void ifLast(Runnable action);

    /** The undefined names met so far, as the result will list them. */
    List<String> unresolved();

    /** Notes a placeholder other than a variable that stayed unfilled, such as {@code :id}. */
    void unfilled(String placeholder);

    /** The request's own time limit, else that of {@code --timeout}; zero is unlimited. */
    Duration timeout();

    /**
     * The time limit that is running: {@link #timeout()} from the call of the transport, until a stage replaces it.
     * errand enforces it. A transport that is still busy soon after is cancelled and interrupted, and its request fails.
     */
    Deadline deadline();

    /**
     * Starts a stage that has a limit of its own, such as a wait in a conversation; zero is unlimited. That limit is
     * the {@link #deadline()} from now on. Reaching it need not be a failure, if the transport then returns.
     */
    Deadline startStage(Duration limit);

    /** Does work that does not count against the deadline, such as fetching a token. It may start stages of its own. */
    <T> T offTheClock(Supplier<T> work);

    /** The folder that the request's relative paths start from. */
    Path root();

    /**
     * A regular file that the request names, inside {@link #root()} unless {@code --allow-outside-files} is given.
     *
     * @param role how messages name it, such as {@code Body file}
     * @throws Failure when it is missing, outside or not a regular file
     */
    Path file(String role, String path);

    /** Call this just before connecting. The result then shows this URL, with secrets masked, even if sending fails. */
    void attempting(SentRequest request);

    /** Starts the record of one hop. A transport that starts none gets one from {@link #attempting} and its response. */
    Traffic exchange(SentRequest hop);

    /** What {@link #attempting} was last given, with its secrets; null before that. */
    @Nullable
    SentRequest sent();

    /** Hides a credential from exchanges, and from errors that quote a server. */
    void conceal(String credential);

    /** Adds a line to the result's console. */
    void log(ConsoleLine line);

    /** Adds a test to the result. */
    void test(TestResult test);

    /** Adds a test, with what is known of why it failed. */
    void test(TestResult test, Cause cause);

    /** Call this when a test is about to read the body or the events. It warns if a limit has cut them. */
    void reading(Response response);

    /** Starts the stage and the counting of a stream under the request's stream settings. */
    EventLog startStream();

    /**
     * Runs a script on one message of a conversation. Its tests and any error go into the result.
     *
     * @param label names the script in errors, and is put before its tests' names
     * @return what the script asked to send in reply
     */
    List<String> runScript(Script script, String label, Message message);

    Cancellation cancellation();

    /** This send. */
    Lifetime lifetime();

    /** The requests that share variables and cookies. A plain run is one unit. */
    Lifetime unit();

    /** The worker thread that runs one unit after another. */
    Lifetime lane();

    Host host();
}
