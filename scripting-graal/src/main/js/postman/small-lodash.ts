// The lodash that postman-collection and chai-postman get. The real one takes a fifth of a second to load, and a request
// calls it hundreds of times. Their usual calls are answered here, and all others by the real one.
import { load } from "../core/index.ts";

type Visit = (value: Loose, key: Loose, all: Loose) => Loose;

const whole = (): Loose => load("postman/modules/lodash");
const { isArray } = Array;
const { hasOwn, keys, getPrototypeOf } = Object;

const isNil = (value: unknown) => value === undefined || value === null;
const isNumber = (value: unknown): boolean => typeof value === "number" || value instanceof Number;
const isObjectLike = (value: unknown): boolean => typeof value === "object" && value !== null;
const isObject = (value: unknown) => typeof value === "function" || (typeof value === "object" && value !== null);
/** lodash reads a dot or a bracket as a path. */
const isName = (key: unknown) => typeof key === "string" && !key.includes(".") && !key.includes("[");
/** lodash takes anything with a length for a list. */
const isKeyed = (value: Loose) => isObjectLike(value) && typeof value.length !== "number";
const isRecord = (value: Loose) =>
  isKeyed(value) && getPrototypeOf(value) === Object.prototype && !hasOwn(value, "__proto__");
const canVisit = (all: unknown, visit: unknown) =>
  typeof visit === "function" && (isArray(all) || isKeyed(all) || isNil(all));

function forEach(all: Loose, visit: Visit): unknown {
  if (!canVisit(all, visit)) return whole().forEach(all, visit);
  const names = isArray(all) ? undefined : keys(all ?? {});
  for (let i = 0, count = (names ?? all).length, goesOn = true; i < count && goesOn; i++) {
    const key = names ? names[i] : i;
    goesOn = visit(all[key], key, all) !== false;
  }
  return all;
}

function reduce(all: unknown, add: (...args: Loose[]) => unknown, result: unknown): Loose {
  if (!canVisit(all, add)) return whole().reduce(all, add, result);
  forEach(all, (value, key) => void (result = add(result, value, key, all)));
  return result;
}

function map(all: unknown, visit: Visit): unknown[] {
  if (!canVisit(all, visit)) return whole().map(all, visit);
  const results: unknown[] = [];
  forEach(all, (value, key) => results.push(visit(value, key, all)));
  return results;
}

function remove(list: unknown[], test: Visit): unknown[] {
  const goes = map(list, test);
  const removed = list.filter((_, i) => goes[i]);
  for (let i = goes.length - 1; i >= 0; i--) if (goes[i]) list.splice(i, 1);
  return removed;
}

/** What is deep may be a cycle, which the real one knows how to copy. */
function cloneDeepWith(value: Loose, special: (value: unknown) => unknown, depth = 0): unknown {
  const given = special(value);
  if (given !== undefined || !isObject(value)) return given === undefined ? value : given;
  if (depth > 4 || !(isArray(value) || isRecord(value))) return whole().cloneDeepWith(value, special);
  const copy: Loose = isArray(value) ? [] : {};
  forEach(value, (part, key) => void (copy[key] = cloneDeepWith(part, special, depth + 1)));
  return copy;
}

function isEmpty(value: Loose): boolean {
  if (typeof value === "string" || isArray(value)) return value.length === 0;
  if (!isObject(value)) return true;
  return isKeyed(value) && !(Symbol.iterator in value) ? keys(value).length === 0 : whole().isEmpty(value);
}

function get(owner: Loose, key: Loose, otherwise?: unknown): unknown {
  if (!isName(key)) return whole().get(owner, key, otherwise);
  return owner?.[key] === undefined ? otherwise : owner[key];
}

function omit(record: Loose, key: string): object {
  if (!isRecord(record) && !isNil(record)) return whole().omit(record, key);
  const rest = { ...record };
  delete rest[key];
  return rest;
}

/** postman-collection's one chain finds the members of a definition that begin with `_`. Few have any. */
const chain = (subject: Loose) => ({
  pickBy(isWanted: Visit) {
    for (const key in subject) if (isWanted(subject[key], key, subject)) return whole()(subject).pickBy(isWanted);
    return { mapKeys: () => ({ value: () => ({}) }) };
  },
});

const _: Loose = Object.assign(chain, {
  ...{ isArray, isNil, isNumber, isObject, isObjectLike, isEmpty, forEach, reduce, map, remove, get, omit },
  isBoolean: (value: unknown) => typeof value === "boolean" || value instanceof Boolean,
  isEqual: (one: unknown, other: unknown) => one === other || whole().isEqual(one, other),
  isFunction: (value: unknown) => typeof value === "function",
  isNaN: (value: Loose) => isNumber(value) && isNaN(value),
  isNull: (value: unknown) => value === null,
  isPlainObject: (value: unknown) => isObjectLike(value) && (isRecord(value) || whole().isPlainObject(value)),
  isString: (value: unknown) => typeof value === "string" || value instanceof String,
  isUndefined: (value: unknown) => value === undefined,
  assign: (to: object, from: object) => (isRecord(from) ? Object.assign(to, from) : whole().assign(to, from)),
  clone: (value: Loose) => (isArray(value) ? [...value] : isRecord(value) ? { ...value } : whole().clone(value)),
  cloneDeepWith: (value: unknown, special: Visit) => cloneDeepWith(value, special as Loose),
  endsWith: (text: unknown, end: string) => (typeof text === "string" ? text : whole().toString(text)).endsWith(end),
  filter: (list: unknown[], test: Visit) =>
    typeof test === "function" ? list.filter(test) : whole().filter(list, test),
  find: (list: unknown[], test: Visit) => (typeof test === "function" ? list.find(test) : whole().find(list, test)),
  forOwn: (owner: unknown, visit: Visit) => (isKeyed(owner) ? forEach : whole().forOwn)(owner, visit),
  has: (owner: Loose, key: Loose) =>
    !isNil(owner) && (isName(key) && !isArray(owner) ? hasOwn(owner, key) : whole().has(owner, key)),
  includes: (all: unknown, value: unknown) => (isArray(all) ? all.includes(value) : whole().includes(all, value)),
  keys: (owner: Loose) => (isKeyed(owner) ? keys(owner) : whole().keys(owner)),
  parseInt,
  startsWith: (key: string, start: string) => key.startsWith(start),
  transform: (all: unknown, add: (...args: Loose[]) => unknown, result: unknown) => (
    forEach(all, (value, key) => add(result, value, key, all)),
    result
  ),
  trim: (text: unknown) => (typeof text === "string" ? text.trim() : whole().trim(text)),
  mixin: (more: object) => Object.assign(_, more),
  noConflict: () => _,
  noop() {},
});

export default Object.setPrototypeOf(_, new Proxy({}, { get: (__, name) => whole()[name] }));
