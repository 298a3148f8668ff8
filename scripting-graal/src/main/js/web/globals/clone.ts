import { DOMException } from "./exception.ts";

const ERRORS: Record<string, ErrorConstructor> = {
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
};
const BOXES = ["Boolean", "Number", "String", "BigInt"];

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice("[object ".length, -1);

function refuse(value: unknown): never {
  const what = typeof value === "object" ? `A ${kindOf(value)}` : `A ${typeof value}`;
  throw new DOMException(`${what} could not be cloned.`, "DataCloneError");
}

/** The copy of an object, still without any members that could lead back to it. */
function shell(value: Loose, copy: (member: unknown) => Loose): Loose {
  const kind = kindOf(value);
  if (kind === "Object") return {};
  if (kind === "Array") return new Array(value.length);
  if (kind === "Map") return new Map();
  if (kind === "Set") return new Set();
  if (kind === "Date") return new Date(value.getTime());
  if (kind === "RegExp") return new RegExp(value);
  if (kind === "ArrayBuffer") return value.slice(0);
  if (kind === "Blob") return value.slice(0, value.size, value.type);
  if (kind === "File") return new value.constructor([value], value.name, value);
  if (kind === "DOMException") return new DOMException(value.message, value.name);
  if (kind === "CryptoKey") return value;
  if (BOXES.includes(kind)) return Object(value.valueOf());
  if (kind === "Error") return Object.assign(new (ERRORS[value.name] ?? Error)(value.message), { stack: value.stack });
  if (!ArrayBuffer.isView(value)) return refuse(value);
  const length = (value as Loose).length ?? value.byteLength;
  return new (globalThis as Loose)[kind](copy(value.buffer), value.byteOffset, length);
}

export function structuredClone(original: unknown, options?: { transfer?: Iterable<ArrayBuffer> }): unknown {
  const copies = new Map<unknown, unknown>();
  function copy(value: Loose): unknown {
    if (typeof value === "function" || typeof value === "symbol") return refuse(value);
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const made = shell(value, copy);
    copies.set(value, made);
    const define = (key: string, enumerable: boolean) =>
      Object.defineProperty(made, key, { value: copy(value[key]), enumerable, writable: true, configurable: true });
    if (made instanceof Map) for (const [key, member] of value) made.set(copy(key), copy(member));
    else if (made instanceof Set) for (const member of value) made.add(copy(member));
    else if (made instanceof Error && "cause" in value) define("cause", false);
    else if (["Object", "Array"].includes(kindOf(made))) for (const key of Object.keys(value)) define(key, true);
    return made;
  }
  const clone = copy(original);
  for (const buffer of options?.transfer ?? []) buffer.transfer(0);
  return clone;
}
