// Libraries convert text byte by byte, which takes the interpreter seconds for a megabyte. These have Java do it.
// Each gives null for irregular input, which every library forgives or refuses in its own way.
import { copyOf, newDecoder, utf8 } from "../web/bytes.ts";

export interface Encoding {
  toBytes(text: string): Uint8Array<ArrayBuffer> | null;
  toText(bytes: Uint8Array): string | null;
}

export const UTF8: Encoding = {
  toBytes: (text) => (text.isWellFormed() ? utf8(text) : null),
  toText: (bytes) => newDecoder("UTF-8", true)(copyOf(bytes), true),
};

export const HEX: Encoding = {
  toBytes: (text) => unlessRefused(Uint8Array.fromHex, text),
  toText: (bytes) => bytes.toHex(),
};

export const BASE64: Encoding = {
  toBytes(text) {
    // It skips blanks, which crypto-js reads as zeros.
    const bytes = unlessRefused(Uint8Array.fromBase64, text);
    return bytes?.toBase64() === text ? bytes : null;
  },
  toText: (bytes) => bytes.toBase64(),
};

function unlessRefused(read: (text: string) => Uint8Array<ArrayBuffer>, text: string): Uint8Array<ArrayBuffer> | null {
  try {
    return read(text);
  } catch {
    return null;
  }
}
