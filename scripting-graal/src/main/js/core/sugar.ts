import { load } from "./loader.ts";

/** Lets a member of Sugar's, which a script may use, load it. For the owners' letters, see build/sugar.mjs. */
export function noteMember(name: string, owners: string): void {
  for (let i = 0; i < owners.length; i++) standIn(owners.charCodeAt(i), name);
}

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
  const member = letter < 97 ? { get, set, configurable: true } : { value, writable: true, configurable: true };
  Object.defineProperty(owner, name, member);
}
