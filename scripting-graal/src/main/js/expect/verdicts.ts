// The common assertions, answered for plain data without chai. Each says true or false where it is sure that chai
// would, before negation, and nothing otherwise. Subtle cases belong to chai.
import { builtin, current, load, needStack } from "../core/index.ts";

export type Verdict = boolean | null | undefined;

export interface Chain {
  _subject: Loose;
  _flags: number;
}

export const NOT = 1;
export const DEEP = 2;
export const NESTED = 4;
export const OWN = 8;
export const ORDERED = 16;
export const ANY = 32;
export const ALL = 64;
export const CONTAINS = 128;
export const LENGTH = 256;

const eql: (a: unknown, b: unknown) => Verdict = builtin("sameData");
const { isArray } = Array;
const { getPrototypeOf, getOwnPropertySymbols, hasOwn, keys, prototype: PLAIN } = Object;
const TAG = Symbol.toStringTag;

/** chai's name for the type, in lower case; undefined for anything but plain data. */
function typeOf(value: Loose): string | undefined {
  if (typeof value !== "object") return typeof value === "function" ? undefined : typeof value;
  if (value === null) return "null";
  if (value[TAG] !== undefined) return undefined;
  if (isArray(value)) return "array";
  return isPlain(value) ? "object" : undefined;
}

/** An arguments object has the same prototype, and an iterator. */
const isPlain = (value: object) => getPrototypeOf(value) === PLAIN && getOwnPropertySymbols(value).length === 0;

/** The first place of the value in the list, -1, or undefined. */
function find(it: Chain, list: unknown[], value: unknown): number | undefined {
  if (value === undefined) return undefined;
  if (!(it._flags & DEEP)) return list.indexOf(value);
  for (let i = 0; i < list.length; i++) {
    const found = eql(list[i], value);
    if (found !== false) return found ? i : undefined;
  }
  return -1;
}

function holds(it: Chain, list: unknown, value: unknown): Verdict {
  const at = typeOf(list) === "array" ? find(it, list as unknown[], value) : undefined;
  return at === undefined ? undefined : at >= 0;
}

function lengthOf(value: Loose): number | undefined {
  return typeof value === "string" || typeOf(value) === "array" ? value.length : undefined;
}

function compare(test: (actual: number, bound: number) => boolean) {
  return (it: Chain, bound: unknown): Verdict => {
    const actual = it._flags & LENGTH ? lengthOf(it._subject) : it._subject;
    return typeof actual === "number" && typeof bound === "number" ? test(actual, bound) : undefined;
  };
}

export const above = compare((actual, bound) => actual > bound);
export const least = compare((actual, bound) => actual >= bound);
export const below = compare((actual, bound) => actual < bound);
export const most = compare((actual, bound) => actual <= bound);

export function within(it: Chain, low: unknown, high: unknown): Verdict {
  return typeof high === "number" ? least(it, low) && most(it, high) : undefined;
}

export function closeTo({ _subject }: Chain, wanted: unknown, delta: unknown): Verdict {
  if (typeof _subject !== "number" || typeof wanted !== "number" || typeof delta !== "number") return undefined;
  return Math.abs(_subject - wanted) <= delta;
}

export const equal = (it: Chain, wanted: unknown): Verdict =>
  it._flags & DEEP ? eql(wanted, it._subject) : wanted === it._subject;
export const deepEqual = (it: Chain, wanted: unknown): Verdict => eql(wanted, it._subject);
export const oneOf = (it: Chain, list: unknown): Verdict =>
  it._flags & CONTAINS ? undefined : holds(it, list, it._subject);

export function a(it: Chain, wanted: unknown): Verdict {
  const type = typeOf(it._subject);
  return type === undefined || typeof wanted !== "string" ? undefined : type === wanted.toLowerCase();
}

export function length(it: Chain, wanted: unknown): Verdict {
  const actual = lengthOf(it._subject);
  return actual === undefined || typeof wanted !== "number" ? undefined : actual === wanted;
}

export function empty({ _subject }: Chain): Verdict {
  const count = typeOf(_subject) === "object" ? keys(_subject).length : lengthOf(_subject);
  return count === undefined ? undefined : count === 0;
}

export function string({ _subject }: Chain, part: unknown): Verdict {
  return typeof _subject === "string" && typeof part === "string" ? _subject.includes(part) : undefined;
}

export function match({ _subject }: Chain, pattern: unknown): Verdict {
  const isPure = pattern instanceof RegExp && !pattern.global && !pattern.sticky;
  return isPure && typeof _subject === "string" ? pattern.test(_subject) : undefined;
}

export function instanceOf({ _subject }: Chain, type: unknown): Verdict {
  return type === Array || type === Object || type === Date ? _subject instanceof (type as Loose) : undefined;
}

/** The object that holds a nested property, and its key there. Only for paths like `a.b[0].c` that exist. */
function locate(it: Chain, name: string): { owner: Loose; key: string } | undefined {
  if (it._flags & OWN || name.includes("\\")) return undefined;
  let owner = it._subject;
  const steps = name.replaceAll("[", ".[").split(".");
  for (let i = 0; ; i++) {
    const index = steps[i][0] === "[" ? parseInt(steps[i].slice(1), 10) : -1;
    const key = index >= 0 && steps[i] === `[${index}]` ? String(index) : steps[i];
    if (
      key === "" ||
      key[0] === "[" ||
      key.includes("]") ||
      key === "__proto__" ||
      key === "constructor" ||
      key === "prototype"
    )
      return undefined;
    if (!hasOwn(owner, key)) return undefined;
    if (i === steps.length - 1) return { owner, key };
    owner = owner[key];
    if (typeof owner !== "object" || owner === null) return undefined;
  }
}

