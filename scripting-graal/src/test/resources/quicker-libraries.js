// Calls that libraries must answer as they do without errand's help. See QuickerLibrariesTest.
/* exported cryptoCall, bufferCall, xmlCall, parserCall, schemaCall, compare */
let seed;
const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (...options) => options[below(options.length)];
const rarely = (odd, usual) => (below(8) === 0 ? odd() : usual());
const joined = (letters, count) => Array.from({ length: count }, () => pick(...letters)).join("");
const size = () => pick(0, 1, 2, 3, 16, 32, 55, 56, 64, 65, 129, below(40));
const notText = () => pick(undefined, null, 0, 7, true, {}, [1]);

const text = () => joined(["a", "%", "\0", "é", "€", "😀", "\ufeff"], size()) + pick("", "", "", "", "\ud83d");
const hex = () => joined("019aF", size() * 2) + pick("", "", "", "a", "zz", " 1");
const base64 = () =>
  joined("Ab9+/", below(9) * 4) + pick("", "", "AQ==", "AAE=", "AR==", "AQ", "-_A=", "\r\nbb9b", "=A");
const textIn = (encoding) => rarely(notText, /hex/i.test(encoding) ? hex : /base64/i.test(encoding) ? base64 : text);
const bytes = (count) =>
  Array.from(
    { length: count },
    pick(
      () => below(128),
      () => below(256),
      () => pick(0xc3, 0xa9, 0xed, 0xa0, 0x80, 0xef),
    ),
  );

function wordArray(CryptoJS, count = size()) {
  const value = CryptoJS.lib.WordArray.create(new Uint8Array(bytes(count)));
  if (below(8) === 0) value.sigBytes = Math.abs(value.sigBytes + pick(-1, -3, 0.5, 6));
  return value;
}

const message = (CryptoJS) =>
  rarely(
    notText,
    pick(text, () => wordArray(CryptoJS)),
  );
const hashName = () => pick("MD5", "SHA1", "SHA256", "SHA256", "SHA512", "SHA384");
/** With the words past its size. Those of SHA-512 may not have been cut to 32 bits. */
const whole = ({ words, sigBytes }) => [Array.from(words, (word) => word | 0), sigBytes];

function encoderCall(CryptoJS) {
  const name = pick("Utf8", "Hex", "Base64");
  const encoder = rarely(
    () => ({
      ...CryptoJS.enc[name],
      _map: "zyxwvutsrqponmlkjihgfedcba9876543210-_ABCDEFGHIJKLMNOPQRSTUVWXYZ",
      _reverseMap: null,
    }),
    () => CryptoJS.enc[name],
  );
  if (below(2) === 0) return whole(encoder.parse(textIn(name)));
  const value = wordArray(CryptoJS);
  // As a wrong key leaves it.
  if (below(12) === 0) value.sigBytes -= 200;
  return [value.toString(encoder), whole(value)];
}

function derivation(CryptoJS) {
  const settings = { keySize: pick(4, 8, 2.5, 21, 0, "8"), iterations: pick(1, 2, 2.5, "3", 0, "many") };
  if (below(4) > 0) settings.hasher = CryptoJS.algo[hashName()];
  return whole(CryptoJS.PBKDF2(message(CryptoJS), message(CryptoJS), settings));
}

function aesCall(CryptoJS) {
  const key = wordArray(CryptoJS, pick(16, 24, 32, 32, 20));
  const settings = {
    iv: rarely(
      () => pick(undefined, "text", wordArray(CryptoJS, 8)),
      () => wordArray(CryptoJS, 16),
    ),
    mode: CryptoJS.mode[pick("CBC", "CBC", "ECB", "CTR")],
    padding: CryptoJS.pad[pick("Pkcs7", "Pkcs7", "NoPadding", "AnsiX923")],
  };
  if (below(3) === 0) {
    const { AES } = CryptoJS.algo;
    const kind = rarely(
      () => AES.extend({ encryptBlock: AES.decryptBlock }),
      () => AES,
    );
    const cipher = kind[pick("createEncryptor", "createDecryptor")](key, settings);
    return ["process", "finalize", "finalize"].map((step) => whole(cipher[step](wordArray(CryptoJS, pick(16, 48, 5)))));
  }
  const sealed = CryptoJS.AES.encrypt(pick(text, () => wordArray(CryptoJS))(), key, settings);
  const opened = CryptoJS.AES.decrypt(
    String(sealed),
    rarely(
      () => wordArray(CryptoJS, 16),
      () => key,
    ),
    settings,
  );
  return [whole(sealed.ciphertext), whole(opened), opened.sigBytes >= 0 && String(CryptoJS.MD5(opened))];
}

const cryptoCall = (CryptoJS) =>
  pick(
    encoderCall,
    encoderCall,
    () => whole(CryptoJS[hashName()](message(CryptoJS))),
    () => whole(CryptoJS[`Hmac${hashName()}`](message(CryptoJS), message(CryptoJS))),
    derivation,
    aesCall,
  )(CryptoJS);

function bufferCall(Buffer) {
  const name = pick(undefined, "utf8", "utf-8", "hex", "hex", "base64", "base64", "HEX", "latin1", "", null, "other");
  const from = (made) => [Buffer.isBuffer(made), made.buffer.byteLength, ...made];
  return pick(
    () => from(Buffer.from(textIn(name), name)),
    () => Buffer.byteLength(textIn(name), name),
    () =>
      Buffer.from(bytes(size()))
        .subarray(below(2))
        .toString(name, ...pick([], [], [], [1], [1, 3])),
    () => `${Buffer.from(text())}`,
  )();
}

