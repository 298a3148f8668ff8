package dev.errand.scenarios;

import dev.errand.checks.Operand;
import dev.errand.checks.Values;
import dev.errand.model.Failure;
import dev.errand.transport.Send;

/** A whole number that may be written with variables. */
record Amount(String key, Operand value, long most) {
    long of(Send send) {
        return parse(Values.text(value.evaluate(send)));
    }

    long parse(String text) {
        if (!text.strip().matches("\\d{1,18}") || Long.parseLong(text.strip()) > most) {
            throw new Failure(key + " must be a whole number from 0 to " + most + ", and is '"
                    + (text.isEmpty() ? value : text) + "'");
        }
        return Long.parseLong(text.strip());
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
