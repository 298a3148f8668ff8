package dev.errand.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Failure;
import dev.errand.model.Fields;
import dev.errand.model.Position;
import dev.errand.model.Scope;
import dev.errand.model.Value;
import dev.errand.model.Variables;
import dev.errand.report.Cause;
import dev.errand.support.Json;
import dev.errand.transport.Response;
import dev.errand.transport.Send;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value of a response that goes into a variable. Immutable. */
public final class Output {
    static final int MAX_BYTES = 1 << 20;

    /**
     * What an output gives its variable.
     *
     * @param key the variable's name
     * @param value null unsets it
     * @param secret whether it is masked
     */
    public record Saved(String key, @Nullable Value value, boolean secret) {}

    private final String variable;
    private final Probe probe;
    private final boolean secret;
    private final boolean optional;
    private final boolean collect;
    private final Position place;

    Output(String variable, Probe probe, Fields row) {
        this.variable = variable;
        this.probe = probe;
        secret = row.flag("secret", false);
        optional = row.flag("optional", false);
        collect = row.flag("collect", false);
        place = row.node().position();
    }

    /**
     * Reads the outputs, and gives what they save if this send turns out to be the last. One that finds nothing is a
     * failed test, and secrets are masked, whether it is the last or not.
     */
    public static List<Saved> take(List<Output> outputs, Send send, Response response) {
        List<Saved> all = new ArrayList<>();
        for (Output output : outputs) {
            try {
                output.addTo(all, send, response);
            } catch (Failure failure) {
                Check.fail(
                        send,
                        "Save " + output.variable + " from " + output.probe,
                        Cause.builder()
                                .message(failure.getMessage())
                                .place(output.place)
                                .build());
            }
        }
        send.ifLast(() -> all.forEach(saved -> send.variables().set(Scope.LOCAL, saved.key(), saved.value())));
        return all;
    }

    private void addTo(List<Saved> all, Send send, Response response) {
        Object found = probe.read(send, response);
        Variables variables = send.variables();
        if (found == null || Json.NULL.equals(found)) {
            if (!optional) {
                throw new Failure(Op.NOTHING);
            }
            if (!collect) {
                all.add(new Saved(variable, null, secret));
            }
            return;
        }
        Value value = Values.stored(collect ? collected(found, all, variables) : found);
        if (value.text().length() > MAX_BYTES || value.text().getBytes(UTF_8).length > MAX_BYTES) {
            throw new Failure("The value is larger than " + (MAX_BYTES >> 20) + " MB; save a part of it");
        }
        if (secret || variables.isSecret(variable)) {
            variables.keepSecret(variable, Values.text(found));
        }
        if (secret) {
            keepPartsSecret(found, variables);
        }
        all.add(new Saved(variable, value, variables.isSecret(variable)));
    }

    private List<Object> collected(Object found, List<Saved> earlier, Variables variables) {
        Value before = variables.get(variable);
        for (Saved saved : earlier) {
            before = saved.key().equals(variable) ? saved.value() : before;
        }
        List<Object> items = new ArrayList<>();
        if (before != null && Values.structured(Values.of(before)) instanceof List<?> list) {
            items.addAll(list);
        }
        items.add(found);
        return items;
    }

    private void keepPartsSecret(Object value, Variables variables) {
        if (value instanceof Map<?, ?> members) {
            members.values().forEach(member -> keepPartsSecret(member, variables));
        } else if (value instanceof List<?> items) {
            items.forEach(item -> keepPartsSecret(item, variables));
        } else if (value instanceof String || value instanceof Number) {
            variables.keepSecret(variable, value.toString());
        }
    }
}
