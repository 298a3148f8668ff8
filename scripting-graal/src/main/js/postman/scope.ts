import { current, load, type ScopeName, Variables } from "../core/index.ts";

type Types = Record<ScopeName, Record<string, string | undefined> | undefined>;

const savedTypes = hostFunction<() => string>("variableTypes");
const extras = () => load("postman/lazy/variables");
const TYPES = Symbol("types");

/** The types that variables were declared with. On the global object, they are forgotten with the unit's globals. */
const types = (): Types => ((globalThis as { [TYPES]?: Types })[TYPES] ??= JSON.parse(savedTypes()));

/** A variable scope. Java holds its values as JSON, which is also how newman passes them from script to script. */
export class Scope {
  static _postman_propertyName = "VariableScope";
  readonly #name: ScopeName;
  readonly #stored: Variables;

  constructor(name: ScopeName) {
    this.#name = name;
    this.#stored = new Variables(name);
  }

  get(key: unknown): unknown {
    const value = this.#stored.get(key);
    if (value === "" && this.#name === "LOCAL" && types().LOCAL?.[String(key)] === "undefined") return undefined;
    return typeof value === "object" || current.run.pm.holdsLiveValues
      ? extras().liveValue(this.#name, String(key), value)
      : value;
  }

  has(key: unknown): boolean {
    return this.#stored.has(key);
  }

  set(key: unknown, value: unknown, type?: unknown): void {
    const { pm } = current.run;
    if (pm.skipped || key === undefined || key === null) return;
    const declared = types()[this.#name]?.[key as string];
    const plain = typeof value === "string" && (declared === undefined || declared === "string");
    if (plain && type === undefined && !pm.holdsLiveValues) this.#stored.set(key, value);
    else extras().set(this.#name, (types()[this.#name] ??= {}), String(key), value, type);
  }

  unset(key: unknown): void {
    const { pm } = current.run;
    if (pm.skipped) return;
    delete types()[this.#name]?.[String(key)];
    if (pm.holdsLiveValues) extras().forget(this.#name, String(key));
    this.#stored.unset(key);
  }

  clear(): void {
    for (const key of Object.keys(this.#stored.toJSON())) this.unset(key);
  }

  toObject(): Record<string, unknown> {
    const values = this.#stored.toObject();
    for (const key of Object.keys(values)) values[key] = this.get(key);
    return values;
  }

  replaceIn(template: unknown): unknown {
    return extras().replaceIn(template, this);
  }

  get name(): string | undefined {
    return (this.#name === "ENVIRONMENT" && current.run.info.environment) || undefined;
  }

  /** A copy, as postman-collection's `VariableList`. */
  get values(): unknown {
    return load("postman/lazy/model").variableList(this.toJSON().values);
  }

  toJSON(): { name?: string; values: object[] } {
    const typeOf = (key: string) => types()[this.#name]?.[key] ?? "any";
    const values = Object.keys(this.#stored.toJSON()).map((key) => ({ type: typeOf(key), value: this.get(key), key }));
    return { name: this.name, values };
  }

  syncVariablesTo(target: Record<string, unknown> = {}): unknown {
    for (const key of Object.keys(target)) delete target[key];
    return Object.assign(target, this.#stored.toJSON());
  }

  syncVariablesFrom(source: object): void {
    for (const key of Object.keys(this.#stored.toJSON())) if (!Object.hasOwn(source, key)) this.unset(key);
    for (const [key, value] of Object.entries(source)) this.set(key, value);
  }
}
