import chai from "chai";
import chaiPostman from "chai-postman";
import { load } from "../../core/index.ts";
import type { Method } from "../../expect/chai-types.ts";
import { bodyPath, explainFailures, headerPath } from "../../expect/explanations.ts";
import { refuseMissingExpectations } from "../../expect/missing-expectations.ts";
import lodash from "../small-lodash.ts";
import { Ajv, lastRefusal } from "./schemas.ts";

// chai-postman is given postman-collection, lodash and Ajv. These stand for them, and load them only when it must.
const named = (name: string) => (value: Loose) => value?.constructor?._postman_propertyName === name;
const sdk = { Request: { isRequest: named("Request") }, Response: { isResponse: named("Response") } };

chai.use(chaiPostman(sdk, lodash, Ajv));
refuseMissingExpectations(chai);
// Given an object, chai-postman's jsonBody checks nothing at all.
chai.Assertion.overwriteMethod("jsonBody", (original: Method) => {
  return function (this: { _obj: unknown; body(wanted: unknown): unknown }, ...args: unknown[]) {
    return lodash.isObjectLike(args[0]) && !Array.isArray(args[0]) ? this.body(args[0]) : original.apply(this, args);
  };
});
const watch = explainFailures(chai);
watch("header", (subject, args) =>
  args.length < 2 || !subject?.headers
    ? {}
    : { sides: { path: headerPath(args[0]), expected: args[1], actual: subject.headers.one(args[0])?.value } },
);
watch("jsonBody", (_, args, __, { sides }) =>
  typeof args[0] === "string" && args.length > 1
    ? { sides: { path: bodyPath(args[0]), expected: args[1], actual: sides?.actual } }
    : {},
);
watch("jsonSchema", () => {
  const refused = lastRefusal();
  return refused ? { differences: load("api/lazy/comparison").schemaDifferences(refused.errors, refused.data) } : {};
});
// Otherwise chai cuts the stack at its own entry point, and an error's line may be lost.
chai.config.includeStack = true;

export default chai;
