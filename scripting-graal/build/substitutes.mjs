// Most of postman-collection is packages that scripts hardly ever reach. This keeps them out of its bundle.
import { createRequire } from "node:module";
import path from "node:path";
import { LINK } from "./wrapper.mjs";

const require = createRequire(import.meta.url);
const LIBRARY = path.dirname(require.resolve("postman-collection/lib"));

/** Each has a bundle in postman/lazy. */
const SELDOM_USED = ["http-reasons", "iconv-lite", "liquid-json", "mime-format", "mime-types", "semver"];

/** Faker's part is played by errand's own dynamic variables. */
function dynamicVariables() {
  const names = Object.keys(require("postman-collection/lib/superstring/dynamic-variables.js"));
  return `const dynamic = hostFunction("dynamic");
    for (const name of ${JSON.stringify(names)}) exports[name] = { generator: () => dynamic(name) ?? undefined };`;
}

/** @type {(bundle: string) => () => string} */
const onFirstUse = (bundle) => () => `const { load } = require("${LINK}core/index");
  module.exports = new Proxy({}, { get: (_, member) => load("${bundle}")[member] });`;

/** @type {Record<string, () => string>} */
const SUBSTITUTES = {
  "./dynamic-variables": dynamicVariables,
  lodash: () => 'module.exports = require("./src/main/js/postman/small-lodash.ts").default;',
  uuid: onFirstUse("libraries/modules/uuid"),
  ...Object.fromEntries(SELDOM_USED.map((name) => [name, onFirstUse(`postman/lazy/${name}`)])),
};

/** @type {import("esbuild").Plugin} */
export const substitutes = {
  name: "substitutes",
  setup(plugin) {
    plugin.onResolve({ filter: new RegExp(`^(${Object.keys(SUBSTITUTES).join("|")})$`) }, (file) =>
      file.importer.startsWith(LIBRARY) ? { path: file.path, namespace: "substitute" } : undefined,
    );
    plugin.onResolve({ filter: /core\/index$/, namespace: "substitute" }, ({ path }) => ({ path, external: true }));
    plugin.onLoad({ filter: /./, namespace: "substitute" }, ({ path }) => ({
      contents: SUBSTITUTES[path](),
      resolveDir: ".",
    }));
  },
};
