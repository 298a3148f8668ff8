import { current, declareTest, failTest, recordFailure, recordPass, type TestBody } from "../../core/index.ts";

/** Each call of `done` is a result, until one fails. Where newman forgets a test that never calls it, this fails it. */
export function awaitDone(name: string, body: TestBody): void {
  const run = current.run;
  let ended = false;
  let failed = false;
  function end(fails: boolean, error: unknown): void {
    if (failed || run !== current.run || run.pm.skipped) return;
    [ended, failed] = [true, fails];
    if (fails) failTest(declareTest(), name, error);
    else recordPass(declareTest(), name);
  }
  run.atEnd(() => {
    if (!ended && !run.pm.skipped)
      recordFailure(declareTest(), name, "The test did not finish: done() was never called");
  });
  try {
    const result = body((error) => end(Boolean(error), error));
    if (typeof result?.then === "function") result.then(undefined, (error: unknown) => end(true, error));
  } catch (error) {
    if (run.pm.skipped) throw error;
    end(true, error);
  }
}
