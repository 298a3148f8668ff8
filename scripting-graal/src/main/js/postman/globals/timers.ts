import * as timers from "../../api/globals/timers.ts";

/** `setTimeout(5000)` and `setTimeout(work(), 5000)` are common in collections, and set no timer. */
const forgiving =
  (set: (callback: unknown, ...args: unknown[]) => number) =>
  (callback: unknown, ...args: unknown[]) =>
    typeof callback === "function" ? set(callback, ...args) : undefined;

export const setTimeout = forgiving(timers.setTimeout);
export const setInterval = forgiving(timers.setInterval);
export const setImmediate = forgiving(timers.setImmediate);
