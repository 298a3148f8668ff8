import { concat, copyOf, makeBytes, utf8 } from "../bytes.ts";
import { tag } from "../tag.ts";
import { TransformStream } from "./streams.ts";
import { TextDecoder } from "./text.ts";

type Output = string | Uint8Array;

/** The two ends of a transform that passes on whatever it makes, unless that is empty. */
class Ends {
  readonly readable: unknown;
  readonly writable: unknown;

  constructor(transform: (chunk: Loose) => Output, flush: () => Output) {
    const pass = (output: Output, controller: { enqueue(chunk: Output): void }) =>
      void (output.length > 0 && controller.enqueue(output));
    ({ readable: this.readable, writable: this.writable } = new TransformStream({
      transform: (chunk, controller) => pass(transform(chunk), controller),
      flush: (controller) => pass(flush(), controller),
    }));
  }
}

export class TextEncoderStream extends Ends {
  readonly encoding = "utf-8";

  constructor() {
    // A chunk may end between the halves of a surrogate pair.
    let half = "";
    super(
      (chunk) => {
        const text = half + chunk;
        half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
        return utf8(text.slice(0, text.length - half.length));
      },
      () => utf8(half),
    );
  }
}

export class TextDecoderStream extends Ends {
  constructor(label?: unknown, options?: object) {
    const decoder = new TextDecoder(label, options);
    super(
      (chunk) => decoder.decode(chunk, { stream: true }),
      () => decoder.decode(),
    );
    Object.assign(this, decoder);
  }
}

/** All of the output comes when the input ends. */
class Zlib extends Ends {
  constructor(operation: string, format: string) {
    if (!["gzip", "deflate", "deflate-raw"].includes(format)) {
      throw new TypeError(`The format '${format}' is not gzip, deflate or deflate-raw`);
    }
    const chunks: Uint8Array[] = [];
    super(
      (chunk) => (chunks.push(new Uint8Array(copyOf(chunk, "A chunk"))), ""),
      () => {
        try {
          return new Uint8Array(makeBytes(operation, { format, data: concat(chunks).buffer }));
        } catch (error) {
          throw new TypeError((error as Error).message, { cause: error });
        }
      },
    );
  }
}

export class CompressionStream extends Zlib {
  constructor(format: unknown) {
    super("compress", String(format));
  }
}

export class DecompressionStream extends Zlib {
  constructor(format: unknown) {
    super("decompress", String(format));
  }
}

tag({ TextEncoderStream, TextDecoderStream, CompressionStream, DecompressionStream });
