// Run by Node.js and by errand, which must agree. See WebGlobalsTest.
/* exported facts, make, check */
const utf8 = (text) => new TextEncoder().encode(text);
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const unhex = (text) => Buffer.from(text, "hex");
const { subtle } = crypto;
const secret = (size, algorithm, ...usages) =>
  subtle.importKey(
    "raw",
    new Uint8Array(size).fill(7),
    algorithm,
    algorithm.name !== "HKDF" && algorithm.name !== "PBKDF2",
    usages,
  );

async function drain(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(typeof chunk === "string" ? chunk : hex(chunk));
  return chunks.join("");
}

const streamOf = (...chunks) =>
  new ReadableStream({ start: (controller) => (chunks.forEach((it) => controller.enqueue(it)), controller.close()) });

async function aes(algorithm) {
  const key = await secret(32, { name: algorithm.name }, "encrypt", "decrypt");
  const sealed = await subtle.encrypt(algorithm, key, utf8("forty bytes of text, or thereabouts: é!"));
  return [hex(sealed), new TextDecoder().decode(await subtle.decrypt(algorithm, key, sealed))];
}

const iv = new Uint8Array(16).fill(255);
const hmac = { name: "HMAC", hash: "SHA-256" };

const FACTS = [
  () => new URL("../c d?x=é#h", "https://u:p@Bücher.example:443/a/b/").href,
  () => Object.assign(new URL("http://h/?a=1"), { port: 8, pathname: "x" }).toJSON(),
  () => [URL.canParse("nothing"), [...new URL("http://h/?a=1&a=b+c").searchParams]],
  () => new URL("nothing"),
  () => String(new URLSearchParams({ "a b": "é&", c: 1 })),
  () => [hex(utf8("é€😀\ud800")), new TextEncoder().encodeInto("a😀b", new Uint8Array(4))],
  () => new TextDecoder().decode(Uint8Array.of(0, 0xef, 0xbb, 0xbf, 0x61, 0xff, 0xe2, 0x82).subarray(1)),
  () => new TextDecoder("utf-8", { ignoreBOM: true }).decode(utf8("\ufeffa")).length,
  () => new TextDecoder("utf8", { fatal: true }).decode(Uint8Array.of(0xff)),
  () =>
    ["latin1", "utf-16", "shift_jis"].map((it) => [
      new TextDecoder(it).encoding,
      new TextDecoder(it).decode(Uint8Array.of(0xe0, 0x41)),
    ]),
  () => new TextDecoder("klingon"),
  () => new TextDecoder().decode("text"),
  () => drain(streamOf(Uint8Array.of(0xe2, 0x82), Uint8Array.of(0xac, 0xe2)).pipeThrough(new TextDecoderStream())),
  () => drain(streamOf("a\ud83d", "\ude00").pipeThrough(new TextEncoderStream())),
  () => drain(streamOf("a", "b").pipeThrough(new TransformStream({ transform: (it, to) => to.enqueue(it + it) }))),
  () => drain(streamOf(utf8("not gzip")).pipeThrough(new DecompressionStream("gzip"))).catch(() => "refused"),
  () => new CompressionStream("zip"),
  async () => {
    const file = new File(["é", Uint8Array.of(33), new Blob(["xyz"]).slice(-2)], "a.txt", {
      type: "Text/Plain",
      lastModified: 5,
    });
    return [
      file.size,
      file.type,
      file.name,
      file.lastModified,
      await file.text(),
      hex(await file.arrayBuffer()),
      await drain(file.stream()),
      String(file),
    ];
  },
  () => {
    const original = {
      date: new Date(5),
      map: new Map([[1, new Set([2])]]),
      bytes: Uint8Array.of(1, 2).subarray(1),
      error: new RangeError("far"),
      pattern: /a/g,
    };
    original.self = original;
    const copy = structuredClone(original);
    return [
      copy !== original,
      copy.self === copy,
      copy.date,
      [...copy.map.get(1)],
      [...copy.bytes],
      copy.error instanceof RangeError,
      String(copy.pattern),
    ];
  },
  () => structuredClone({ call() {} }),
  () => structuredClone(new WeakMap()),
  () => {
    const [target, heard, controller] = [new EventTarget(), [], new AbortController()];
    const listener = (event) => heard.push(event.detail);
    target.addEventListener("a", listener, { signal: controller.signal });
    target.addEventListener("a", listener);
    target.addEventListener(
      "a",
      { handleEvent: (event) => (event.preventDefault(), event.stopImmediatePropagation()) },
      { once: true },
    );
    target.addEventListener("a", () => heard.push("last"));
    const send = (detail) => target.dispatchEvent(new CustomEvent("a", { detail, cancelable: true }));
    return [send(1), send(2), controller.abort(), send(3), heard];
  },
  () => {
    const controller = new AbortController();
    const either = AbortSignal.any([controller.signal]);
    let calls = 0;
    controller.signal.onabort = () => calls++;
    controller.abort();
    controller.abort("again");
    return [calls, either.aborted, either.reason.name, either.reason.code, either.reason instanceof DOMException];
  },
  () => AbortSignal.abort(new RangeError()).throwIfAborted(),
  () =>
    new Promise(
      (resolve) => (
        setTimeout(() => {}, 20),
        (AbortSignal.timeout(1).onabort = (it) => resolve(it.target.reason.name))
      ),
    ),
  () => [
    new Intl.NumberFormat("de-DE").format(1234.5),
    new Date(0).toLocaleDateString("en-GB", { timeZone: "Asia/Tokyo" }),
  ],
  () => Promise.all(["SHA-1", "sha-256", { name: "SHA-512" }].map((it) => subtle.digest(it, utf8("abc")).then(hex))),
  () => subtle.digest("MD5", utf8("")),
  () => subtle.digest("SHA-1", "text"),
  async () => hex(await subtle.sign("HMAC", await secret(5, hmac, "sign"), utf8("a"))),
  async () => subtle.verify("HMAC", await secret(5, hmac, "verify"), new Uint8Array(32), utf8("a")),
  async () => subtle.sign("HMAC", await secret(5, hmac, "verify"), utf8("a")),
  async () => Object.entries(await subtle.exportKey("jwk", await secret(5, hmac, "sign"))).sort(),
  // Node.js 20 ends this error's name in "Exception".
  async () =>
    subtle.exportKey("raw", await subtle.generateKey(hmac, false, ["sign"])).catch((it) => it.name.slice(0, 13)),
  async () => (await subtle.generateKey(hmac, false, ["sign"])).algorithm.length,
  () => secret(5, { name: "AES-GCM" }, "encrypt"),
  () => secret(16, { name: "AES-GCM" }, "sign"),
  () => subtle.importKey("spki", new Uint8Array(9), { name: "RSA-PSS", hash: "SHA-1" }, true, ["verify"]),
  () => aes({ name: "AES-GCM", iv: iv.subarray(4), additionalData: utf8("a"), tagLength: 96 }),
  () => aes({ name: "AES-CBC", iv }),
  () => aes({ name: "AES-CTR", counter: iv, length: 64 }),
  async () =>
    subtle.decrypt({ name: "AES-GCM", iv }, await secret(16, { name: "AES-GCM" }, "decrypt"), new Uint8Array(20)),
  async () => {
    const wrapper = await secret(16, { name: "AES-KW" }, "wrapKey", "unwrapKey");
    const wrapped = await subtle.wrapKey("raw", await secret(24, hmac, "sign"), wrapper, "AES-KW");
    return [
      hex(wrapped),
      hex(
        await subtle.exportKey("raw", await subtle.unwrapKey("raw", wrapped, wrapper, "AES-KW", hmac, true, ["sign"])),
      ),
    ];
  },
  async () =>
    hex(
      await subtle.deriveBits(
        { name: "PBKDF2", hash: "SHA-1", salt: iv, iterations: 50 },
        await secret(3, { name: "PBKDF2" }, "deriveBits"),
        400,
      ),
    ),
  async () => {
    const algorithm = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(0), info: iv };
    return hex(
      await subtle.exportKey(
        "raw",
        await subtle.deriveKey(algorithm, await secret(3, algorithm, "deriveKey"), hmac, true, ["sign"]),
      ),
    );
  },
];

