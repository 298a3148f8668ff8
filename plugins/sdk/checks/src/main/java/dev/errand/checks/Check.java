package dev.errand.checks;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.report.Cause;
import dev.errand.report.Difference;
import dev.errand.report.TestResult;
import dev.errand.support.Json;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One test of a response. Immutable. */
public final class Check {
    private static final int LISTED_PROBLEMS = 10;

    private final String name;
    private final Probe probe;
    private final Op op;
    private final Operand value;
    private final Position place;

    Check(String name, Probe probe, Op op, Operand value, Position place) {
        this.probe = probe;
        this.op = op;
        this.value = value;
        this.place = place;
        this.name = name.isBlank()
                ? (probe.subject() + " " + op.words() + (op.takesValue() ? " " + Values.cut(value.toString()) : ""))
                        .strip()
                : name;
    }

    /** Adds its test to the send. */
    public void run(Send send, Response response) {
        Cause.Builder cause;
        try {
            cause = judge(send, response);
        } catch (Failure failure) {
            cause = Cause.builder().message(failure.getMessage());
        }
        if (cause == null) {
            send.test(TestResult.pass(name));
        } else {
            fail(send, name, cause.place(place).build());
        }
    }

    /** The message goes by the test, where errand masks it. */
    static void fail(Send send, String name, Cause cause) {
        send.test(
                TestResult.fail(name, cause.message()),
                cause.toBuilder().message("").build());
    }

    /** Null when it holds. */
    private Cause.@Nullable Builder judge(Send send, Response response) {
        Object found = op == Op.SCHEMA && probe.readsWholeBody()
                ? Body.of(send, response).json()
                : probe.read(send, response);
        Object wanted = op.takesValue() ? value.require(send) : "";
        if (op.holds(found, wanted, send)) {
            return null;
        }
        String path = probe.toString();
        Cause.Builder cause = Cause.builder().path(path).message(describe(found));
        return switch (op) {
            case EQUALS, INCLUDES -> compared(cause, found, wanted).differences(differences(path, found, wanted));
            case TYPE ->
                found == null
                        ? cause
                        : compared(cause, Op.typeOf(found), wanted)
                                .message("Its type is " + Op.typeOf(found) + ": " + Values.cut(Json.write(found)));
            case LENGTH ->
                Values.length(found) == null
                        ? cause
                        : compared(cause, Values.length(found), wanted)
                                .message("Its length is " + Values.length(found));
            case SCHEMA ->
                found == null
                        ? cause
                        : cause.message(list(SchemaFiles.of(send).problems(Values.text(wanted), found, path)));
            case NOT_EQUALS, NOT_CONTAINS, NOT_IN, EXISTS, NOT_EXISTS, IS_TRUE, IS_FALSE -> cause;
            default -> compared(cause, found, wanted);
        };
    }

    /** Two texts are left to errand, which compares them line by line. */
    private List<Difference> differences(String path, @Nullable Object found, Object wanted) {
        return op == Op.EQUALS && found instanceof String && wanted instanceof String
                ? List.of()
                : Likeness.differences(path, found, wanted, op == Op.INCLUDES);
    }

    private static Cause.Builder compared(Cause.Builder cause, @Nullable Object found, Object wanted) {
        return cause.expected(Values.node(wanted)).actual(Values.node(found));
    }

    private static String describe(@Nullable Object found) {
        if (found == null) {
            return Op.NOTHING;
        }
        return "It is "
                + (found instanceof String || found instanceof Number
                        ? Json.write(Values.cut(found.toString()))
                        : Values.cut(Values.text(found)));
    }

    private static String list(List<String> problems) {
        int more = problems.size() - LISTED_PROBLEMS;
        return more <= 0
                ? String.join("; ", problems)
                : String.join("; ", problems.subList(0, LISTED_PROBLEMS)) + "; and " + more + " more";
    }
}
