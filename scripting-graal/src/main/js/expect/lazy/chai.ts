import chai from "chai";
import { explainFailures } from "../explanations.ts";
import { responseAssertions } from "../response-assertions.ts";
import { refuseMissingExpectations } from "../missing-expectations.ts";

chai.use(responseAssertions);
refuseMissingExpectations(chai);
explainFailures(chai);
// Otherwise chai cuts the stack at its own entry point, and an error's line may be lost.
chai.config.includeStack = true;

export default chai;
