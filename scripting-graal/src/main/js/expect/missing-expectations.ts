import type { Chai } from "./chai-types.ts";

/** `body(undefined)` would check as little as `body()`, though it nearly always means that a variable is missing. */
export function refuseMissingExpectations(chai: Chai): void {
  for (const word of ["body", "jsonBody"]) {
    chai.Assertion.overwriteMethod(word, (original) => {
      return function (...args: unknown[]) {
        if (args.length > 0 && args[0] === undefined) throw new TypeError(`The argument of ${word}() is undefined`);
        return original.apply(this, args);
      };
    });
  }
}
