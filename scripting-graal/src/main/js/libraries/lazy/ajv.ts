// The three drafts share most of their code, so they are one bundle.
import addFormats from "ajv-formats";

export { Ajv } from "ajv";
export { Ajv2019 } from "ajv/dist/2019.js";
export { Ajv2020 } from "ajv/dist/2020.js";

/** `ajv-formats`, which may be applied to an instance that has its formats already. */
export function formats(ajv: Loose, options?: Loose): unknown {
  if (!ajv.getKeyword("formatMaximum")) return addFormats(ajv, options);
  return addFormats(ajv, Array.isArray(options) ? options : { ...options, keywords: false });
}
Object.assign(formats, { default: formats, get: addFormats.get });

/** The class as scripts written for Ajv 6 expect it: not strict, and with the standard formats. */
export function lenient(Strict: Loose, name: string, meta: typeof import("meta-schema:*")): Loose {
  // Optimising the generated code takes longer than it ever wins back here.
  const usual = { strict: false, logger: false, code: { optimize: false } };
  const isValid = meta.newCheck();

  class Lenient extends Strict {
    constructor(options?: Loose) {
      super({ ...usual, ...options });
      formats(this);
      for (const [key, format] of Object.entries(options?.formats ?? {})) this.addFormat(key, format);
    }

    validateSchema(schema: Loose, throws?: boolean): unknown {
      // Asking this instance for its `defaultMeta()` would compile that.
      const draft = schema?.$schema ?? this.opts.defaultMeta;
      const isUsual = this.opts.meta === true && [undefined, meta.id, `${meta.id}#`].includes(draft);
      if (!isUsual || !isValid(schema)) return super.validateSchema(schema, throws);
      this.errors = null;
      return true;
    }
  }
  return Object.defineProperties(Lenient, { default: { value: Lenient }, [name]: { value: Lenient } });
}
