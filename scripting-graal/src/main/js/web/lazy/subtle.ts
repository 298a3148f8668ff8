// Web Cryptography. Each method works at once, and gives a promise that is already settled.
import { concat, copyOf, utf8 } from "../bytes.ts";
import { type Algorithm, compute, hashOf, normalize, refuse, whole } from "../crypto/algorithms.ts";
import { CryptoKey, encoded, exportKey, generateKey, importKey, lengthOf } from "../crypto/keys.ts";
import { TextDecoder } from "../globals/text.ts";
import { tag } from "../tag.ts";

const NOTHING = new ArrayBuffer(0);
const BLOCK = 16;

/** The algorithm's own members, and the key as Java takes it, once the key is found fit for the usage. */
function prepare(given: unknown, key: CryptoKey, usage: string): Algorithm {
  const algorithm = normalize(given);
  if (!(key instanceof CryptoKey)) throw new TypeError("The key must be a CryptoKey");
  if (key.algorithm.name !== algorithm.name || !key.usages.includes(usage)) {
    refuse("InvalidAccessError", `The key is not one for '${usage}' with ${algorithm.name}`);
  }
  const takesHash = ["ECDSA", "PBKDF2", "HKDF"].includes(algorithm.name);
  return { ...algorithm, hash: takesHash ? hashOf(algorithm.hash) : key.algorithm.hash?.name, ...encoded(key) };
}

/** Java's counter is the whole block; here only its last `length` bits count, and start again from zero. */
function counted(call: Algorithm, data: ArrayBuffer): ArrayBuffer {
  const counter = new Uint8Array(copyOf(call.counter, "counter"));
  const bits = whole(call.length, "length");
  if (counter.length !== BLOCK || bits < 1 || bits > 128) {
    refuse("OperationError", "The counter has 16 bytes, and its length is from 1 to 128 bits");
  }
  const range = 1n << BigInt(bits);
  if (Math.ceil(data.byteLength / BLOCK) > range) refuse("OperationError", "The data is too long for the counter");
  const start = counter.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const cut = Math.min(Number(range - (start % range)) * BLOCK, data.byteLength);
  const restart = counter.map((_, at) => Number(((start - (start % range)) >> BigInt(8 * (BLOCK - 1 - at))) & 0xffn));
  const run = (iv: Uint8Array, part: ArrayBuffer) =>
    new Uint8Array(compute("encrypt", { ...call, iv: iv.buffer, data: part }));
  return concat([run(counter, data.slice(0, cut)), run(restart, data.slice(cut))]).buffer;
}

function cipher(operation: string, call: Algorithm, given: unknown): ArrayBuffer {
  const data = copyOf(given);
  if (call.name === "AES-CTR") return counted(call, data);
  return compute(operation, {
    ...call,
    data,
    iv: call.name === "AES-GCM" || call.name === "AES-CBC" ? copyOf(call.iv, "iv") : undefined,
    additionalData: copyOf(call.additionalData ?? NOTHING, "additionalData"),
    label: copyOf(call.label ?? NOTHING, "label"),
    tagLength: whole(call.tagLength ?? 128, "tagLength"),
  });
}

function signing(call: Algorithm, data: unknown): Algorithm {
  const saltLength = call.name === "RSA-PSS" ? whole(call.saltLength, "saltLength") : 0;
  return { ...call, saltLength, data: copyOf(data) };
}

function hkdf({ hash, key, salt, info }: Algorithm, length: number): ArrayBuffer {
  const secret = compute("hmac", { hash, key: copyOf(salt, "salt"), data: key });
  if (length > 255 * secret.byteLength) refuse("OperationError", "The length is too great for this hash");
  const context = new Uint8Array(copyOf(info, "info"));
  const blocks = [new Uint8Array(0)];
  for (let index = 1; (index - 1) * secret.byteLength < length; index++) {
    const data = concat([blocks[index - 1], context, Uint8Array.of(index)]).buffer;
    blocks.push(new Uint8Array(compute("hmac", { hash, key: secret, data })));
  }
  return concat(blocks).buffer.slice(0, length);
}

