// As they load, some libraries touch a module that takes as long to load as they do, and that they seldom use.
import fs from "node:fs";

const HAS_BUFFER = "(typeof Buffer !== 'undefined') && _.isFunction(Buffer.byteLength)";
const LAZY_BUFFER = `{ isBuffer: (value) => value?._isBuffer === true && context.Buffer.isBuffer(value),
  allocUnsafe: (size) => context.Buffer.allocUnsafe(size) }`;

/** @type {[file: RegExp, text: string, replacement: string][]} */
const EDITS = [
  [/postman-collection.lib.(collection.(request|response)|content-info.index)\.js$/, HAS_BUFFER, "true"],
  [/node_modules.lodash.lodash\.js$/, "moduleExports ? context.Buffer : undefined", LAZY_BUFFER],
  // chai's printer wants `inspect.custom`, which the port of `util` lacks.
  [/node_modules.loupe.loupe\.js$/, "require('util')", "{}"],
  // xml2js uses only the parser that is no stream.
  [/node_modules.sax.lib.sax\.js$/, "require('stream').Stream", "function () {}"],
];

/** @type {import("esbuild").Plugin} */
export const needlessLoads = {
  name: "needless-loads",
  setup(plugin) {
    for (const [filter, text, replacement] of EDITS) {
      plugin.onLoad({ filter }, ({ path }) => {
        const code = fs.readFileSync(path, "utf8");
        if (!code.includes(text)) throw new Error(`${path} no longer has ${text}`);
        return { contents: code.replace(text, replacement) };
      });
    }
  },
};
