// The run's results, from the data that ResultBlocks.java writes after the page.

/** @typedef {"passed" | "failed" | "flaky" | "skipped"} Outcome */
/** @typedef {{ name: string, outcome?: Outcome, error?: string }} Test passed when it has no outcome */
/** @typedef {{ at: number, ms: number, status?: number, note: string }} Send */

/**
 * @typedef {object} Saved
 * @property {Outcome} outcome
 * @property {number} iteration from 0
 * @property {string} path
 * @property {string} name
 * @property {string} method
 * @property {string} url
 * @property {string} [phase] for set-up and tear-down
 * @property {number} [status]
 * @property {number} [size]
 * @property {number} [ms]
 * @property {number} [at] its start, counted from the run's
 * @property {number} [attempts]
 * @property {Send[]} [sends] the first ones and the last
 * @property {string} [error]
 * @property {string} [skipReason]
 * @property {string[]} [scriptErrors]
 * @property {string[]} [unresolved]
 * @property {string[]} [retryErrors]
 * @property {Test[]} [tests]
 * @property {[level: string, message: string][]} [console]
 * @property {number} [consoleLeftOut] lines
 */

/** @typedef {Saved & { ms: number }} Timed */

export const ITERATIONS = Number(document.documentElement.dataset.iterations);

/** @returns {Saved[]} */
export function loadResults() {
  return [...document.querySelectorAll('script[type="application/json"]')].flatMap((block) => {
    block.remove();
    return JSON.parse(block.textContent ?? "");
  });
}

/**
 * @param {Saved} result
 * @returns {result is Timed}
 */
export function isTimed(result) {
  return result.ms !== undefined;
}

/**
 * Groups, in the order of their first members.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
export function groups(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const byKey = new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = byKey.get(key);
    if (group) group.push(item);
    else byKey.set(key, [item]);
  }
  return [...byKey.values()];
}

/**
 * The request's name after its folders.
 * @param {Saved} result
 */
export function fullName({ path, name }) {
  const folders = path.endsWith(name) ? path.slice(0, path.length - name.length) : path;
  return folders.slice(0, folders.lastIndexOf("/") + 1).replaceAll("/", " / ") + name;
}

/**
 * Its part of the run, or nothing when the run has only one.
 * @param {Saved} result
 */
export function partOfRun(result) {
  return result.phase ?? (ITERATIONS > 1 ? `Iteration ${result.iteration + 1}` : "");
}

/** @param {Saved} result */
export function failedTests(result) {
  return (result.tests ?? []).filter((test) => test.outcome === "failed");
}

/**
 * The first reason why it did not simply pass, or nothing.
 * @param {Saved} result
 */
export function reason(result) {
  if (result.outcome !== "failed") return result.skipReason ?? result.retryErrors?.[0] ?? "";
  const [test] = failedTests(result);
  const ofTest = test && `${test.name} — ${test.error ?? "failed"}`;
  return result.error ?? result.scriptErrors?.[0] ?? ofTest ?? `Status ${result.status ?? "unknown"}`;
}

/**
 * All that a search looks through, in lower case.
 * @param {Saved} result
 */
export function searchText(result) {
  const { path, name, method, url, status, error, skipReason, scriptErrors, unresolved, retryErrors } = result;
  const tests = result.tests?.map((test) => `${test.name}\n${test.error ?? ""}`);
  const lines = result.console?.map(([, message]) => message);
  return [path, name, method, url, status, error, skipReason, scriptErrors, unresolved, retryErrors, tests, lines]
    .join("\n")
    .toLowerCase();
}
