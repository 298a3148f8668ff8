import fs from "node:fs";
import { createRequire } from "node:module";
import vm from "node:vm";

const TYPES = ["Object", "Array", "String", "Number", "Date", "Function", "RegExp"];
const OWNERS = TYPES.flatMap((type) => [type, `${type}.prototype`]);

/** For each member that Sugar adds, one letter for each owner that gets it: a for Object, b for its prototype, and so on.
 * The letter is a capital where the member is no function. */
export function sugarMethods() {
  const context = vm.createContext();
  /** @type {(owner: string) => string[]} */
  const methods = (owner) => vm.runInContext(`Object.getOwnPropertyNames(${owner})`, context);
  const before = OWNERS.map(methods);
  vm.runInContext(fs.readFileSync(createRequire(import.meta.url).resolve("sugar"), "utf8"), context);
  const table = Object.create(null);
  OWNERS.forEach((owner, index) => {
    for (const name of methods(owner).filter((name) => !before[index].includes(name))) {
      const isMethod = vm.runInContext(`typeof ${owner}[${JSON.stringify(name)}]`, context) === "function";
      table[name] = (table[name] ?? "") + String.fromCharCode((isMethod ? 97 : 65) + index);
    }
  });
  return table;
}
