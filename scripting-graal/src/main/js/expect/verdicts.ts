// The common assertions, answered for plain data without chai. Each says true or false where it is sure that chai
// would, before negation, and undefined otherwise. Subtle cases belong to chai.
import { current } from "../core/index.ts";

export type Verdict = boolean | undefined;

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

const MAX_DEPTH = 50;
const { isArray } = Array;
const { getPrototypeOf, getOwnPropertySymbols, hasOwn, is, keys, prototype: PLAIN } = Object;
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

// Most tests come through here. The interpreter is slow at calls, and at returning from within a loop.
function eql(a: Loose, b: Loose, depth: number): Verdict {
  if (typeof a !== "object" || a === b) return typeof a === "function" && a !== b ? undefined : is(a, b);
  if (a === null || b === null || typeof b !== "object") return ofOtherTypes(a, b);
  if (a[TAG] !== undefined || b[TAG] !== undefined) return ofOtherTypes(a, b);
  if (isArray(a)) return isArray(b) ? sameItems(a, b, depth) : ofOtherTypes(a, b);
  return isPlain(a) && isPlain(b) && !isArray(b) ? sameMembers(a, b, depth) : ofOtherTypes(a, b);
}

function ofOtherTypes(a: unknown, b: unknown): Verdict {
  return typeOf(a) === undefined || typeOf(b) === undefined ? undefined : false;
}

function sameItems(a: unknown[], b: unknown[], depth: number): Verdict {
  const count = a.length;
  let same = depth > MAX_DEPTH ? undefined : count === b.length;
  for (let i = 0; same === true && i < count; i++) {
    const item = a[i];
    // To chai, 0 is not -0.
    if (item !== b[i] || item === 0) same = eql(item, b[i], depth + 1);
  }
  return same;
}

function sameMembers(a: Loose, b: Loose, depth: number): Verdict {
  const names = keys(a);
  const others = keys(b);
  const count = names.length;
  let same = depth > MAX_DEPTH ? undefined : count === others.length;
  for (let i = 0; same === true && i < count; i++) {
    const key = names[i];
    const member = a[key];
    if (key !== others[i] && !PLAIN.propertyIsEnumerable.call(b, key)) same = false;
    else if (member !== b[key] || member === 0) same = eql(member, b[key], depth + 1);
  }
  return same;
}

const same = (it: Chain, a: unknown, b: unknown): Verdict => (it._flags & DEEP ? eql(a, b, 0) : a === b);

/** The first place of the value in the list, -1, or undefined. */
function find(it: Chain, list: unknown[], value: unknown): number | undefined {
  if (value === undefined) return undefined;
  if (!(it._flags & DEEP)) return list.indexOf(value);
  for (let i = 0; i < list.length; i++) {
    const found = eql(list[i], value, 0);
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

export const equal = (it: Chain, wanted: unknown): Verdict => same(it, wanted, it._subject);
export const deepEqual = (it: Chain, wanted: unknown): Verdict => eql(wanted, it._subject, 0);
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

/** The object that holds a property, and its key there. */
type Place = { owner: Loose; key: string };

/** Of nested paths, only `a.b[0].c` that exist. */
function locate(it: Chain, name: unknown): Place | undefined {
  const owner = it._subject;
  if (typeof name !== "string" || typeof owner !== "object" || owner === null) return undefined;
  return it._flags & NESTED ? locateNested(it, name) : { owner, key: name };
}

function locateNested(it: Chain, name: string): Place | undefined {
  if (it._flags & OWN || name.includes("\\")) return undefined;
  let owner = it._subject;
  const steps = name.replaceAll("[", ".[").split(".");
  for (let i = 0; ; i++) {
    const index = steps[i][0] === "[" ? parseInt(steps[i].slice(1), 10) : -1;
    const key = index >= 0 && steps[i] === `[${index}]` ? String(index) : steps[i];
    if (key === "" || key[0] === "[" || key === "__proto__" || key === "constructor" || key === "prototype")
      return undefined;
    if (!hasOwn(owner, key)) return undefined;
    if (i === steps.length - 1) return { owner, key };
    owner = owner[key];
    if (typeof owner !== "object" || owner === null) return undefined;
  }
}

/** When the assertion passes, the property's value becomes the subject. */
export function property(it: Chain, name: unknown, wanted: unknown, all: unknown[]): Verdict {
  const place = locate(it, name);
  if (place === undefined) return undefined;
  const value = place.owner[place.key];
  const has = it._flags & OWN ? hasOwn(place.owner, place.key) : place.key in place.owner;
  const verdict = has && (all.length < 2 || same(it, wanted, value));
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

export const status = ofResponse((response, wanted) => {
  if (typeof wanted === "number") return response.code === wanted;
  return typeof wanted === "string" && response.reason() === wanted ? true : undefined;
});

export const header = ofResponse(({ headers }, name, value, count) => {
  if (typeof name !== "string") return undefined;
  return count < 2 ? headers.has(name) : (typeof value === "string" && headers.get(name) === value) || undefined;
});

export const json = ofResponse((response) => {
  try {
    response.json();
    return true;
  } catch {
    return undefined;
  }
});

export const jsonBody = (it: Chain, _: unknown, __: unknown, all: unknown[]): Verdict =>
  all.length === 0 ? json(it) : undefined;
export const withBody = ofResponse((response) => Boolean(response.text()) || undefined);
export const ok = (it: Chain): Verdict =>
  current.dialect.isResponse(it._subject) ? statusWord(it._subject, "ok", 200) : !!it._subject;

export const statusWord = (response: { code: number }, word: string, code: number): Verdict =>
  current.dialect.statusWord ? current.dialect.statusWord(response, word, code) : response.code === code;
