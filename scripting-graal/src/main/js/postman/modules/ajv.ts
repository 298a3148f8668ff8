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

// Only an instance that has a fault to describe compiles the schema of schemas.
tryFirst(Ajv.prototype, "validateSchema", (ajv, schema) => {
  const { meta = true, defaultMeta, $data } = ajv._opts;
  const isUsual = meta === true && !$data && [undefined, id, `${id}#`].includes(schema?.$schema ?? defaultMeta);
  formats = ajv._formats;
  if (!isUsual || !isValid(schema)) return null;
  ajv.errors = null;
  return true;
});

export default Ajv;