function agree(call: Algorithm, bits: number | undefined): ArrayBuffer {
  if (!(call.public instanceof CryptoKey)) throw new TypeError("'public' must be a CryptoKey");
  if (call.public.type !== "public" || call.public.algorithm.name !== call.name) {
    refuse("InvalidAccessError", `'public' must be a public key for ${call.name}`);
  }
  const secret = compute("agree", { ...call, peer: encoded(call.public).key });
  if (bits === undefined) return secret;
  if (bits > secret.byteLength * 8) refuse("OperationError", "The length is greater than the shared secret");
  const bytes = new Uint8Array(secret.slice(0, Math.ceil(bits / 8)));
  bytes[bytes.length - 1] &= 0xff << (-bits & 7);
  return bytes.buffer;
}

function derive(call: Algorithm, length: unknown): ArrayBuffer {
  const bits = length === undefined || length === null ? undefined : whole(length, "length");
  if (call.family) return agree(call, bits);
  if (bits === undefined || bits % 8 !== 0) return refuse("OperationError", "The length must be a multiple of 8");
  if (call.name === "HKDF") return hkdf(call, bits / 8);
  const iterations = whole(call.iterations, "iterations") || refuse("OperationError", "iterations cannot be 0");
  return compute("pbkdf2", { ...call, iterations, salt: copyOf(call.salt, "salt"), length: bits / 8 });
}

class SubtleCrypto {
  async digest(algorithm: unknown, data: unknown) {
    return compute("digest", { hash: hashOf(algorithm), data: copyOf(data) });
  }

  async generateKey(algorithm: unknown, extractable: unknown, usages: Iterable<string>) {
    return generateKey(normalize(algorithm), extractable, [...usages]);
  }

  async importKey(format: string, data: unknown, algorithm: unknown, extractable: unknown, usages: Iterable<string>) {
    return importKey(format, data, normalize(algorithm), extractable, [...usages]);
  }

  async exportKey(format: string, key: CryptoKey) {
    return exportKey(format, key);
  }

  async encrypt(algorithm: unknown, key: CryptoKey, data: unknown) {
    return cipher("encrypt", prepare(algorithm, key, "encrypt"), data);
  }

  async decrypt(algorithm: unknown, key: CryptoKey, data: unknown) {
    return cipher("decrypt", prepare(algorithm, key, "decrypt"), data);
  }

  async sign(algorithm: unknown, key: CryptoKey, data: unknown) {
    const call = signing(prepare(algorithm, key, "sign"), data);
    return compute(call.name === "HMAC" ? "hmac" : "sign", call);
  }

  async verify(algorithm: unknown, key: CryptoKey, given: unknown, data: unknown) {
    const call = signing(prepare(algorithm, key, "verify"), data);
    const signature = copyOf(given, "The signature");
    if (call.name === "HMAC") return new Uint8Array(compute("hmac", call)).join() === new Uint8Array(signature).join();
    return new Uint8Array(compute("verify", { ...call, signature }))[0] === 1;
  }

  async deriveBits(algorithm: unknown, key: CryptoKey, length?: unknown) {
    return derive(prepare(algorithm, key, "deriveBits"), length);
  }

  async deriveKey(algorithm: unknown, key: CryptoKey, type: unknown, extractable: unknown, usages: Iterable<string>) {
    const wanted = normalize(type);
    const bytes = derive(prepare(algorithm, key, "deriveKey"), lengthOf(wanted));
    return importKey("raw", bytes, wanted, extractable, [...usages]);
  }

  async wrapKey(format: string, key: CryptoKey, wrapper: CryptoKey, algorithm: unknown) {
    const call = prepare(algorithm, wrapper, "wrapKey");
    const exported = exportKey(format, key);
    if (format !== "jwk") return cipher("encrypt", call, exported);
    const json = JSON.stringify(exported);
    // AES-KW takes whole blocks of 8 bytes.
    return cipher("encrypt", call, utf8(call.name === "AES-KW" ? json.padEnd((json.length + 7) & ~7) : json));
  }

  async unwrapKey(format: string, wrapped: unknown, wrapper: CryptoKey, algorithm: unknown, ...rest: Loose[]) {
    const [type, extractable, usages] = rest;
    const bytes = cipher("decrypt", prepare(algorithm, wrapper, "unwrapKey"), wrapped);
    const data = format === "jwk" ? JSON.parse(new TextDecoder().decode(bytes)) : bytes;
    return importKey(format, data, normalize(type), extractable, [...usages]);
  }
}

tag({ CryptoKey, SubtleCrypto });

export const subtle = new SubtleCrypto();
export { CryptoKey, SubtleCrypto };
