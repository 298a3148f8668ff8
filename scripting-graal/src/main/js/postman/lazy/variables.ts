// Within one script, a variable is the very value that was set or first read, so `list.push(…)` shows in the next
// `get`. Later scripts get the JSON of it as it was when the script ended.
import { current, type ScopeName } from "../../core/index.ts";

const MAX_PASSES = 19;
const STRONGEST_FIRST = ["OVERRIDE", "LOCAL", "DATA", "ENVIRONMENT", "COLLECTION", "GLOBAL"] as ScopeName[];

const read = hostFunction<(scope: ScopeName, name: string) => string | null>("variable");
const write = hostFunction<(scope: ScopeName, name: string, text: string, json?: string) => void>("setVariable");
const dynamic = hostFunction<(name: string) => string | null>("dynamic");

interface Live {
  scope: ScopeName;
  key: string;
  value: unknown;
  /** Whether changes to the value outlast the script. */
  kept: boolean;
}

function liveValues(): Map<string, Live> {
  const { run } = current;
  return run.once("live variables", () => {
    const all = new Map<string, Live>();
    run.pm.holdsLiveValues = true;
    run.atEnd(() => all.forEach(({ scope, key, value, kept }) => kept && store(scope, key, value)));
    return all;
  });
}

function store(scope: ScopeName, key: string, value: unknown): void {
  const json = typeof value === "string" ? undefined : JSON.stringify(value);
  if (typeof value === "string") write(scope, key, value);
  else if (json === undefined && scope === "LOCAL") write(scope, key, "");
  else if (json?.[0] === '"') write(scope, key, JSON.parse(json));
  else write(scope, key, json ?? "null", json ?? "null");
}

export function liveValue(asked: ScopeName, key: string, stored: unknown): unknown {
  const scope = (asked === "LOCAL" && STRONGEST_FIRST.find((name) => read(name, key) !== null)) || asked;
  const live = liveValues().get(`${scope} ${key}`);
  if (live) return typeof live.value === "function" ? live.value() : live.value;
  if (typeof stored === "object" && stored !== null) {
    liveValues().set(`${scope} ${key}`, { scope, key, value: stored, kept: scope === "LOCAL" });
  }
  return stored;
}

export function forget(scope: ScopeName, key: string): void {
  liveValues().delete(`${scope} ${key}`);
}

function structure(value: unknown, isList: boolean): unknown {
  try {
    const parsed = JSON.parse(typeof value === "string" ? value : JSON.stringify(value));
    return typeof parsed === "object" && parsed && Array.isArray(parsed) === isList ? parsed : undefined;
  } catch {
    return undefined;
  }
}

const CASTS = new Map<unknown, (value: unknown) => unknown>([
  ["string", String],
  ["number", Number],
  ["boolean", Boolean],
  ["array", (value) => structure(value, true)],
  ["object", (value) => structure(value, false)],
  ["any", (value) => value],
]);

const isJsonScalar = (value: unknown) =>
  typeof value === "string" || typeof value === "boolean" || value === null || Number.isFinite(value);

export function set(
  scope: ScopeName,
  types: Record<string, string | undefined>,
  key: string,
  given: unknown,
  type: unknown,
): void {
  const asked = typeof type === "string" && CASTS.get(type.toLowerCase());
  const declared = CASTS.get(types[key]);
  const value = (asked || declared || ((same: unknown) => same))(given);
  if (scope === "LOCAL") {
    if (asked) types[key] = type.toLowerCase();
    else if (value === undefined || typeof value === "function") types[key] = "undefined";
    else if (types[key] === "undefined") delete types[key];
  }
  store(scope, key, value);
  if (!isJsonScalar(value)) liveValues().set(`${scope} ${key}`, { scope, key, value, kept: true });
  else if (current.run.pm.holdsLiveValues) forget(scope, key);
  // The other scopes pass on what was given and forget a type that the script named.
  if (asked && scope !== "LOCAL") {
    store(scope, key, declared ? declared(given) : given);
    liveValues().set(`${scope} ${key}`, { scope, key, value, kept: false });
  }
}

interface Source {
  has(key: string): boolean;
  get(key: string): unknown;
}

export function replaceIn(template: unknown, scope: Source): unknown {
  if (Array.isArray(template)) return template.map((member) => replaceIn(member, scope));
  if (Object.prototype.toString.call(template) === "[object Object]") {
    return Object.fromEntries(
      Object.entries(template as object).map(([key, member]) => [key, replaceIn(member, scope)]),
    );
  }
  if (typeof template !== "string" || !template.includes("{{")) return template;
  const valueOf = (reference: string, key: string) => {
    if (!scope.has(key)) return dynamic(key) ?? reference;
    const value = scope.get(key);
    return value === undefined ? "" : String(value);
  };
  let text = template;
  for (let pass = 0, before = ""; pass < MAX_PASSES && text !== before; pass++) {
    before = text;
    text = text.replace(/\{\{([^{}]*)\}\}/g, valueOf);
  }
  return text;
}
