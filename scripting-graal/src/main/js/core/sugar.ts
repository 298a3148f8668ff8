import sugarMembers from "catalog:sugar";
import { load } from "./loader.ts";

/** Takes the names, between spaces, that a script may use as members, and lets those of Sugar load it. */
export function noteMembers(names: string): void {
  names.split(" ").forEach((name) => {
    const at = sugarMembers.indexOf(`"${name}":"`);
    if (at < 0) return;
    for (let i = at + name.length + 4; sugarMembers[i] !== '"'; i++) standIn(sugarMembers.charCodeAt(i), name);
  });
}

/** For the letter, see build/sugar.mjs. */
function standIn(letter: number, name: string): void {
  const index = (letter & 31) - 1;
  const type = [Object, Array, String, Number, Date, Function, RegExp][index >> 1];
  const owner: Loose = index & 1 ? type.prototype : type;
  if (name in owner) return;
  const get = () => (load("libraries/modules/sugar"), owner[name]);
  const set = (value: unknown) => (load("libraries/modules/sugar"), (owner[name] = value));
  function value(this: unknown, ...args: unknown[]): unknown {
    return get().apply(this, args);
  }
  value.standsInForSugar = get.standsInForSugar = true;
  const member = letter < 97 ? { get, set } : { value, writable: true };
  Object.defineProperty(owner, name, { ...member, configurable: true });
}
