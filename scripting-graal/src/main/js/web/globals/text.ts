import { copyOf, newDecoder, utf8, type Decode } from "../bytes.ts";
import { tag } from "../tag.ts";

const charsetNamed = hostFunction<(label: string) => string | null>("charset");

/** The Encoding Standard reads these as other encodings. */
const SUPERSETS: Record<string, string | undefined> = {
  "ISO-8859-1": "windows-1252",
  "US-ASCII": "windows-1252",
  "ISO-8859-9": "windows-1254",
  "UTF-16": "UTF-16LE",
  GB2312: "GBK",
};

export class TextEncoder {
  get encoding(): string {
    return "utf-8";
  }

  encode(text: unknown = ""): Uint8Array {
    return utf8(String(text));
  }

  encodeInto(text: unknown, target: Uint8Array): { read: number; written: number } {
    const bytes = utf8(String(text));
    let written = Math.min(bytes.length, target.length);
    // Back to the start of a character.
    while (written < bytes.length && (bytes[written] & 0xc0) === 0x80) written--;
    target.set(bytes.subarray(0, written));
    return { read: newDecoder("UTF-8", false)(bytes.buffer.slice(0, written), true)!.length, written };
  }
}

export class TextDecoder {
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  readonly #decode: Decode;
  #atStart = true;

  constructor(label: unknown = "utf-8", options?: { fatal?: unknown; ignoreBOM?: unknown }) {
    const named = charsetNamed(String(label).trim());
    if (named === null) throw new RangeError(`The "${label}" encoding is not supported`);
    const charset = SUPERSETS[named] ?? named;
    this.encoding = charset.toLowerCase();
    this.fatal = Boolean(options?.fatal);
    this.ignoreBOM = Boolean(options?.ignoreBOM);
    this.#decode = newDecoder(charset, this.fatal);
  }

  decode(bytes: unknown = new ArrayBuffer(0), options?: { stream?: unknown }): string {
    const text = this.#decode(copyOf(bytes), !options?.stream);
    const dropsMark = this.#atStart && !this.ignoreBOM && text?.[0] === "\ufeff";
    this.#atStart = !options?.stream || text === null || (this.#atStart && text === "");
    if (text === null) throw new TypeError(`The encoded data was not valid for encoding ${this.encoding}`);
    return dropsMark ? text.slice(1) : text;
  }
}

tag({ TextEncoder, TextDecoder });
