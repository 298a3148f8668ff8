// Ajv's packages make tables of long regular expressions as they load, and a schema uses few of them. This has each
// made on first use. Those in variables are left to patterns.mjs, whose way costs nothing once they are made.
import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import fs from "node:fs";
import path from "node:path";

const FILES = /node_modules.(ajv6.lib.compile.formats|ajv-formats.dist.formats|uri-js.dist.es5.uri\.all)\.js$/;
const HELPER = JSON.stringify(path.resolve(import.meta.dirname, "../src/main/js/libraries/lazy-pattern.ts"));

/** @type {(code: string) => string} */
function withLazyEntries(code) {
  const variables = new Set();
  /** @type {import("acorn").Node[]} */
  const entries = [];
  /** @type {(node: any, state: unknown, parents: any[]) => void} */
  const visit = (node, _, parents) => {
    const parent = parents.at(-2);
    if (!node.regex && node.callee?.name !== "RegExp" && !variables.has(node.name)) return;
    if (parent.init === node && node.regex) variables.add(parent.id.name);
    else if (parent.type === "Property" || parent.callee?.name === "fmtDef") entries.push(node);
  };
  ancestor(parse(code, { ecmaVersion: "latest" }), { Literal: visit, NewExpression: visit, Identifier: visit });
  return entries.reduceRight(
    (text, { start, end }) =>
      `${text.slice(0, start)}require(${HELPER}).lazyPattern(() => ${text.slice(start, end)})${text.slice(end)}`,
    code,
  );
}

/** @type {import("esbuild").Plugin} */
export const patternTables = {
  name: "pattern-tables",
  setup(plugin) {
    plugin.onLoad({ filter: FILES }, ({ path }) => ({ contents: withLazyEntries(fs.readFileSync(path, "utf8")) }));
  },
};
