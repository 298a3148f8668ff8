package dev.errand.scenarios;

import dev.errand.model.Position;
import java.util.List;

/**
 * One step as it is written.
 *
 * @param path its place in its scenario, such as {@code steps/2/else/0}
 * @param name its own name, or empty
 */
record Instruction(
        String path,
        String type,
        String name,
        Position place,
        boolean enabled,
        boolean continueOnFailure,
        Action action) {
    /** What a step of one type does. */
    interface Action {
        /** Its name in reports, unless it has its own. */
        String describe();

        /** Takes it, and reports its results. */
        Flow take(Instruction step, Frame frame);

        /** The steps that it holds. */
        default List<Instruction> inner() {
            return List.of();
        }
    }

    String title() {
        return name.isBlank() ? action.describe() : name;
    }
}