async function facts() {
  const lines = [];
  for (const [index, fact] of FACTS.entries()) {
    try {
      lines.push(`${index}: ${JSON.stringify(await fact())}`);
    } catch (error) {
      lines.push(`${index}: ${error.name}`);
    }
  }
  return lines;
}

const rsa = { modulusLength: 1024, publicExponent: Uint8Array.of(1, 0, 1), hash: "SHA-256" };
const SIGNING = [["sign"], ["verify"]];
const AGREEING = [["deriveBits"], []];
const PAIRS = [
  [{ name: "RSASSA-PKCS1-v1_5", ...rsa }, SIGNING],
  [{ name: "RSA-PSS", saltLength: 20, ...rsa }, SIGNING],
  [{ name: "RSA-OAEP", label: iv, ...rsa }, [["decrypt"], ["encrypt"]]],
  [{ name: "ECDSA", namedCurve: "P-256", hash: "SHA-384" }, SIGNING],
  [{ name: "ECDSA", namedCurve: "P-521", hash: "SHA-512" }, SIGNING],
  [{ name: "Ed25519" }, SIGNING],
  [{ name: "ECDH", namedCurve: "P-384" }, AGREEING],
  [{ name: "X25519" }, AGREEING],
];
const FORMATS = ["gzip", "deflate", "deflate-raw"];

