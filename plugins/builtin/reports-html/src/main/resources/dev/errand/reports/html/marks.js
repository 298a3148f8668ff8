// Finds the places in a JSON body that a failure is about.
import { allValues, unquoted } from "./json.js";
/** @import { Cause, Difference } from "./evidence.js" */
/** @import { Value } from "./json.js" */

/** @typedef {(string | number)[]} Steps */

const PATH_STEP = /\.([\p{L}\w$-]+)|\[(\d+)\]|\['((?:[^'\\]|\\.)*)'\]/gu;
const PATH_IN_TEXT = new RegExp(`\\$(?:${PATH_STEP.source})+`, "gu");

/**
 * @param {Value} root
 * @param {Cause[]} causes
 * @returns {Map<Value, string[]>} with what to say beside each
 */
export function marksIn(root, causes) {
  /** @type {Map<Value, string[]>} */
  const marks = new Map();
  const values = allValues(root);
  /** @type {(value: Value | undefined, note?: string) => unknown} */
  const add = (value, note) => value && marks.set(value, [...(marks.get(value) ?? []), ...(note ? [note] : [])]);
  for (const cause of causes) {
    for (const difference of cause.differences ?? []) add(...placeOf(difference, cause, values));
    if (cause.differences) continue;
    for (const [path] of `${cause.path} ${cause.message}`.matchAll(PATH_IN_TEXT)) add(valueAt(root, stepsOf(path)));
  }
  return marks;
}

/**
 * A difference's path starts at what the script compared, which may be any part of the body, or none of it. So a
 * place counts only if it holds the value that was found, and is either at the path or the only one that fits.
 * @param {Difference} difference
 * @param {Cause} cause
 * @param {Value[]} values the root first
 * @returns {[Value | undefined, string]}
 */
function placeOf({ path, expected, actual }, cause, values) {
  const steps = stepsOf(path);
  if (actual === undefined) {
    const key = steps.pop();
    const known = key !== undefined && expected !== undefined;
    /** @param {Value} value */
    const lacks = (value) => value.text === (typeof key === "number" ? "[" : "{") && !childOf(value, key);
    const same = (/** @type {Value} */ value) => cause.actual === undefined || sameValue(value, cause.actual);
    const found = known
      ? locate(values, steps, cause, (value) => lacks(value) && (steps.length > 0 || same(value)))
      : undefined;
    return [found, `lacks ${typeof key === "number" ? `[${key}]` : JSON.stringify(key)}: ${expected}`];
  }
  const found = locate(values, steps, cause, (value) => sameValue(value, actual));
  return [found, expected === undefined ? "not expected" : `expected ${expected}`];
}

/**
 * @param {Value[]} values
 * @param {Steps} steps
 * @param {Cause} cause
 * @param {(value: Value) => boolean} fits
 */
function locate(values, steps, { source }, fits) {
  const exact = valueAt(values[0], steps);
  if (exact && fits(exact)) return exact;
  const words = new Set(source.split(/[^\p{L}\w$-]+/u));
  const candidates = values.filter((value) => {
    const compared = startOf(value, steps);
    return compared && fits(value) && (steps.length > 0 || words.has(String(compared.key)));
  });
  const named = candidates.filter((value) => words.has(String(startOf(value, steps)?.key)));
  return [candidates, named].find((some) => some.length === 1)?.[0];
}

/**
 * The value from which these steps lead to this one.
 * @param {Value} value
 * @param {Steps} steps
 */
function startOf(value, steps) {
  /** @type {Value | undefined} */
  let at = value;
  for (let i = steps.length - 1; i >= 0 && at; i--) at = at.key === steps[i] ? at.parent : undefined;
  return at;
}

/**
 * Of objects and arrays, only the start is compared.
 * @param {Value} value
 * @param {string} shown
 */
function sameValue({ text, children }, shown) {
  if (children)
    return (
      shown[0] === text && (text === "[" || children.length === 0 || shown.includes(JSON.stringify(children[0].key)))
    );
  return text[0] === '"' ? unquoted(text) === unquoted(shown) : text === shown || Number(text) === Number(shown);
}

/**
 * @param {string} path
 * @returns {Steps}
 */
function stepsOf(path) {
  return [...path.matchAll(PATH_STEP)].map(([, name, index, quoted]) =>
    index ? Number(index) : (name ?? quoted.replace(/\\(.)/g, "$1")),
  );
}

/**
 * @param {Value} root
 * @param {Steps} steps
 */
function valueAt(root, steps) {
  return steps.reduce((/** @type {Value | undefined} */ value, step) => value && childOf(value, step), root);
}

/**
 * @param {Value} value
 * @param {string | number | undefined} key
 */
function childOf(value, key) {
  return value.children?.findLast((child) => child.key === key);
}
