// The globals of scripts that are older than `pm`. Each export makes the global of its name.
import {
  current,
  declareTest,
  load,
  recordFailure,
  recordPass,
  type ScopeName,
  type Variables,
} from "../../core/index.ts";
import type { Item } from "./list.ts";

type Copy = Record<string, unknown>;

/** A scope as it was when the script started. */
const startingVariables = hostFunction<(scope: ScopeName) => string>("startingVariables");
const pm = () => current.run.pm;

export const environment = (): Copy => JSON.parse(startingVariables("ENVIRONMENT"));
export const globals = (): Copy => JSON.parse(startingVariables("GLOBAL"));
export const data = (): unknown => JSON.parse(startingVariables("DATA"));
export const iteration = (): number => current.run.info.iteration;

function record([name, value]: [string, unknown]): void {
  if (value) recordPass(declareTest(), name);
  else recordFailure(declareTest(), name, `expected ${value === "" ? "''" : value} to be truthy`);
}

/** The entries of a script's own `tests` that are results: items of a list, and functions, are none. */
function resultsIn(own: unknown): [string, unknown][] {
  if (typeof own !== "object" || own === null) return [];
  const isItem = (name: string) => Array.isArray(own) && /^\d+$/.test(name);
  return Object.entries(own).filter(([name, value]) => !isItem(name) && typeof value !== "function");
}

/** Every object that one script has called `tests`. */
class Tests {
  current: unknown = {};
  readonly #globals = new Set<unknown>([this.current]);
  /** Each empty object that a variable was given, and how to read that variable. */
  readonly own = new Map<unknown, () => unknown>();

  replace(results: unknown): void {
    this.#globals.add((this.current = results));
  }

  record(): void {
    const entries = [...this.#globals].flatMap((results) => Object.entries(results ?? {}));
    // A copy, as in `tests = {...tests}`, repeats no test; but a later pass does not hide a failure.
    const merge = (all: [string, unknown][]) => {
      const merged = new Map<string, unknown>();
      for (const [name, value] of all) if (!merged.has(name) || merged.get(name)) merged.set(name, value);
      for (const entry of merged) record(entry);
    };
    merge(entries);
    const seen = new Set([...this.#globals, ...this.own.keys()]);
    for (const [first, read] of this.own) {
      if (this.#globals.has(first)) continue;
      const last = read();
      merge([...resultsIn(first), ...(seen.has(last) ? [] : resultsIn(last))]);
      seen.add(last);
    }
  }
}

export function tests(): Tests {
  return current.run.once("tests", () => {
    const all = new Tests();
    current.run.atEnd(() => all.record());
    return all;
  });
}

/** What own-tests.ts makes a script call with the first value of its own `tests`, which `read` gives from then on. */
export function watchTests(first: unknown, read: () => unknown): unknown {
  tests().own.set(first, read);
  return first;
}

/** A repeated key gives an array. */
function toMap(items: Item[]): object {
  const map = new Map<string, unknown>();
  for (const { key, value } of items) map.set(key, map.has(key) ? [map.get(key), value].flat() : value);
  return Object.fromEntries(map);
}

export function request(): object {
  const { id, name, description, method, url, headers, body } = load("api/lazy/request").startingRequest();
  const fields = body.urlencoded ?? body.formdata;
  const data = fields ? toMap(fields.all()) : body.mode === "raw" ? body.raw : {};
  return { id, name, description, method, url: url.toString(), headers: toMap(headers.all()), data };
}

export const responseBody = (): unknown => pm().response?.text();
export const responseCode = (): unknown => pm().response?.details();
export const responseHeaders = (): unknown => pm().response && toMap(pm().response.headers.all());
export const responseTime = (): unknown => pm().response?.responseTime;
export const responseCookies = (): unknown => pm().response && pm().cookies.all();

function accessors(word: string, scope: Variables, copy: () => Copy): object {
  return {
    [`get${word}Variable`]: (name: string) => scope.get(name),
    [`set${word}Variable`](name: string, value: Loose) {
      const kept = value === false || Number.isNaN(value) || value ? value.toString() : value;
      scope.set(name, kept);
      copy()[name] = kept;
    },
    [`clear${word}Variable`](name: string) {
      scope.unset(name);
      delete copy()[name];
    },
    [`clear${word}Variables`]() {
      scope.clear();
      for (const name of Object.keys(copy())) delete copy()[name];
    },
  };
}

export function postman(): object {
  const { run } = current;
  return {
    ...accessors("Environment", pm().environment, () => run.once("environment", environment)),
    ...accessors("Global", pm().globals, () => run.once("globals", globals)),
    setNextRequest: (target: unknown) => pm().execution.setNextRequest(target),
    ...(pm().response && {
      getResponseHeader: (name: unknown) => pm().response.headers.get(name),
      getResponseCookie: (name: unknown) => pm().response.cookies.one(name) ?? pm().cookies.one(name),
    }),
  };
}