/** When the assertion passes, the property's value becomes the subject. */
export function property(it: Chain, name: unknown, wanted: unknown, all: unknown[]): Verdict {
  let owner = it._subject;
  let key = name as string;
  if (typeof name !== "string" || typeof owner !== "object" || owner === null) return undefined;
  if (it._flags & NESTED) {
    const place = locate(it, name);
    if (place === undefined) return undefined;
    ({ owner, key } = place);
  }
  const value = owner[key];
  const has = it._flags & OWN ? hasOwn(owner, key) : key in owner;
  const verdict = has && (all.length < 2 || (it._flags & DEEP ? eql(wanted, value) : wanted === value));
  if (verdict === !(it._flags & NOT)) it._subject = value;
  return verdict;
}

export function include(it: Chain, part: Loose): Verdict {
  const type = typeOf(it._subject);
  if (type === "string") return string(it, part);
  if (type === "array") return holds(it, it._subject, part);
  if (type !== "object" || typeOf(part) !== "object" || it._flags & NOT) return undefined;
  return (
    keys(part).every((name) =>
      property({ _subject: it._subject, _flags: it._flags }, name, part[name], [name, part[name]]),
    ) || undefined
  );
}

export function hasKeys({ _subject, _flags }: Chain, _: unknown, __: unknown, given: Loose[]): Verdict {
  const wanted: unknown[] = given.length === 1 && typeOf(given[0]) === "array" ? [...given[0]] : given;
  if (typeOf(_subject) !== "object" || wanted.length === 0 || wanted.some((key) => typeof key !== "string"))
    return undefined;
  const actual: unknown[] = keys(_subject);
  const has = (key: unknown) => actual.includes(key);
  return _flags & ANY
    ? wanted.some(has)
    : wanted.every(has) && (!!(_flags & CONTAINS) || wanted.length === actual.length);
}

export function members(it: Chain, wanted: Loose): Verdict {
  if (typeOf(it._subject) !== "array" || typeOf(wanted) !== "array") return undefined;
  const rest = it._subject.slice();
  if (!(it._flags & CONTAINS) && rest.length !== wanted.length) return false;
  for (let i = 0; i < wanted.length; i++) {
    const at = find(it, it._flags & ORDERED ? [rest[i]] : rest, wanted[i]);
    if (at === undefined || at < 0) return at === undefined ? undefined : false;
    if (!(it._flags & (CONTAINS | ORDERED))) rest.splice(at, 1);
  }
  return true;
}

/** A verdict on responses alone. */
export function ofResponse(test: (response: Loose, first: Loose, second: Loose, count: number) => Verdict) {
  return ({ _subject }: Chain, first?: unknown, second?: unknown, all?: unknown[]): Verdict =>
    current.dialect.isResponse(_subject) ? test(_subject, first, second, all?.length ?? 0) : undefined;
}

export function status(it: Chain, wanted: unknown): Verdict {
  const response = it._subject;
  if (!current.dialect.isResponse(response)) return undefined;
  return typeof wanted === "number"
    ? response.code === wanted
    : (typeof wanted === "string" && response.reason() === wanted) || undefined;
}

export const header = ofResponse(({ headers }, name, value, count) => {
  if (typeof name !== "string") return undefined;
  return count < 2 ? headers.has(name) : (typeof value === "string" && headers.get(name) === value) || undefined;
});

/** chai meets the same error, and words it. */
function unlessItThrows(judge: () => Verdict): Verdict {
  try {
    return judge();
  } catch {
    return undefined;
  }
}

export const jsonBody = ofResponse((response, path, wanted, count) =>
  unlessItThrows(() => {
    const root = response.json();
    if (count === 0) return true;
    if (typeof path !== "string" || typeof root !== "object" || root === null) return undefined;
    const place = locate({ _subject: root, _flags: 0 }, path);
    // The dialects differ on a key that looks like a path, and on one that is inherited.
    const isPath = path.includes(".") || path.includes("[") || path.includes("\\");
    if (place === undefined) return count > 1 || isPath || path === "" || path in root ? undefined : false;
    return (!(isPath && path in root) && (count === 1 || eql(wanted, place.owner[place.key]))) || undefined;
  }),
);

export const json = (it: Chain): Verdict => jsonBody(it);

export function jsonSchema({ _subject }: Chain, schema: Loose, _: unknown, all: unknown[]): Verdict {
  const { isResponse, schemas } = current.dialect;
  if (all.length !== 1 || typeOf(schema) !== "object") return undefined;
  needStack();
  return unlessItThrows(
    () => load(schemas).conforms(schema, isResponse(_subject) ? _subject.json() : _subject) || undefined,
  );
}

export const body = ofResponse((response, wanted) =>
  typeof wanted === "string" ? response.text() === wanted : undefined,
);
export const withBody = ofResponse((response) => Boolean(response.text()) || undefined);
export const ok = (it: Chain): Verdict =>
  current.dialect.isResponse(it._subject) ? statusWord(it._subject, "ok", 200) : !!it._subject;

export const statusWord = (response: { code: number }, word: string, code: number): Verdict =>
  current.dialect.statusWord ? current.dialect.statusWord(response, word, code) : response.code === code;
