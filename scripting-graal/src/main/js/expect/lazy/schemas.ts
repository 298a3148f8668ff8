import traverse from "json-schema-traverse";
import type { SchemaError } from "../../api/lazy/comparison.ts";
import Ajv from "../../libraries/modules/ajv.ts";

type Verdict = { text: string; errors: SchemaError[] } | null;
type Check = (data: unknown) => Verdict;

const MAX_KEPT = 100;
const DRAFT_07 = { allErrors: true, ownProperties: true, ignoreKeywordsWithRef: true };

/** Compiling is slow, and most runs check the same few schemas again and again. */
const compiled = new Map<string, Check>();
/** Making an instance is as slow. This one serves the schemas that give it no name to remember. */
let shared: Loose;

/** Ajv heeds these beside a `$ref` even when told to ignore what stands there. */
function dropTypeBesideRef(schema: Record<string, unknown>): void {
  if (typeof schema.$ref !== "string") return;
  delete schema.type;
  delete schema.nullable;
}

function compile(given: unknown, json: string | undefined, options?: object): Check {
  const canShare = options === undefined && json !== undefined && !json.includes('"$id"') && !json.includes('nchor"');
  const ajv = canShare ? (shared ??= new Ajv(DRAFT_07)) : new Ajv({ ...DRAFT_07, ...options });
  const hasRefs = ajv.opts.ignoreKeywordsWithRef && json?.includes('"$ref"');
  let schema = given;
  if (json && given && typeof given === "object" && (hasRefs || options === undefined)) {
    // The JSON lacks a part that is undefined by mistake, and would accept anything in its place.
    if (ajv.opts.validateSchema) ajv.validateSchema(given, true);
    schema = JSON.parse(json);
    if (hasRefs) traverse(schema as object, { allKeys: true }, dropTypeBesideRef);
  }
  const validate = ajv.compile(schema);
  return (data: unknown) =>
    validate(data) ? null : { text: ajv.errorsText(validate.errors), errors: validate.errors! };
}

/** What Ajv finds wrong with the data, or null. */
export function validate(schema: unknown, data: unknown, options?: object): Verdict {
  const key = JSON.stringify(schema);
  if (options !== undefined || key === undefined) return compile(schema, key, options)(data);
  if (!compiled.has(key)) {
    if (compiled.size === MAX_KEPT) {
      compiled.clear();
      shared = undefined;
    }
    compiled.set(key, compile(schema, key));
  }
  return compiled.get(key)!(data);
}

export const conforms = (schema: object, data: unknown): boolean => validate(schema, data) === null;
