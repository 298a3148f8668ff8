import { describeFailure } from "./errors.ts";
import { load, needStack } from "./loader.ts";
import { current } from "./run.ts";

/** A test's function. What it returns counts only if that is a promise. */
export type TestBody = ((done?: (error?: unknown) => void) => PromiseLike<unknown> | undefined) & {
  [Symbol.toStringTag]?: string;
};

// Each records the test of that index, or changes its outcome.
export const recordPass = hostFunction<(index: number, name: string) => void>("passed");
export const recordSkip = hostFunction<(index: number, name: string) => void>("skipped");
export const recordFailure = hostFunction<(index: number, name: string, error: string) => void>("failed");

/** Takes the next place in the order of tests. */
export const declareTest = (): number => current.run.tests++;

export function failTest(index: number, name: string, error: Loose): void {
  needStack();
  const message = describeFailure(error);
  recordFailure(index, name, message);
  load("api/lazy/comparison").explainTest(index, message, error);
}

/** Calling a generator function runs none of its assertions, which must not look like a pass. */
export function callTest(body: TestBody): ReturnType<TestBody> {
  if (body[Symbol.toStringTag]?.endsWith("GeneratorFunction")) {
    throw new TypeError("A test cannot be a generator; remove the * after function");
  }
  return body();
}

const asyncTests = () => load("api/lazy/async-tests");

/** Fails a call of `pm.test` that has no function in its place, unless it only names a test. Gives whether it did. */
export const failIfMalformed = (args: unknown[], takesTruth: boolean): boolean =>
  (args.length !== 1 || typeof args[0] !== "string") &&
  load("api/lazy/malformed-tests").failIfMalformed(args, takesTruth);

export function test(...args: unknown[]): void {
  const title = args[0];
  const body = args[1];
  if (typeof body !== "function") return failIfMalformed(args, false) ? undefined : test.skip(title);
  const index = current.run.tests++;
  const name = typeof title === "string" ? title : String(title);
  if (body.length > 0) return asyncTests().awaitDone(index, name, body as TestBody);
  try {
    const result = callTest(body as TestBody);
    if (typeof result?.then === "function") asyncTests().awaitPromise(index, name, result);
    else recordPass(index, name);
  } catch (error) {
    failTest(index, name, error);
  }
}

test.skip = (title: unknown): void => recordSkip(declareTest(), String(title));
