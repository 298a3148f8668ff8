import { makeBytes } from "../bytes.ts";
import { DOMException } from "../globals/exception.ts";

/** An algorithm's name, and the parameters that a script gave with it. */
export interface Algorithm {
  name: string;
  namedCurve?: string;
  [parameter: string]: unknown;
}

const SIGNING = ["sign", "verify"];
const WRAPPING = ["wrapKey", "unwrapKey"];
const ENCRYPTING = ["encrypt", "decrypt", ...WRAPPING];
const DERIVING = ["deriveKey", "deriveBits"];

/** What the keys of each algorithm can be used for. */
// prettier-ignore
export const USAGES: Record<string, string[]> = {
  HMAC: SIGNING, "RSASSA-PKCS1-v1_5": SIGNING, "RSA-PSS": SIGNING, ECDSA: SIGNING, Ed25519: SIGNING,
  "AES-GCM": ENCRYPTING, "AES-CBC": ENCRYPTING, "AES-CTR": ENCRYPTING, "RSA-OAEP": ENCRYPTING, "AES-KW": WRAPPING,
  PBKDF2: DERIVING, HKDF: DERIVING, ECDH: DERIVING, X25519: DERIVING,
};

export const PUBLIC_USAGES = ["verify", "encrypt", "wrapKey"];

const HASHES = ["SHA-1", "SHA-256", "SHA-384", "SHA-512"];

export function refuse(name: string, message: string): never {
  throw new DOMException(message, name);
}

function nameAmong(names: string[], given: unknown): string {
  const name = typeof given === "string" ? given : (given as Algorithm | undefined)?.name;
  if (name === undefined) throw new TypeError(`An algorithm is missing. Name one of ${names.join(", ")}`);
  const found = names.find((known) => known.toUpperCase() === String(name).toUpperCase());
  return found ?? refuse("NotSupportedError", `The algorithm '${name}' is not one of ${names.join(", ")}`);
}

export const hashOf = (given: unknown): string => nameAmong(HASHES, given);

/** The algorithm as an object, with its name in the standard's spelling. */
export function normalize(given: unknown): Algorithm {
  return { ...(typeof given === "object" && given), name: nameAmong(Object.keys(USAGES), given) };
}

export function whole(value: unknown, name: string): number {
  const number = Math.trunc(Number(value));
  if (!(number >= 0 && number < 2 ** 31)) throw new TypeError(`${name} must be a number that is not negative`);
  return number;
}

/** Runs one of the operations of `Cryptography` in Java. */
export function compute(operation: string, given: object, failure = "OperationError"): ArrayBuffer {
  try {
    return makeBytes(operation, given);
  } catch (error) {
    return refuse(failure, (error as Error).message);
  }
}
