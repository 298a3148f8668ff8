// Any value as plain data for a report. What JSON cannot hold becomes a text in brackets.

const MAX_PARTS = 20_000;
const MAX_DEPTH = 50;
const MAX_SHOWN = 400;
const SHOWN_KEYS = 8;

export const TOO_LARGE = "[Too large to show]";

export const isObject = (value: unknown): value is Loose => typeof value === "object" && value !== null;

/** A member, though its getter throws. */
export function read(owner: Loose, key: string | number): unknown {
  try {
    return owner[key];
  } catch {
    return "[Getter that throws]";
  }
}

/** Undefined for what has members. */
function leaf(value: Loose): unknown {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Object.is(value, -0) ? "[-0]" : Number.isFinite(value) ? value : `[${value}]`;
  if (typeof value === "bigint") return `[${value}n]`;
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object") return `[${String(value)}]`;
  if (value instanceof Date) return `[Date ${value.toJSON() ?? "invalid"}]`;
  if (value instanceof RegExp || value instanceof Error) return `[${value}]`;
  if (value instanceof String || value instanceof Number || value instanceof Boolean) return `[Boxed ${value}]`;
  return undefined;
}

/** The items of anything like a list; undefined for another object. */
function itemsOf(value: Loose): ArrayLike<unknown> | undefined {
  if (Array.isArray(value)) return value;
  if (value instanceof Set || value instanceof Map) return Array.from(value as Iterable<unknown>);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return ArrayBuffer.isView(value) && "length" in value ? (value as Loose) : undefined;
}

export function snapshot(root: unknown, parts = MAX_PARTS): unknown {
  const parents: unknown[] = [];
  function copy(value: Loose): unknown {
    parts--;
    const plain = leaf(value);
    if (plain !== undefined) return plain;
    if (parents.includes(value)) return "[Circular]";
    if (parents.length === MAX_DEPTH) return "[Nested too deeply]";
    parents.push(value);
    const items = itemsOf(value);
    const made = items ? [] : Object.create(null);
    if (items) for (let i = 0; i < items.length && parts >= 0; i++) made.push(copy(read(items, i)));
    else for (const key of Object.keys(value)) if (parts >= 0) made[key] = copy(read(value, key));
    parents.pop();
    return made;
  }
  const whole = copy(root);
  return parts < 0 ? TOO_LARGE : whole;
}

/** For a message: the whole value, or its outline. A part of a text could be the start of a secret. */
export function show(value: unknown): string {
  const plain = snapshot(value, MAX_SHOWN);
  if (typeof value === "string")
    return value.length > MAX_SHOWN ? `a text of ${value.length} characters` : `'${value}'`;
  if (!isObject(value) || leaf(value) !== undefined) return typeof plain === "string" ? plain.slice(1, -1) : `${plain}`;
  const json = JSON.stringify(plain);
  if (plain !== TOO_LARGE && json.length <= MAX_SHOWN) return json;
  const items = itemsOf(value);
  if (items) return `a list of ${items.length}`;
  const keys = Object.keys(value);
  return `an object with ${keys.slice(0, SHOWN_KEYS).join(", ")}${keys.length > SHOWN_KEYS ? " and more" : ""}`;
}

export function step(key: string | number): string {
  if (typeof key === "number") return `[${key}]`;
  return /^[\p{L}_][\p{L}\w]*$/u.test(key) ? `.${key}` : `['${key.replace(/['\\]/g, "\\$&")}']`;
}

/** A side that is undefined has nothing there. */
export interface Difference {
  path: string;
  expected?: unknown;
  actual?: unknown;
}

/** The first places where two values differ, for those too large to hand over whole. */
export function narrow(whole: Difference, most: number): Difference[] {
  const found: Difference[] = [];
  const seen = new Set<unknown>();
  function compare(path: string, expected: Loose, actual: Loose, depth: number): void {
    if (found.length === most || Object.is(expected, actual)) return;
    const [wanted, got] = [leaf(expected), leaf(actual)];
    if (wanted !== undefined || got !== undefined)
      return void (wanted === got || found.push({ path, expected, actual }));
    if (seen.has(actual) || depth === MAX_DEPTH) return;
    seen.add(actual);
    const [a, b] = [itemsOf(expected), itemsOf(actual)];
    if (a && b) {
      for (let i = 0; i < Math.max(a.length, b.length) && found.length < most; i++)
        if (read(a, i) !== read(b, i)) compare(path + step(i), read(a, i), read(b, i), depth + 1);
    } else if (a || b) found.push({ path, expected, actual });
    else {
      for (const key of Object.keys(expected).concat(Object.keys(actual).filter((it) => !Object.hasOwn(expected, it))))
        if (read(expected, key) !== read(actual, key))
          compare(path + step(key), read(expected, key), read(actual, key), depth + 1);
    }
  }
  compare(whole.path, whole.expected, whole.actual, 0);
  return found;
}
