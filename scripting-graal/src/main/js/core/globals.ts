// Built-ins and errand's globals live on the global object's prototype. Whatever a script assigns therefore becomes an
// own property of the global object, and forgetting all of it costs next to nothing.
import catalog from "catalog:globals";
import { isLoading, load } from "./loader.ts";
import { current } from "./run.ts";

const global = globalThis;
const { defineProperty, deleteProperty, ownKeys, isExtensible } = Reflect;

export const provided: Loose = Object.create(Object.getPrototypeOf(global));
let permanent = 0;

export function moveBuiltIns(): void {
  Object.setPrototypeOf(global, provided);
  const names = ownKeys(global);
  // From the last, which spares the engine from rebuilding the object's layout each time.
  for (let i = names.length - 1; i >= 0; i--) {
    const name = names[i];
    const value = (global as Loose)[name];
    if (!deleteProperty(global, name)) permanent++;
    else if (name !== "Graal") hide(name, value);
  }
  hide("pm", undefined);
}

function hide(name: PropertyKey, value: unknown): void {
  defineProperty(provided, name, { value, writable: true, configurable: true });
}

/** Defines a global that is computed at each reading. Without a setter, a script's assignment hides it. */
export function defineGlobal(name: string, get: () => unknown, set?: (value: unknown) => void): void {
  set ??= (value) => defineProperty(global, name, { value, writable: true, enumerable: true, configurable: true });
  defineProperty(provided, name, { get, set, configurable: true });
}

/** Defines a global that each script gets afresh, on first use. */
export function definePerScript(name: string, make: () => unknown): void {
  defineGlobal(name, () => current.run.once(name, make));
}

// Plain loops, here and in all that every run starts with, spare the engine from loading its iterators.
export function defineGlobalsOf(areas: string[]): void {
  const all: Record<string, [bundle: string, ...names: string[]][] | undefined> = JSON.parse(catalog);
  for (let i = 0; i < areas.length; i++) {
    const rows = all[areas[i]] ?? [];
    for (let row = 0; row < rows.length; row++) {
      for (let at = 1; at < rows[row].length; at++) defineLoaded(rows[row][at], rows[row][0]);
    }
  }
}

function defineLoaded(name: string, bundle: string): void {
  // Each copy of lodash reads `_` as it loads, to be able to give it back.
  defineGlobal(name, () => (name === "_" && isLoading() ? undefined : load(bundle)[name]));
}

/** Defines globals that each script gets afresh from the functions of those names in a bundle. */
export function defineEachPerScript(names: readonly string[], bundle: string): void {
  for (let i = 0; i < names.length; i++) {
    const name = names[i];
    definePerScript(name, () => load(bundle)[name]());
  }
}

/** Deletes the globals that scripts made. False when one of them cannot be deleted. */
export function forgetGlobals(): boolean {
  const names = ownKeys(global);
  let left = names.length;
  for (let i = left - 1; i >= 0 && left > permanent; i--) if (deleteProperty(global, names[i])) left--;
  return left === permanent && isExtensible(global);
}
