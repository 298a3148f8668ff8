// The Ajv that chai-postman is given. It loads the real one on first use.
import type { SchemaError } from "../../api/lazy/comparison.ts";
import { load } from "../../core/index.ts";

type Validator = ((data: unknown) => boolean) & { errors: unknown };

interface Ajv6 {
  compile(schema: unknown): Validator;
  validateSchema(schema: object, throws: boolean): void;
}

const MAX_KEPT_SCHEMAS = 100;
const USUAL = { allErrors: true, logger: false };

const validators = new Map<string, Validator>();
let refused: { errors: SchemaError[]; data: unknown } | undefined;

/** What the last check of a schema found, if it failed. */
export const lastRefusal = (): typeof refused => refused;

/** Otherwise every object has the properties `constructor` and `toString`. */
const newAjv = (options: object): Ajv6 => new (load("postman/modules/ajv"))({ ownProperties: true, ...options });

/** Compiling is slow, and most runs check the same few schemas again and again. */
function kept(given: unknown): Validator {
  const schema = JSON.stringify(given);
  if (!validators.has(schema)) {
    const ajv = newAjv(USUAL);
    // The JSON lacks a part that is undefined by mistake, and would accept anything in its place.
    if (given && typeof given === "object") ajv.validateSchema(given, true);
    if (validators.size === MAX_KEPT_SCHEMAS) validators.clear();
    validators.set(schema, ajv.compile(JSON.parse(schema)));
  }
  return validators.get(schema)!;
}

export class Ajv {
  errors: unknown;
  readonly #options: Record<string, unknown>;

  constructor(options: Record<string, unknown>) {
    this.#options = options;
  }

  validate(schema: object, data: unknown): boolean {
    const options = this.#options;
    const isUsual = Object.keys(options).length === 2 && options.allErrors === true && options.logger === false;
    const validate = isUsual ? kept(schema) : newAjv(options).compile(schema);
    const valid = validate(data);
    this.errors = validate.errors;
    refused = valid ? undefined : { errors: validate.errors as SchemaError[], data };
    return valid;
  }

  errorsText(): string {
    return load("postman/modules/ajv").prototype.errorsText.call(this);
  }
}

export const conforms = (schema: object, data: unknown): boolean => new Ajv(USUAL).validate(schema, data) === true;
