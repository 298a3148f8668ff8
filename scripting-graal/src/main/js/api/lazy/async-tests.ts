import { current, failTest, recordFailure, recordPass, type TestBody } from "../../core/index.ts";

/** Records the test as failed until it ends, so that it cannot vanish. The first failure outranks a pass. */
function pending(index: number, name: string, reason: string) {
  const run = current.run;
  let failed = false;
  recordFailure(index, name, `The test did not finish: ${reason}`);
  return {
    pass(): void {
      if (!failed && run === current.run) recordPass(index, name);
    },
    fail(error: unknown): void {
      if (!failed && run === current.run) failTest(index, name, error);
      failed = true;
    },
  };
}

export function awaitPromise(index: number, name: string, promise: PromiseLike<unknown>): void {
  const { pass, fail } = pending(index, name, "its promise never settled");
  promise.then(pass, fail);
}

export function awaitDone(index: number, name: string, body: TestBody): void {
  const { pass, fail } = pending(index, name, "done() was never called");
  try {
    const result = body((error) => (error ? fail(error) : pass()));
    if (typeof result?.then === "function") result.then(undefined, fail);
  } catch (error) {
    fail(error);
  }
}
