// Before its first schema, Ajv compiles the schema of schemas, which takes the interpreter most of a second. This has it
// do that now. "meta-schema:<name>" exports the schema's `id`, and a function that makes its check from formats.
import { _, Ajv } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { createRequire } from "node:module";
import process from "node:process";

const require = createRequire(import.meta.url);
const OPTIONS = { strict: false, messages: false, code: { source: true, formats: _`formats` } };

/** @param {typeof Ajv | typeof Ajv2019 | typeof Ajv2020} Draft */
function own(Draft) {
  const ajv = new Draft(OPTIONS);
  const id = String(ajv.defaultMeta());
  return { ajv, id, check: ajv.getSchema(id) };
}

/** Unlike Ajv 8, it checks the formats in a schema. It cannot write code that stands alone, so Ajv 8 does. */
function ofAjv6() {
  const schema = require("ajv6/lib/refs/json-schema-draft-07.json");
  const formats = { regex: Boolean, uri: Boolean, "uri-reference": Boolean };
  const ajv = new Ajv({ ...OPTIONS, meta: false, validateSchema: false, formats });
  return { ajv, id: schema.$id.replace(/#$/, ""), check: ajv.compile(schema) };
}

/** @type {Record<string, () => ReturnType<typeof own>>} */
const COMPILERS = { "07": () => own(Ajv), 2019: () => own(Ajv2019), 2020: () => own(Ajv2020), ajv6: ofAjv6 };

/** @type {import("esbuild").Plugin} */
export const metaSchemas = {
  name: "meta-schemas",
  setup(plugin) {
    plugin.onResolve({ filter: /^meta-schema:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "meta" }));
    plugin.onLoad({ filter: /./, namespace: "meta" }, ({ path }) => {
      const { ajv, id, check } = COMPILERS[path]();
      const code = standalone.default(ajv, check);
      return {
        contents: `export const id = "${id}";
          export function newCheck(formats) { const module = {}; ${code}; return module.exports; }`,
        resolveDir: process.cwd(),
      };
    });
  },
};
