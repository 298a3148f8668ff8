import chai from "chai";
import chaiPostman from "chai-postman";
import type { SchemaError } from "../../api/lazy/comparison.ts";
import { load } from "../../core/index.ts";
import type { Method } from "../../expect/chai-types.ts";
import { bodyPath, explainFailures, headerPath } from "../../expect/explanations.ts";
import { refuseMissingExpectations } from "../../expect/missing-expectations.ts";

type Validator = ((data: unknown) => boolean) & { errors: unknown };

interface Ajv6 {
  compile(schema: unknown): Validator;
  validateSchema(schema: object, throws: boolean): void;
  removeSchema(): void;
  errorsText(errors: unknown): string;
}

const MAX_KEPT_SCHEMAS = 100;

// chai-postman is given postman-collection, lodash and Ajv. These stand for them, and load them only when it must.
const named = (name: string) => (value: Loose) => value?.constructor?._postman_propertyName === name;
const sdk = { Request: { isRequest: named("Request") }, Response: { isResponse: named("Response") } };

const lodash = new Proxy<Loose>(
  {
    forOwn: (object: object, visit: (value: unknown, key: string) => void) =>
      Object.entries(object).forEach(([key, value]) => visit(value, key)),
    isNumber: (value: unknown) => typeof value === "number" || value instanceof Number,
    isObjectLike: (value: unknown) => typeof value === "object" && value !== null,
    isString: (value: unknown) => typeof value === "string" || value instanceof String,
  },
  { get: (own, name) => own[name] ?? load("postman/modules/lodash")[name] },
);

const validators = new Map<string, Validator>();
let usual: Ajv6;
/** What the last check of a schema found, if it failed. */
let refused: { errors: SchemaError[]; data: unknown } | undefined;

/** Compiling is slow, so checks with the usual options share an Ajv and its work. */
class Ajv {
  errors: unknown;
  readonly #ajv: Ajv6;

  constructor(options: Record<string, unknown>) {
    const Real = load("postman/modules/ajv");
    const isUsual = Object.keys(options).length === 2 && options.allErrors === true && options.logger === false;
    // Otherwise every object has the properties `constructor` and `toString`.
    const make = () => new Real({ ownProperties: true, ...options });
    this.#ajv = isUsual ? (usual ??= make()) : make();
  }

  validate(schema: object, data: unknown): boolean {
    const validate = this.#ajv === usual ? this.#kept(schema) : this.#ajv.compile(schema);
    const valid = validate(data);
    this.errors = validate.errors;
    refused = valid ? undefined : { errors: validate.errors as SchemaError[], data };
    return valid;
  }

  #kept(given: unknown): Validator {
    const schema = JSON.stringify(given);
    if (!validators.has(schema)) {
      // The JSON lacks a part that is undefined by mistake, and would accept anything in its place.
      if (given && typeof given === "object") usual.validateSchema(given, true);
      if (validators.size === MAX_KEPT_SCHEMAS) validators.clear();
      try {
        validators.set(schema, usual.compile(JSON.parse(schema)));
      } finally {
        // The next schema may have the same $id.
        usual.removeSchema();
      }
    }
    return validators.get(schema)!;
  }

  errorsText(): string {
    return this.#ajv.errorsText(this.errors);
  }
}

chai.use(chaiPostman(sdk, lodash, Ajv));
refuseMissingExpectations(chai);
// Given an object, chai-postman's jsonBody checks nothing at all.
chai.Assertion.overwriteMethod("jsonBody", (original: Method) => {
  return function (this: { _obj: unknown; body(wanted: unknown): unknown }, ...args: unknown[]) {
    return lodash.isObjectLike(args[0]) && !Array.isArray(args[0]) ? this.body(args[0]) : original.apply(this, args);
  };
});
const watch = explainFailures(chai);
watch("header", (subject, args) =>
  args.length < 2 || !subject?.headers
    ? {}
    : { sides: { path: headerPath(args[0]), expected: args[1], actual: subject.headers.one(args[0])?.value } },
);
watch("jsonBody", (_, args, __, { sides }) =>
  typeof args[0] === "string" && args.length > 1
    ? { sides: { path: bodyPath(args[0]), expected: args[1], actual: sides?.actual } }
    : {},
);
watch("jsonSchema", () =>
  refused ? { differences: load("api/lazy/comparison").schemaDifferences(refused.errors, refused.data) } : {},
);
// Otherwise chai cuts the stack at its own entry point, and an error's line may be lost.
chai.config.includeStack = true;

export default chai;
