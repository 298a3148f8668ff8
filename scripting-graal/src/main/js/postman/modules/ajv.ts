import Ajv from "ajv6";
import { id, newCheck } from "meta-schema:ajv6";
import { tryFirst } from "../../libraries/try-first.ts";

/** Those of the instance that is asking. */
let formats: Record<string, unknown>;

const format = (name: string) => (text: string) => {
  const test = formats[name];
  return test instanceof RegExp ? test.test(text) : typeof test === "function" && test(text);
};
const isValid = newCheck({ regex: format("regex"), uri: format("uri"), "uri-reference": format("uri-reference") });

// Each instance would compile the schema of schemas anew. Now only one that has a fault to describe does.
tryFirst(Ajv.prototype, "validateSchema", (ajv, schema) => {
  const { meta = true, defaultMeta, $data } = ajv._opts;
  const isUsual = meta === true && !$data && [undefined, id, `${id}#`].includes(schema?.$schema ?? defaultMeta);
  formats = ajv._formats;
  if (!isUsual || !isValid(schema)) return null;
  ajv.errors = null;
  return true;
});

export default Ajv;
