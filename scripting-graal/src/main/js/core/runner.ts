// What Java calls. The engine drains microtasks as each call returns, so a script is `start`, then `step` until the end.
import { lenientDate } from "./dates.ts";
import type { Dialect } from "./dialect.ts";
import { defineGlobal, defineGlobalsOf, forgetGlobals, moveBuiltIns, provided } from "./globals.ts";
import { parse } from "./json.ts";
import { load, provide } from "./loader.ts";
import { current, type Phase, Run } from "./run.ts";

const ENDED = -1;
/** Ended, and left something on the global object that only a new context is rid of. */
const SPOILED = -2;

const reportFalsy = hostFunction<() => void>("falsy");
const global = globalThis as typeof globalThis & {
  pm?: unknown;
  Graal: { setUnhandledPromiseRejectionHandler(handler: (reason: unknown, promise: object) => void): void };
};
const { apply } = Reflect;
const NativePromise = Promise;
let rejections: Map<object, unknown> | undefined;

global.Graal.setUnhandledPromiseRejectionHandler((reason: unknown, promise: object) => {
  (rejections ??= new Map()).set(promise, reason);
  // A timer may still handle it. The engine does not say so, but both `then` and `await` read this property.
  Reflect.defineProperty(promise, "constructor", { get: () => (rejections?.delete(promise), NativePromise) });
});
moveBuiltIns();
provided.Date = lenientDate();
JSON.parse = parse;

/** Gives what Java needs to know of the dialect to compile a script. */
export function configure(core: unknown, name: string): object {
  provide("core/index", core);
  const dialect = (current.dialect = load<Dialect>(`${name}/dialect`));
  defineGlobalsOf(dialect.areas);
  dialect.install();
  // Scripts also write `tests = {…}`, and no test may get lost.
  const legacy = () => load("api/lazy/legacy");
  defineGlobal(
    "tests",
    () => legacy().tests().current,
    (results) => legacy().tests().replace(results),
  );
  defineGlobal("$watchTests", () => legacy().watchTests);
  return { handedOut: dialect.handedOut.join(" "), hasAllOfSugar: dialect.hasAllOfSugar };
}

export function start(script: () => unknown, phase: Phase, isAsync: boolean): void {
  const run = (current.run = new Run(phase));
  rejections = undefined;
  try {
    provided.pm = run.pm = current.dialect.begin();
    if (current.dialect.sharesGlobals) delete global.pm;
    if (phase === "EXPRESSION") return follow(run, load("api/lazy/expression").evaluate(script));
    const result = apply(script, global, script.length ? current.dialect.argumentsOf!(script) : []);
    if (isAsync || (phase === "CONDITION" && result instanceof NativePromise)) follow(run, result);
    else if (phase === "CONDITION" && !result) reportFalsy();
  } catch (error) {
    run.fail(error);
  }
}

function follow(run: Run, result: Promise<unknown>): void {
  let settled = false;
  result.then(
    (value) => {
      settled = true;
      if (run === current.run && run.phase === "CONDITION" && !value) reportFalsy();
    },
    (error) => run.fail(error),
  );
  run.atEnd(() => {
    if (!settled) run.fail(null, "The script did not finish: it awaits a promise that never settled");
  });
}

/** Milliseconds to wait before the next call, or ENDED or SPOILED. */
export function step(): number {
  const run = current.run;
  try {
    const wait = run.timers && !run.over ? run.timers.advance() : -1;
    if (wait >= 0) return wait;
  } catch (error) {
    run.fail(error);
    return 0;
  }
  rejections?.forEach((reason) => run.fail(reason));
  while (run.endings?.length) run.attempt(run.endings.shift()!);
  return current.dialect.sharesGlobals ? ENDED : reset();
}

/** Sets the running script aside, with the globals that are its alone, so that others can run. Gives the way back. */
export function suspend(): () => void {
  const [run, unhandled] = [current.run, rejections];
  const { sharesGlobals, handedOut } = current.dialect;
  const own: PropertyDescriptorMap = {};
  for (const name of sharesGlobals ? handedOut : Reflect.ownKeys(global)) {
    const property = Reflect.getOwnPropertyDescriptor(global, name);
    if (property && Reflect.deleteProperty(global, name)) own[name] = property;
  }
  return () => {
    [current.run, rejections, provided.pm] = [run, unhandled, run.pm];
    Object.defineProperties(global, own);
  };
}

/** Ends a script that was stopped. */
export function abandon(): number {
  current.run.over = true;
  return step();
}

export function reset(): number {
  return forgetGlobals() ? ENDED : SPOILED;
}

/** Lets Java throw an error that scripts can read. */
export function raise(message: string): never {
  throw new Error(message);
}
