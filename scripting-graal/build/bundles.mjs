// Where a file lies under src/main/js decides what it becomes:
//   core/index.ts, <area>/dialect.ts   loaded at start
//   <area>/lazy/<name>.ts              a bundle for load("<area>/lazy/<name>")
//   <area>/globals/<name>.ts           a bundle, each of whose exports is a global that loads it on first use
//   <area>/modules/<name>.ts           a bundle whose default export is what require("<name>") gives to scripts
// Any other file is copied into the bundles that import it. Importing a bundle loads it; it is never copied.
// An import holds the value that the export had once its bundle was loaded.
import { build } from "esbuild";
import { builtinModules } from "node:module";
import path from "node:path";
import { metaSchemas } from "./meta-schemas.mjs";
import { needlessLoads } from "./needless-loads.mjs";
import { patternTables } from "./pattern-tables.mjs";
import { withLazyPatterns } from "./patterns.mjs";
import { substitutes } from "./substitutes.mjs";
import { sugarMethods } from "./sugar.mjs";
import { LINK, wrap } from "./wrapper.mjs";

const ROOT = "src/main/js";
const BUNDLE = /^(core\/index|(?!core)[^/]+\/dialect|[^/]+\/(lazy|globals)\/[^/]+|[^/]+\/modules\/.+)$/;
const MODULE = /^([^/]+)\/modules\/(.+)$/;
const GLOBALS = /^[^/]+\/globals\//;

/** @typedef {Record<string, Record<string, any>>} Catalogs Tables that a bundle imports as "catalog:<name>". */

/** @param {string} file */
const nameOf = (file) => path.relative(ROOT, file).replaceAll(path.sep, "/").replace(/\.ts$/, "");

/** @type {(names: string[], catalogs: Catalogs) => import("esbuild").Plugin} */
function linker(names, catalogs) {
  return {
    name: "linker",
    setup(plugin) {
      plugin.onResolve({ filter: /^catalog:/ }, ({ path }) => ({ path, namespace: "catalog" }));
      plugin.onLoad({ filter: /./, namespace: "catalog" }, ({ path }) => ({
        contents: `export default ${JSON.stringify(JSON.stringify(catalogs[path.slice("catalog:".length)]))}`,
      }));
      plugin.onResolve({ filter: /^\..*\.ts$/ }, (file) => {
        const name = nameOf(path.resolve(file.resolveDir, file.path));
        return file.kind !== "entry-point" && names.includes(name) ? { path: LINK + name, external: true } : undefined;
      });
      // Libraries share one copy of each port of a Node.js module, so that there is one Buffer.
      const ports = builtinModules.filter((name) => names.includes(`libraries/modules/${name}`));
      plugin.onResolve({ filter: new RegExp(`^(node:)?(${ports.join("|")})/?$`) }, (file) => {
        const name = `libraries/modules/${file.path.replace(/^node:|\/$/g, "")}`;
        return nameOf(file.importer) === name ? undefined : { path: LINK + name, external: true };
      });
    },
  };
}

/**
 * @param {string[]} entries
 * @param {string[]} names
 * @param {Catalogs} catalogs
 */
function compile(entries, names, catalogs) {
  return build({
    entryPoints: entries.map((name) => ({ in: `./${ROOT}/${name}.ts`, out: name })),
    outdir: "bundles",
    write: false,
    bundle: true,
    metafile: true,
    format: "esm",
    platform: "browser",
    target: "es2024",
    // The interpreter ends a `?.` early by an exception.
    supported: { "optional-chain": false },
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "none",
    // Strictness from tsconfig.json would reach the libraries, some of which need sloppy mode.
    tsconfigRaw: {},
    define: { global: "globalThis", "process.env.NODE_ENV": '"production"' },
    inject: [`./${ROOT}/libraries/process.ts`],
    plugins: [substitutes, metaSchemas, needlessLoads, patternTables, linker(names, catalogs)],
    logLevel: "error",
  });
}

/**
 * The files to write, by name, and the paths of all that went into them.
 * @param {string[]} sources
 */
export async function bundle(sources) {
  const names = sources.map(nameOf).filter((name) => BUNDLE.test(name));
  /** @type {Catalogs} */
  const catalogs = { modules: {}, globals: {}, sugar: sugarMethods() };
  for (const [, area, name] of names.map((name) => MODULE.exec(name)).filter((match) => match !== null)) {
    (catalogs.modules[area] ??= []).push(name);
  }
  const withGlobals = names.filter((name) => GLOBALS.test(name));
  for (const output of Object.values((await compile(withGlobals, names, catalogs)).metafile.outputs)) {
    const name = nameOf(String(output.entryPoint));
    (catalogs.globals[name.split("/")[0]] ??= []).push([name, ...output.exports]);
  }
  const { outputFiles, metafile } = await compile(names, names, catalogs);
  const files = new Map([["dev/errand/scripting/js/sugar.json", JSON.stringify(catalogs.sugar)]]);
  for (const file of outputFiles) {
    const name = path.relative("bundles", file.path).replaceAll(path.sep, "/");
    const hasLibraries = Object.keys(metafile.outputs[`bundles/${name}`].inputs).some(
      (file) => !file.startsWith(ROOT) && !file.startsWith("catalog:"),
    );
    files.set(`dev/errand/scripting/js/${name}`, withLazyPatterns(wrap(file.text, !hasLibraries)));
  }
  return { files, bundled: Object.keys(metafile.inputs) };
}
