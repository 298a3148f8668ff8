import { load } from "../../core/index.ts";
import { concat, copyOf, isBytes, utf8 } from "../bytes.ts";
import { tag } from "../tag.ts";
import { TextDecoder } from "./text.ts";

export class Blob {
  readonly #bytes: Uint8Array;
  readonly #type: string;

  constructor(parts: Iterable<unknown> = [], options?: { type?: unknown }) {
    if (typeof parts !== "object") throw new TypeError("The parts of a Blob must be a list");
    const bytesOf = (part: unknown) => {
      if (part instanceof Blob) return part.#bytes;
      return isBytes(part) ? new Uint8Array(copyOf(part)) : utf8(String(part));
    };
    this.#bytes = concat([...parts].map(bytesOf));
    const type = String(options?.type ?? "");
    this.#type = /^[ -~]*$/.test(type) ? type.toLowerCase() : "";
  }

  get size(): number {
    return this.#bytes.length;
  }

  get type(): string {
    return this.#type;
  }

  slice(start?: number, end?: number, type?: unknown): Blob {
    return new Blob([this.#bytes.subarray(start, end)], { type });
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return copyOf(this.#bytes);
  }

  async bytes(): Promise<Uint8Array> {
    return this.#bytes.slice();
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(this.#bytes);
  }

  stream(): unknown {
    const start = (controller: { enqueue(chunk: Uint8Array): void; close(): void }) => {
      if (this.size > 0) controller.enqueue(this.#bytes.slice());
      controller.close();
    };
    return new (load("web/globals/streams").ReadableStream)({ type: "bytes", start });
  }
}

export class File extends Blob {
  readonly #name: string;
  readonly #lastModified: number;

  constructor(parts: Iterable<unknown>, name: unknown, options?: { type?: unknown; lastModified?: unknown }) {
    if (name === undefined) throw new TypeError("A File needs its parts and a name");
    super(parts, options);
    this.#name = String(name);
    this.#lastModified = Number(options?.lastModified ?? Date.now()) || 0;
  }

  get name(): string {
    return this.#name;
  }

  get lastModified(): number {
    return this.#lastModified;
  }
}

tag({ Blob, File });
