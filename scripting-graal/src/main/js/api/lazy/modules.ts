// Shared code: CommonJS and JSON files under the root.
import { load, needStack } from "../../core/index.ts";
import { process } from "../../libraries/process.ts";
import { demandSound, folderOf, isInstalled, isJson, textOf } from "../module-files.ts";
import { type Found, resolve } from "../resolution.ts";

interface Module {
  id: string;
  filename: string;
  exports: unknown;
}

type Require = (id: unknown) => unknown;
type Body = (exports: unknown, require: Require, module: Module, filename: string, dirname: string) => void;

/** An installed package's body comes from a function that takes what Node.js would give it as globals. */
const compiled = hostFunction<(file: string) => Body & ((process: object, global: object) => Body)>("moduleFunction");
const pauseClock = hostFunction<(paused: boolean) => void>("pauseClock");

const instances = new Map<string, Module>();
const resolved = new Map<string, Found>();

/** A new unit starts. */
export function forget(): void {
  instances.clear();
  resolved.clear();
}

function offTheClock<T>(work: () => T): T {
  needStack();
  pauseClock(true);
  try {
    return work();
  } finally {
    pauseClock(false);
  }
}

function evaluate(file: string, module: Module): void {
  offTheClock(() => demandSound(file));
  if (isJson(file)) return void (module.exports = JSON.parse(textOf(file)));
  const folder = folderOf(file);
  const require: Require = (id) => requireFrom(folder, String(id));
  const run = (body: Body) => body.call(module.exports, module.exports, require, module, file, folder || ".");
  // As for a built-in library, the time that a package takes to load is not the script's.
  if (isInstalled(file)) offTheClock(() => run(compiled(file)(process, globalThis)));
  else run(offTheClock(() => compiled(file)));
}

function instanceOf(file: string): Module {
  const known = instances.get(file);
  if (known) return known;
  const module: Module = { id: file, filename: file, exports: {} };
  // Modules that require each other get the exports so far.
  instances.set(file, module);
  let isWhole = false;
  try {
    evaluate(file, module);
    isWhole = true;
  } finally {
    if (!isWhole) instances.delete(file);
  }
  return module;
}

export function requireFrom(folder: string, id: string): unknown {
  const key = `${folder}\0${id}`;
  const found = resolved.get(key) ?? offTheClock(() => resolve(folder, id));
  resolved.set(key, found);
  return found.file === undefined ? load(found.bundle) : instanceOf(found.file).exports;
}
