type Bytes = Uint8Array<ArrayBuffer>;

/** How crypto-js keeps bytes: four to a word, the first one highest. */
export interface WordArray {
  words: number[];
  sigBytes: number;
}

/** Null for anything else. A wrong key, or hex of odd length, leaves a size that is negative or no whole number. */
export function bytesOf(value: Partial<WordArray> | null | undefined): Bytes | null {
  const { words, sigBytes = -1 } = value ?? {};
  if (!Array.isArray(words) || !Number.isInteger(sigBytes) || sigBytes < 0) return null;
  const count = Math.ceil(sigBytes / 4);
  const view = new DataView(new ArrayBuffer(count * 4));
  for (let i = 0; i < count; i++) view.setInt32(i * 4, words[i]);
  return new Uint8Array(view.buffer.slice(0, sigBytes));
}

export function wordArrayOf(library: Loose, bytes: Bytes): WordArray {
  const count = Math.ceil(bytes.length / 4);
  const padded = new Uint8Array(count * 4);
  padded.set(bytes);
  const view = new DataView(padded.buffer);
  const words = [];
  for (let i = 0; i < count; i++) words[i] = view.getInt32(i * 4);
  return new library.lib.WordArray.init(words, bytes.length);
}