/** Fresh keys in each format, and what they and the compressors make of one text. */
async function make() {
  const pairs = [];
  for (const [algorithm, usages] of PAIRS) {
    const { privateKey, publicKey } = await subtle.generateKey(algorithm, true, usages.flat());
    let product;
    if (usages === SIGNING) product = await subtle.sign(algorithm, privateKey, utf8("text"));
    else if (usages === AGREEING)
      product = await subtle.deriveBits({ ...algorithm, public: publicKey }, privateKey, 128);
    else product = await subtle.encrypt(algorithm, publicKey, utf8("text"));
    pairs.push({
      der: [hex(await subtle.exportKey("pkcs8", privateKey)), hex(await subtle.exportKey("spki", publicKey))],
      jwk: [await subtle.exportKey("jwk", privateKey), await subtle.exportKey("jwk", publicKey)],
      product: hex(product),
    });
  }
  const pack = (format) => drain(streamOf(utf8("te"), utf8("xt")).pipeThrough(new CompressionStream(format)));
  return { pairs, packed: await Promise.all(FORMATS.map(pack)) };
}

/** Whether each thing that the other side made is sound. */
async function check({ pairs, packed }) {
  const verdicts = [];
  for (const [index, [algorithm, usages]] of PAIRS.entries()) {
    const { der, jwk, product } = pairs[index];
    const read = (format, data, side) => subtle.importKey(format, data, algorithm, true, usages[side]);
    for (const [privateKey, publicKey] of [
      [await read("pkcs8", unhex(der[0]), 0), await read("jwk", jwk[1], 1)],
      [await read("jwk", jwk[0], 0), await read("spki", unhex(der[1]), 1)],
    ]) {
      let sound;
      if (usages === SIGNING) {
        const verify = (signature, text) => subtle.verify(algorithm, publicKey, signature, utf8(text));
        const own = await subtle.sign(algorithm, privateKey, utf8("own"));
        sound = (await verify(unhex(product), "text")) && (await verify(own, "own")) && !(await verify(own, "text"));
      } else if (usages === AGREEING) {
        sound = hex(await subtle.deriveBits({ ...algorithm, public: publicKey }, privateKey, 128)) === product;
      } else sound = hex(await subtle.decrypt(algorithm, privateKey, unhex(product))) === hex(utf8("text"));
      verdicts.push(`${algorithm.name} ${sound}`);
    }
  }
  for (const [index, format] of FORMATS.entries()) {
    const text = await drain(streamOf(unhex(packed[index])).pipeThrough(new DecompressionStream(format)));
    verdicts.push(`${format} ${text === hex(utf8("text"))}`);
  }
  return verdicts;
}
