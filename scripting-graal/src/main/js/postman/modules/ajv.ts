import Ajv from "ajv6";
import SchemaObject from "ajv6/lib/compile/schema_obj.js";
import draft from "ajv6/lib/refs/json-schema-draft-07.json";
import serialize from "fast-json-stable-stringify";
import { id, newCheck } from "meta-schema:ajv6";
import { tryFirst } from "../../libraries/try-first.ts";

/** Those of the instance that is asking. */
let formats: Record<string, unknown>;

const format = (name: string) => (text: string) => {
  const test = formats[name];
  return test instanceof RegExp ? test.test(text) : typeof test === "function" && test(text);
};
const isValid = newCheck({ regex: format("regex"), uri: format("uri"), "uri-reference": format("uri-reference") });

// Only an instance that has a fault to describe compiles the schema of schemas.
tryFirst(Ajv.prototype, "validateSchema", (ajv, schema) => {
  const { meta = true, defaultMeta, $data } = ajv._opts;
  const isUsual = meta === true && !$data && [undefined, id, `${id}#`].includes(schema?.$schema ?? defaultMeta);
  formats = ajv._formats;
  if (!isUsual || !isValid(schema)) return null;
  ajv.errors = null;
  return true;
});

const cacheKey = serialize(draft);

// Each new instance would serialise the draft, and search it for ids, of which it has none inside.
tryFirst(Ajv.prototype, "_addSchema", (ajv, schema, _, meta) => {
  const { schemaId, cache, serialize: chosen } = ajv._opts;
  if (schema !== draft || !meta || schemaId || cache || chosen !== serialize || ajv._refs[id]) return null;
  const added = new SchemaObject({ id, schema, localRefs: {}, cacheKey, meta });
  ajv._cache.put(cacheKey, added);
  return (ajv._refs[id] = added);
});

export default Ajv;
