// The port of Node.js's `buffer`, with what Node.js has added since.
import library from "buffer";
import { load } from "../../core/index.ts";
import { BASE64, HEX, UTF8, type Encoding } from "../encodings.ts";
import { tryFirst } from "../try-first.ts";

type Bytes = ArrayBuffer | ArrayBufferView;

const { Buffer, kMaxLength } = library as typeof library & { kMaxLength: number };
const MAX_STRING_LENGTH = 2 ** 29 - 24;

function bytesOf(input: Bytes): Uint8Array {
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  throw new TypeError("The input must be a Buffer, a typed array or an ArrayBuffer");
}

/** The offset and the length count elements. */
function copyBytesFrom(view: Uint8Array, offset = 0, length = view?.length): unknown {
  if (!ArrayBuffer.isView(view) || view instanceof DataView) throw new TypeError("The view must be a typed array");
  if (![offset, length].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new RangeError("The offset and the length must be whole numbers that are not negative");
  }
  return Buffer.from(bytesOf(view.subarray(offset, offset + length)));
}

Object.assign(Buffer, { copyBytesFrom });

function encodingNamed(name: unknown = "utf8"): Encoding | null {
  if (name === "utf8" || name === "utf-8") return UTF8;
  return name === "base64" ? BASE64 : name === "hex" ? HEX : null;
}

const encoded = (text: unknown, name: unknown) =>
  typeof text === "string" ? encodingNamed(name)?.toBytes(text) : null;

tryFirst(Buffer, "from", (_, text, name) => {
  const bytes = encoded(text, name);
  return bytes && Buffer.from(bytes.buffer, 0, bytes.length);
});
tryFirst(Buffer, "byteLength", (_, text, name) => encoded(text, name)?.length);
tryFirst(Buffer.prototype, "toString", (self, name, ...range) =>
  ArrayBuffer.isView(self) && range.length === 0 ? encodingNamed(name)?.toText(bytesOf(self)) : null,
);

const fromBundle = (bundle: string, name: string) => ({ get: () => load(bundle)[name], enumerable: true });

Object.defineProperties(library, {
  Blob: fromBundle("web/globals/blob", "Blob"),
  File: fromBundle("web/globals/blob", "File"),
  atob: fromBundle("api/globals/base64", "atob"),
  btoa: fromBundle("api/globals/base64", "btoa"),
});

export default Object.assign(library, {
  constants: { MAX_LENGTH: kMaxLength, MAX_STRING_LENGTH },
  kStringMaxLength: MAX_STRING_LENGTH,
  isAscii: (input: Bytes) => bytesOf(input).every((byte) => byte < 0x80),
  isUtf8: (input: Bytes) => UTF8.toText(bytesOf(input)) !== null,
});
