import { atob, btoa } from "../../api/globals/base64.ts";
import { getRandomValues } from "../../api/lazy/random.ts";
import { copyOf } from "../bytes.ts";
import { type Algorithm, compute, hashOf, PUBLIC_USAGES, refuse, USAGES, whole } from "./algorithms.ts";
import { elements, members } from "./der.ts";
import * as formats from "./formats.ts";

const MAX_GENERATED_RSA_BITS = 4096;

type KeyAlgorithm = Algorithm & { hash?: { name: string } };
type Type = "secret" | "private" | "public";

/** A secret key's one part is `k`. */
const material = new WeakMap<CryptoKey, formats.Parts>();

export class CryptoKey {
  declare readonly type: Type;
  declare readonly extractable: boolean;
  declare readonly algorithm: KeyAlgorithm;
  declare readonly usages: string[];

  constructor() {
    throw new TypeError("Keys are made by crypto.subtle");
  }
}

/** Undefined for a symmetric algorithm. */
function kindOf({ name, namedCurve }: Algorithm): formats.Kind | undefined {
  if (name.startsWith("RSA")) return "RSA";
  if (!name.startsWith("EC")) return name === "Ed25519" || name === "X25519" ? name : undefined;
  return namedCurve && formats.isNist(namedCurve)
    ? namedCurve
    : refuse("NotSupportedError", "The curve is not P-256, P-384 or P-521");
}

const familyOf = (kind?: string) => (kind && formats.isNist(kind) ? "EC" : kind);

/** The key as Java takes it. */
export function encoded(key: CryptoKey): { key: ArrayBuffer; family?: string } {
  const [kind, parts] = [kindOf(key.algorithm), material.get(key)!];
  if (!kind) return { key: copyOf(parts.k) };
  return {
    key: (key.type === "public" ? formats.toSpki : formats.toPkcs8)(kind, parts).buffer,
    family: familyOf(kind),
  };
}

function describe(algorithm: Algorithm, { k, n, e }: formats.Parts): object {
  const { name, namedCurve } = algorithm;
  if (name.startsWith("EC")) return { name, namedCurve };
  if (name.startsWith("AES")) {
    if (![16, 24, 32].includes(k.length)) refuse("DataError", "An AES key has 128, 192 or 256 bits");
    return { name, length: k.length * 8 };
  }
  if (name === "HMAC") {
    if (k.length === 0) refuse("DataError", "An HMAC key cannot be empty");
    return { name, hash: { name: hashOf(algorithm.hash) }, length: k.length * 8 };
  }
  if (!n) return { name };
  const modulusLength = n.length * 8 - (Math.clz32(n[0]) - 24);
  return { name, modulusLength, publicExponent: e.slice(), hash: { name: hashOf(algorithm.hash) } };
}

function usagesFor(name: string, type: Type): string[] {
  return USAGES[name].filter((usage) => type === "secret" || PUBLIC_USAGES.includes(usage) === (type === "public"));
}

function checkUsages(usages: string[], allowed: string[]): void {
  const wrong = usages.find((usage) => !allowed.includes(usage));
  if (wrong !== undefined) refuse("SyntaxError", `This key cannot have the usage '${wrong}'`);
}

function newKey(algorithm: Algorithm, parts: formats.Parts, extractable: unknown, usages: string[]): CryptoKey {
  const type = parts.k ? "secret" : parts.d ? "private" : "public";
  checkUsages(usages, usagesFor(algorithm.name, type));
  if (usages.length === 0 && type !== "public") refuse("SyntaxError", "The key needs at least one usage");
  const facts = { type, extractable: Boolean(extractable), algorithm: describe(algorithm, parts), usages: [...usages] };
  const key = Object.freeze(Object.assign(Object.create(CryptoKey.prototype), facts));
  material.set(key, parts);
  return key;
}

/** The bits of a secret key that is generated or derived. */
export function lengthOf({ name, hash, length }: Algorithm): number | undefined {
  if (name === "HMAC") return whole(length ?? (["SHA-1", "SHA-256"].includes(hashOf(hash)) ? 512 : 1024), "length");
  if (!name.startsWith("AES")) return undefined;
  return length === 128 || length === 192 || length === 256
    ? length
    : refuse("OperationError", "An AES key has 128, 192 or 256 bits");
}

export function generateKey(algorithm: Algorithm, extractable: unknown, usages: string[]): unknown {
  const { name, namedCurve } = algorithm;
  const kind = kindOf(algorithm);
  if (!kind) {
    const length = lengthOf(algorithm) ?? refuse("NotSupportedError", `A key for ${name} can only be imported`);
    return newKey(algorithm, { k: getRandomValues(new Uint8Array(Math.ceil(length / 8))) }, extractable, usages);
  }
  checkUsages(usages, USAGES[name]);
  const rsa = kind === "RSA" && {
    modulusLength: whole(algorithm.modulusLength, "modulusLength"),
    publicExponent: copyOf(algorithm.publicExponent, "publicExponent"),
  };
  if (rsa && rsa.modulusLength > MAX_GENERATED_RSA_BITS) {
    refuse("OperationError", `A generated RSA key has at most ${MAX_GENERATED_RSA_BITS} bits`);
  }
  const pair = new Uint8Array(compute("generate", { family: familyOf(kind), namedCurve, ...rsa }));
  const [pkcs8, spki] = elements(pair).map(({ content }) => elements(content));
  const open = formats.fromSpki(kind, spki);
  const those = (type: Type) => usages.filter((usage) => usagesFor(name, type).includes(usage));
  return {
    publicKey: newKey(algorithm, open, true, those("public")),
    privateKey: newKey(algorithm, { ...open, ...formats.fromPkcs8(kind, pkcs8) }, extractable, those("private")),
  };
}

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));

