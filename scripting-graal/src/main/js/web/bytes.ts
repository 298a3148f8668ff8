const make = hostFunction<(type: unknown, operation: string, given: unknown) => ArrayBuffer>("makeBytes");

/** Has Java make bytes. See `Primitives` there for the operations. */
export const makeBytes = (operation: string, given: unknown): ArrayBuffer => make(ArrayBuffer, operation, given);

export const utf8 = (text: string): Uint8Array<ArrayBuffer> => new Uint8Array(makeBytes("utf8", text.toWellFormed()));

/** Gives null for malformed bytes, if those are fatal. */
export type Decode = (bytes: ArrayBuffer, last: boolean) => string | null;

export const newDecoder = hostFunction<(charset: string, fatal: boolean) => Decode>("decoder");

export const isBytes = (value: unknown): boolean => value instanceof ArrayBuffer || ArrayBuffer.isView(value);

/** A copy of a buffer, or of the part of one that a view shows. */
export function copyOf(source: Loose, name = "The data"): ArrayBuffer {
  if (!isBytes(source)) throw new TypeError(`${name} must be an ArrayBuffer, a typed array or a DataView`);
  const start = source.byteOffset ?? 0;
  return (source.buffer ?? source).slice(start, start + source.byteLength);
}

export function concat(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
