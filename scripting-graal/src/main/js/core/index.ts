// The one bundle that every run parses. What most scripts do not need belongs in a lazy bundle.
export type { Dialect } from "./dialect.ts";
export type { Reviver } from "./response.ts";
export type { Info } from "./run.ts";
export type { TestBody } from "./tests.ts";
export type { ScopeName } from "./variables.ts";
export type { ResponseView } from "./view.ts";
export { describeError, describeFailure } from "./errors.ts";
export { defineEachPerScript, defineGlobal, definePerScript } from "./globals.ts";
export { parse as parseJson } from "./json.ts";
export { builtin, load, needStack } from "./loader.ts";
export { Pm } from "./pm.ts";
export { Response } from "./response.ts";
export { current, Run } from "./run.ts";
export { abandon, configure, raise, reset, start, step, suspend } from "./runner.ts";
export { noteMember } from "./sugar.ts";
export {
  callTest,
  declareTest,
  failIfMalformed,
  failTest,
  recordFailure,
  recordPass,
  recordSkip,
  test,
} from "./tests.ts";
export { detachable, Variables } from "./variables.ts";
