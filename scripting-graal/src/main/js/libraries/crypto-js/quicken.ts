// Suites sign each request with crypto-js, which is a hundred times slower in the interpreter than in Node.js.
// Java does its common work instead, wherever the result is sure to be the same. Versions 3 and 4 are alike in this.
import { makeBytes } from "../../web/bytes.ts";
import { BASE64, HEX, UTF8, type Encoding } from "../encodings.ts";
import { tryFirst } from "../try-first.ts";
import { bytesOf, wordArrayOf, type WordArray } from "./words.ts";

/** Not SHA-224 and SHA-384, whose results keep the words that crypto-js has cut off. */
const HASHES = [
  { name: "MD5", hash: "MD5", words: 4 },
  { name: "SHA1", hash: "SHA-1", words: 5 },
  { name: "SHA256", hash: "SHA-256", words: 8 },
  { name: "SHA512", hash: "SHA-512", words: 16 },
];
const MAX_INT = 2 ** 31 - 1;

export function quicken(library: Loose): Loose {
  quickenEncoder(library, library.enc.Utf8, UTF8);
  quickenEncoder(library, library.enc.Hex, HEX);
  quickenEncoder(library, library.enc.Base64, BASE64);
  for (const { name, hash } of HASHES) {
    tryFirst(library, name, (_, message) => compute(library, "digest", { hash, data: hashable(message) }));
    tryFirst(library, `Hmac${name}`, (_, message, key) =>
      compute(library, "hmac", { hash, data: hashable(message), key: hashable(key) }),
    );
  }
  tryFirst(library.algo.PBKDF2, "compute", ({ cfg }, password, salt) => deriveKey(library, cfg, password, salt));
  tryFirst(library.algo.AES, "_process", (cipher, isLast) => (isLast ? finishAes(library, cipher) : null));
  return library;
}

function quickenEncoder(library: Loose, encoder: Loose, encoding: Encoding): void {
  // Scripts replace the alphabet of Base64.
  const alphabet = encoder._map;
  tryFirst(encoder, "parse", (self, text) => {
    const bytes = typeof text === "string" && self?._map === alphabet ? encoding.toBytes(text) : null;
    return bytes && wordArrayOf(library, bytes);
  });
  tryFirst(encoder, "stringify", (self, value) => {
    const bytes = self?._map === alphabet ? bytesOf(value) : null;
    if (bytes && encoding === BASE64) value.clamp();
    return bytes && encoding.toText(bytes);
  });
}

/** Null if one of the inputs is. */
function compute(library: Loose, operation: string, given: object): WordArray | null {
  return Object.values(given).includes(null) ? null : wordArrayOf(library, new Uint8Array(makeBytes(operation, given)));
}

/** Null also for stray bits after the last byte, which crypto-js lets into a hash. */
function hashable(value: Loose): ArrayBuffer | null {
  if (typeof value === "string") return UTF8.toBytes(value)?.buffer ?? null;
  const bytes = bytesOf(value);
  if (!bytes) return null;
  const usedBits = (bytes.length % 4) * 8;
  return usedBits === 0 || value.words[bytes.length >>> 2] << usedBits === 0 ? bytes.buffer : null;
}

function deriveKey(library: Loose, settings: Loose, password: unknown, salt: unknown): WordArray | null {
  const known = HASHES.find(({ name }) => library.algo[name] === settings.hasher);
  if (!known) return null;
  // The result holds whole hashes, and Triple DES reads on past a key's size.
  const length = Math.ceil(settings.keySize / known.words) * known.words * 4;
  const iterations = Math.ceil(settings.iterations);
  if (![length, iterations].every((count) => count >= 1 && count <= MAX_INT)) return null;
  const given = { hash: known.hash, key: hashable(password), salt: hashable(salt), length, iterations };
  const key = compute(library, "pbkdf2", given);
  return key && Object.assign(key, { sigBytes: settings.keySize * 4 });
}

/** The blocks that are left of a message in CBC or ECB. The library pads them before, or unpads them after. */
function finishAes(library: Loose, cipher: Loose): WordArray | null {
  const { cfg: settings, _data: data, _mode: mode } = cipher;
  // A script may derive a cipher of its own from AES.
  if (cipher.$super !== library.algo.AES) return null;
  const isChained = settings.mode === library.mode.CBC;
  if (!isChained && settings.mode !== library.mode.ECB) return null;
  if (![16, 24, 32].includes(cipher._key.sigBytes) || !(data.sigBytes > 0 && data.sigBytes % 16 === 0)) return null;
  const encrypts = cipher._xformMode === cipher._ENC_XFORM_MODE;
  const result = compute(library, encrypts ? "encrypt" : "decrypt", {
    name: isChained ? "AES/CBC" : "AES/ECB",
    key: bytesOf(cipher._key)?.buffer ?? null,
    data: bytesOf(data)?.buffer ?? null,
    iv: isChained && (bytesOf({ words: mode._iv ?? mode._prevBlock, sigBytes: 16 })?.buffer ?? null),
  });
  if (!result) return null;
  // A script may go on with this cipher.
  const taken = data.words.splice(0, data.sigBytes / 4);
  data.sigBytes = 0;
  Object.assign(mode, { _iv: undefined, _prevBlock: (encrypts ? result.words : taken).slice(-4) });
  return result;
}
