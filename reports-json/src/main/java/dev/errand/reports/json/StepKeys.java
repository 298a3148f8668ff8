package dev.errand.reports.json;

import dev.errand.report.Step;
import tools.jackson.core.JsonGenerator;

/** The keys {@code scenario} and {@code step} of a result. */
final class StepKeys {
    /** Reports indent by it, so a number alone must not be able to make them large. */
    private static final int MAX_DEPTH = 200;

    private StepKeys() {}

    static void write(Step step, JsonGenerator json) {
        json.writeObjectPropertyStart("scenario")
                .writeStringProperty("id", step.scenario())
                .writeStringProperty("name", step.scenarioName())
                .writeEndObject();
        json.writeObjectPropertyStart("step")
                .writeStringProperty("path", step.path())
                .writeStringProperty("kind", step.kind())
                .writeNumberProperty("depth", step.depth())
                .writeStringProperty("note", step.note())
                .writeArrayPropertyStart("saved");
        for (Step.Saved saved : step.saved()) {
            json.writeStartObject()
                    .writeStringProperty("key", saved.key())
                    .writeStringProperty("value", saved.value())
                    .writeBooleanProperty("secret", saved.secret())
                    .writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }

    static Step read(Members result) {
        Members step = result.object("step");
        Members scenario = result.optional("scenario", result::object);
        return Step.builder(step.text("path"), step.text("kind"), Math.min(MAX_DEPTH, step.index("depth")))
                .scenario(scenario == null ? "" : scenario.text("id"))
                .scenarioName(scenario == null ? "" : scenario.text("name"))
                .note(step.optional("note", step::text))
                .saved(step.objects(
                        "saved", saved -> new Step.Saved(saved.text("key"), saved.text("value"), saved.flag("secret"))))
                .build();
    }
}
