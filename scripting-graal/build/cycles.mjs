import fs from "node:fs";
import path from "node:path";

/** An import or re-export of one of our files, also of its types alone. */
const IMPORT = /\b(?:from |import[ (])"(\.[^"]+\.ts)"/g;

/**
 * Throws if any of the files import each other.
 * @param {string[]} sources
 */
export function refuseCycles(sources) {
  const cleared = new Set();
  /** @type {(file: string, importers: string[]) => void} */
  const visit = (file, importers) => {
    if (cleared.has(file)) return;
    const chain = [...importers, file];
    if (importers.includes(file)) {
      const cycle = chain.slice(chain.indexOf(file)).join("\n  imports ");
      throw new Error(`An import cycle; move what they share into a file of its own:\n  ${cycle}`);
    }
    for (const [, target] of fs.readFileSync(file, "utf8").matchAll(IMPORT)) {
      visit(path.posix.join(path.posix.dirname(file), target), chain);
    }
    cleared.add(file);
  };
  for (const file of sources) visit(file, []);
}
