import { load } from "./loader.ts";

export type ScopeName = "LOCAL" | "DATA" | "ENVIRONMENT" | "COLLECTION" | "GLOBAL";

/** Gives `s` and the text, `j` and the JSON, or null. The scope `ANY` looks through them all. */
const read = hostFunction<(scope: ScopeName | "ANY", name: string) => string | null>("variable");
const write = hostFunction<(scope: ScopeName, name: string, text: string | null, json?: string) => void>("setVariable");
const readAll = hostFunction<(scope: ScopeName | "ANY") => string>("variables");
const extras = () => load("api/lazy/variables");

/**
 * Makes objects that act as the one given, whose methods also work when taken off them, as in
 * `const { replaceIn } = pm.variables`. What a script puts on such an object stays on that one.
 */
export function detachable<T extends object>(make: () => T): () => T {
  let bound: T | undefined;
  return () => Object.create((bound ??= bindMembers(make())));
}

function bindMembers<T extends object>(target: T): T {
  for (let type = Object.getPrototypeOf(target); type !== Object.prototype; type = Object.getPrototypeOf(type)) {
    const names = Reflect.ownKeys(type);
    for (let i = 0; i < names.length; i++) {
      const { get, value } = Object.getOwnPropertyDescriptor(type, names[i])!;
      const member = get ? { get: get.bind(target) } : { value: value.bind(target), writable: true };
      if (names[i] !== "constructor") Reflect.defineProperty(target, names[i], member);
    }
  }
  return target;
}

/** `pm.environment` and its like. `pm.variables` writes its own scope and reads all. */
export class Variables {
  readonly #own: ScopeName;
  readonly #visible: ScopeName | "ANY";

  constructor(scope: ScopeName) {
    this.#own = scope;
    this.#visible = scope === "LOCAL" ? "ANY" : scope;
  }

  get(name: unknown): unknown {
    const value = read(this.#visible, String(name));
    if (value === null) return undefined;
    return value[0] === "s" ? value.slice(1) : JSON.parse(value.slice(1));
  }

  has(name: unknown): boolean {
    return read(this.#visible, String(name)) !== null;
  }

  set(name: unknown, value: unknown): void {
    if (name === undefined || name === null) return;
    if (typeof value === "string") write(this.#own, String(name), value);
    else {
      const { text, json } = extras().stored(value);
      write(this.#own, String(name), text, json);
    }
  }

  unset(name: unknown): void {
    write(this.#own, String(name), null);
  }

  clear(): void {
    for (const name of Object.keys(this.toJSON())) this.unset(name);
  }

  toObject(): Record<string, unknown> {
    return JSON.parse(readAll(this.#visible));
  }

  toJSON(): Record<string, unknown> {
    return JSON.parse(readAll(this.#own));
  }

  replaceIn(template: unknown): unknown {
    return typeof template === "string" ? extras().replaceIn(template, this, this.#visible === "ANY") : template;
  }
}
