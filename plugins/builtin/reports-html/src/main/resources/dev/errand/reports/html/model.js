// The run's results, from the data that ResultData.java writes after the page.
import { counted } from "./dom.js";

/** @typedef {"passed" | "failed" | "flaky" | "skipped"} Outcome */
/** @typedef {{ name: string, outcome?: Outcome, error?: string }} Test passed when it has no outcome */
/** @typedef {{ at: number, ms: number, status?: number, note: string }} Send */

/**
 * @typedef {object} Step
 * @property {string} scenario its name
 * @property {string} kind
 * @property {number} depth
 * @property {string} [note]
 * @property {{ key: string, value: string }[]} [saved]
 * @property {Saved} [within] the step around it
 */

/**
 * @typedef {object} Saved
 * @property {string} id of its request
 * @property {string} name
 * @property {string[]} [folders]
 * @property {string} method
 * @property {string} url
 * @property {number} [iteration] from 0; the run's own set-up and tear-down have none
 * @property {number} [row] from 0
 * @property {number} [visit] from 1, where its request ran several times in the iteration
 * @property {string} [phase] for set-up and tear-down
 * @property {Step} [step] in a scenario
 * @property {boolean} [uncounted] it only directs other steps, and did not fail
 * @property {Outcome} outcome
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
 * @property {{ level: string, message: string }[]} [console]
 * @property {number} [consoleLeftOut] lines
 * @property {number} [block] where its evidence is
 * @property {number} [index] in that block
 * @property {boolean} [evidenceLeftOut]
 */

/** @typedef {Saved & { ms: number }} Timed */

export const ITERATIONS = Number(document.documentElement.dataset.iterations);

export function loadResults() {
  /** @type {Saved[]} */
  const results = [...document.querySelectorAll("script.results")].flatMap((block) => {
    block.remove();
    return JSON.parse(block.textContent ?? "");
  });
  nestSteps(results);
  const counting = results.filter((result) => !result.uncounted);
  for (const visits of groups(counting, ({ id, iteration, row, phase }) => `${iteration} ${row} ${phase} ${id}`)) {
    if (visits.length > 1) visits.forEach((result, i) => (result.visit = i + 1));
  }
  return results;
}

/**
 * A step comes before those inside it. A round of a loop has the depth of its steps.
 * @param {Saved[]} results
 */
function nestSteps(results) {
  /** @type {Saved[]} the latest round, and then the latest other step, of each depth */
  const latest = [];
  for (const result of results) {
    const { step } = result;
    if (!step) continue;
    latest.length = 2 * step.depth + (step.kind === "round" ? 0 : 1);
    const around = latest.at(-1) ?? latest.at(-2);
    // A very long run leaves passes out.
    if (around?.iteration === result.iteration) step.within = around;
    latest.push(result);
  }
}

/**
 * Whether it is a request that took time.
 * @param {Saved} result
 * @returns {result is Timed}
 */
export function isTimed(result) {
  return result.ms !== undefined && (result.step?.kind ?? "request") === "request";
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
export function fullName({ folders = [], name }) {
  return [...folders, name].join(" / ");
}

/**
 * What follows the name of a result that has a data row of its own.
 * @param {Saved} result
 */
export function rowSuffix({ row }) {
  return row === undefined ? "" : ` (row ${row + 1})`;
}

/**
 * Its part of the run, or nothing when the run has only one.
 * @param {Saved} result
 */
export function partOfRun({ iteration, phase, visit }) {
  const parts = [iteration !== undefined && ITERATIONS > 1 && `iteration ${iteration + 1}`, phase?.toLowerCase()];
  return capital([...parts, visit && `visit ${visit}`].filter(Boolean).join(", "));
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {Saved} result
 * @param {Outcome} outcome
 */
export function testsThat(result, outcome) {
  return (result.tests ?? []).filter((test) => (test.outcome ?? "passed") === outcome);
}

/**
 * What makes a pass say less than it seems to.
 * @param {Saved} result
 */
export function warnings(result) {
  if (result.outcome === "failed" || result.outcome === "skipped") return [];
  const skipped = testsThat(result, "skipped").length;
  return [
    ...(result.unresolved ? [counted(result.unresolved.length, "undefined variable")] : []),
    ...(skipped > 0 ? [counted(skipped, "skipped test")] : []),
  ];
}

/**
 * The first reason why it did not simply pass; else what it did as a step, or nothing.
 * @param {Saved} result
 */
export function reason(result) {
  if (result.outcome !== "failed") {
    const unresolved = result.unresolved?.map((name) => `{{${name}}}`).join(", ");
    const saved = result.step?.saved?.map(({ key, value }) => `${key} = ${value}`).join(", ");
    const doubt = unresolved ?? testsThat(result, "skipped")[0]?.name;
    return result.skipReason ?? result.retryErrors?.[0] ?? doubt ?? result.step?.note ?? saved ?? "";
  }
  const [test] = testsThat(result, "failed");
  const ofTest = test && `${test.name} — ${test.error ?? "failed"}`;
  return result.error ?? result.scriptErrors?.[0] ?? ofTest ?? `Status ${result.status ?? "unknown"}`;
}