const toBase64Url = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

function jwkType(kind?: formats.Kind): { kty: string; crv?: string } {
  if (!kind || kind === "RSA") return { kty: kind ?? "oct" };
  return { kty: formats.isNist(kind) ? "EC" : "OKP", crv: kind };
}

function jwkAlgorithm({ name, hash, length }: KeyAlgorithm): string | undefined {
  const size = hash?.name.slice("SHA-".length);
  if (name.startsWith("AES")) return `A${length}${name.slice("AES-".length)}`;
  if (name === "RSA-OAEP") return size === "1" ? name : `${name}-${size}`;
  return size && { HMAC: "HS", "RSA-PSS": "PS", "RSASSA-PKCS1-v1_5": "RS" }[name] + size;
}

function fromJwk(kind: formats.Kind | undefined, jwk: Loose, extractable: unknown, usages: string[]): formats.Parts {
  const { kty, crv } = jwkType(kind);
  if (jwk.kty !== kty || jwk.crv !== crv) throw new RangeError(`The key is not for ${crv ?? kty}`);
  if (jwk.ext === false && extractable) throw new RangeError("The key's 'ext' is false");
  if (jwk.key_ops && !usages.every((usage) => jwk.key_ops.includes(usage))) {
    throw new RangeError("The key's 'key_ops' lacks a usage");
  }
  const all = kind ? formats.partNames(kind) : ["k"];
  const names = kind && !jwk.d ? all.slice(0, all.indexOf("d")) : all;
  const missing = names.find((name) => typeof jwk[name] !== "string");
  if (missing) throw new RangeError(`The key has no '${missing}'`);
  return Object.fromEntries(names.map((name) => [name, fromBase64Url(jwk[name])]));
}

function checkFormat(format: string, kind?: formats.Kind): void {
  const known = ["jwk", ...(kind === "RSA" ? [] : ["raw"]), ...(kind ? ["spki", "pkcs8"] : [])];
  if (!known.includes(format)) refuse("NotSupportedError", `The format of this key must be one of ${known.join(", ")}`);
}

function fromBytes(kind: formats.Kind | undefined, format: string, bytes: Uint8Array): formats.Parts {
  if (!kind) return { k: bytes };
  if (format === "raw") return formats.fromRaw(kind, bytes);
  return (format === "spki" ? formats.fromSpki : formats.fromPkcs8)(kind, members(bytes));
}

export function importKey(format: string, data: Loose, algorithm: Algorithm, extractable: unknown, usages: string[]) {
  const kind = kindOf(algorithm);
  checkFormat(format, kind);
  const bytes = format === "jwk" ? undefined : new Uint8Array(copyOf(data, "The key"));
  let parts: formats.Parts;
  try {
    parts = bytes ? fromBytes(kind, format, bytes) : fromJwk(kind, data, extractable, usages);
  } catch (error) {
    return refuse("DataError", error instanceof RangeError ? error.message : `The key is not valid ${format}`);
  }
  const key = newKey(algorithm, parts, extractable, usages);
  const alg = jwkAlgorithm(key.algorithm);
  if (!bytes && alg && data.alg && data.alg !== alg) refuse("DataError", `The key's 'alg' is not ${alg}`);
  if (kind) compute(key.type === "public" ? "checkPublic" : "checkPrivate", encoded(key), "DataError");
  return key;
}

export function exportKey(format: string, key: CryptoKey): unknown {
  const parts = material.get(key);
  if (!parts) throw new TypeError("The key must be a CryptoKey");
  const kind = kindOf(key.algorithm);
  checkFormat(format, kind);
  if (!key.extractable) refuse("InvalidAccessError", "The key is not extractable");
  if (format === "jwk") {
    if (kind && !parts.n && !parts.x) refuse("NotSupportedError", "The key was imported without its public part");
    const numbers = Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, toBase64Url(part)]));
    const jwk = { key_ops: key.usages, ext: true, ...jwkType(kind), ...numbers, alg: jwkAlgorithm(key.algorithm) };
    return JSON.parse(JSON.stringify(jwk));
  }
  if ((format === "pkcs8") !== (key.type === "private"))
    refuse("InvalidAccessError", `A ${key.type} key is not ${format}`);
  return kind && format === "raw" ? copyOf(formats.toRaw(kind, parts)) : encoded(key).key;
}