const seldom = (odd, usual) => (below(60) === 0 ? pick(...odd) : pick(...usual));
const xmlName = () =>
  seldom(
    ["_", "cdata", "constructor", "__proto__", "a:b:c", ":a", "a:", "1", "\u0e3f", "a\u{10000}"],
    ["a", "a", "b", "s:Body", "xmlns", "xmlns:s", "xml:lang", "é-1.x", "script"],
  );
const xmlText = (...more) =>
  Array.from({ length: below(4) }, () =>
    seldom(
      [
        "&nbsp;",
        "&AMP;",
        "&",
        "<",
        "]]>",
        "\r\n",
        "\r",
        "\t",
        "\n",
        "\0",
        "\ud83d",
        "&#0;",
        "&#X41;",
        "\x85",
        "\u2028",
      ],
      ["x", "7", " ", " ", ">", "=", "\\", "é😀", "\xa0", "\ufeff", "&amp;&lt;&quot;", "&#10;", "&#x01F600;", ...more],
    ),
  ).join("");

function xmlElement(depth) {
  const name = xmlName();
  const attribute = (quote = pick('"', "'")) =>
    `${seldom(["", "\r\n"], [" ", "\n"])}${xmlName()}${pick("=", " = ")}${quote}${xmlText()}${quote}`;
  const start = `<${name}${Array.from({ length: pick(0, 0, 1, 2) }, () => attribute()).join("")}${pick("", " ")}`;
  const part = () =>
    pick(
      () => xmlText("\n"),
      () => `<![CDATA[${xmlText("<&", "]")}]]>`,
      () => seldom(["<!-- -- -->", "<?xml?>"], ["<!-- c -->", "<?p i?>", "\n  ", " "]),
      ...(depth < 3 ? Array(3).fill(() => xmlElement(depth + 1)) : []),
    )();
  if (below(6) === 0) return `${start}/>`;
  return `${start}>${Array.from({ length: below(4) }, part).join("")}</${seldom(["other"], [name])}>`;
}

function xmlCall(read) {
  if (below(100) === 0) {
    return read(
      pick("<a><cdata/><![CDATA[x]]></a>", '<?xml version="1.1"?><a>x\x85y</a>', "<a><b>x\r\ny</b><c>\r\n</c></a>"),
    );
  }
  const start = pick("", "", "\ufeff", "\n", "\ufeff ") + seldom(["\xa0", "x", "\ufeff"], [""]);
  const prolog = seldom(
    ['<?xml version="1.1"?>', "<!DOCTYPE a>", '<!DOCTYPE a [<!ENTITY x "y">]>', "<?xml?>"],
    ["", "", '<?xml version="1.0" encoding="UTF-8"?>\n', "<?xml version='1.0' encoding='utf-16'?>\r\n", "<!-- c -->"],
  );
  return [read(start + prolog + xmlElement(1) + seldom(["x", "<b/>", "\xa0"], ["", "\n", "<!-- c -->"]))];
}

/** One parser reads two texts, for a callback or for listeners. Only what is no string goes straight to xml2js's code. */
function parserCall(given) {
  const more = rarely(
    () => pick({ mergeAttrs: true }, { emptyTag: null }, { explicitRoot: false }, { valueProcessors: [Number] }),
    () => ({}),
  );
  const parser = new (require("xml2js").Parser)({ trim: pick(true, false), explicitArray: pick(true, 0), ...more });
  const heard = [];
  const hear = (...args) => heard.push(args.map((value) => value?.message ?? value));
  const callback = pick(hear, undefined);
  if (!callback) parser.on("end", hear).on("error", hear);
  for (let i = 0; i < 2; i++) xmlCall((xml) => parser.parseString(given(xml), callback));
  return heard;
}

function schema(depth) {
  const inner = () => (depth < 2 ? schema(depth + 1) : pick(true, {}));
  const values = {
    type: () => pick("string", ["string", "null"], "object", ["null", "null"], "text"),
    required: () => pick(["a"], [], ["a", "b"], ["a", "a"]),
    enum: () => pick([1, "1"], [{ a: 1 }, { a: 1 }], [null], []),
    minLength: () => pick(0, 3, 1e3, -1, 0.5),
    multipleOf: () => pick(2, 0.1, 0, Infinity),
    pattern: () => pick("^a+$", "\\d", "(", "a\\Z"),
    $ref: () => pick("#", "#/definitions/a", "a b", "\\"),
    readOnly: () => true,
    properties: () => ({ a: inner() }),
    patternProperties: () => ({ [pick("^a", "b", "[")]: inner() }),
    items: () => pick(inner, inner, () => [inner()])(),
    anyOf: () => [inner(), inner()].slice(pick(0, 0, 1, 2)),
    $defs: () => ({ a: inner() }),
    unevaluatedProperties: inner,
    unknown: notText,
  };
  const names = Array.from({ length: below(3) }, () => pick(...Object.keys(values)));
  return Object.fromEntries(names.map((name) => [name, rarely(notText, values[name])]));
}

const schemaCall = (isValid) => isValid(schema(0));

/** What seeded calls to a library give, as text. */
const answers = (call, library, count, describe = String) =>
  Array.from({ length: count }, (_, round) => {
    seed = ((round + 1) * 2654435761) % 2147483647;
    try {
      return JSON.stringify(call(library));
    } catch (error) {
      return `threw ${describe(error)}`;
    }
  });

/** Gives the seeds where two lists of answers differ, and how many calls did not throw. */
const disagreements = (first, second) => ({
  differing: first.flatMap((one, i) => (one === second[i] ? [] : `${i + 1}: ${one}, not ${second[i]}`)),
  answered: first.filter((one) => !one.startsWith("threw")).length,
});

const compare = (call, first, second, count) =>
  disagreements(answers(call, first, count), answers(call, second, count));
