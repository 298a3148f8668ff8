/** A value that a script or an untyped library supplies. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Loose = any;

/** Binds one of the Java functions that `Execution` answers. Every bundle gets this as a parameter. */
declare function hostFunction<T>(name: string): T;

/** JSON tables that build/bundles.mjs makes. */
declare module "catalog:*" {
  const json: string;
  export default json;
}

/** A draft's schema of schemas, which build/meta-schemas.mjs compiles. */
declare module "meta-schema:*" {
  export const id: string;
  export function newCheck(formats?: Record<string, (text: string) => boolean>): (schema: unknown) => boolean;
}

/** npm packages without types. */
declare module "*";
