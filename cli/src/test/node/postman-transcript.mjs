// Writes a received request as lines of text, less what differs from run to run. Signatures cover the
// port and the time, so they are checked here and only the verdict is written.
import { isUtf8 } from "node:buffer";
import { createHash, createHmac } from "node:crypto";
import Hawk from "@hapi/hawk";
import aws4 from "aws4";
import OAuth from "oauth-1.0a";

// Nearly every request has these, so a line is written only for one that is missing or different.
const USUAL = {
  accept: /^\*\/\*$/,
  "accept-encoding": /^gzip, deflate, br$/,
  "cache-control": /^no-cache$/,
  connection: /^keep-alive$/,
  host: /^127\.0\.0\.1:PORT$/,
  "postman-token": /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/,
  "user-agent": /^(PostmanRuntime|errand)\/\S+$/,
};

const md5 = (text) => createHash("md5").update(text).digest("hex");
const parameters = (header) =>
  Object.fromEntries([...header.matchAll(/(\w+)=(?:"([^"]*)"|([^,\s]*))/g)].map((m) => [m[1], m[2] ?? m[3]]));

function digest(header, request) {
  const { username, realm, nonce, uri, qop, nc, cnonce, opaque, response } = parameters(header);
  const middle = qop ? [nonce, nc, cnonce, qop] : [nonce];
  const wanted = md5([md5(`${username}:${realm}:secret`), ...middle, md5(`${request.method}:${uri}`)].join(":"));
  return `Digest ${JSON.stringify({ username, realm, nonce, uri, qop, opaque, valid: response === wanted })}`;
}

function aws(header, request, body) {
  const { Credential, SignedHeaders, Signature } = parameters(header);
  const [accessKeyId, , region, service] = Credential.split("/");
  const headers = Object.fromEntries(SignedHeaders.split(";").map((name) => [name, request.headers[name]]));
  const signer = new aws4.RequestSigner(
    { method: request.method, path: request.url, headers, body, region, service, doNotModifyHeaders: true },
    { accessKeyId, secretAccessKey: "secret" },
  );
  signer.datetime = request.headers["x-amz-date"];
  signer.prepareRequest();
  return `AWS4 ${JSON.stringify({ accessKeyId, region, service, valid: signer.signature() === Signature })}`;
}

function hawk(header, request) {
  const { mac, ...rest } = parameters(header);
  const [host, port] = request.headers.host.split(":");
  const artifacts = { ...rest, method: request.method, resource: request.url, host, port };
  const wanted = Hawk.crypto.calculateMac("header", { key: "secret", algorithm: "sha256" }, artifacts);
  return `Hawk ${Object.entries(rest).sort().join(" ")} valid=${mac === wanted}`;
}

/** MS-NLMP 3.3.2. The key is the MD4 of the password, which Node does not compute. */
function ntlm(header) {
  const message = Buffer.from(header.slice(5), "base64");
  if (message[8] !== 3) return "NTLM negotiate";
  const field = (at) => message.subarray(message.readUInt32LE(at + 4)).subarray(0, message.readUInt16LE(at));
  const [domain, user, workstation] = [28, 36, 44].map((at) => field(at).toString("utf16le"));
  const hmac = (key, ...parts) => createHmac("md5", key).update(Buffer.concat(parts)).digest();
  const key = hmac(
    Buffer.from("878d8014606cda29677a44efa1353fc7", "hex"),
    Buffer.from(user.toUpperCase() + domain, "utf16le"),
  );
  const valid = hmac(key, Buffer.from("12345678"), field(20).subarray(16)).equals(field(20).subarray(0, 16));
  return `NTLM domain=${domain} user=${user} workstation=${workstation} valid=${valid}`;
}

function authorization(header, request, body) {
  const check = { Digest: digest, "AWS4-HMAC-SHA256": aws, Hawk: hawk, NTLM: ntlm }[header.split(" ")[0]];
  if (header.startsWith("OAuth ")) return "OAuth";
  return check ? check(header, request, body) : header;
}

/** OAuth 1 parameters come in any order, so they get a line of their own that says where they were. */
function oauth1(request, body) {
  const [path, query] = request.url.split("?");
  const header = request.headers.authorization?.startsWith("OAuth ") ? parameters(request.headers.authorization) : {};
  const places = {
    header: Object.entries(header).map(([key, value]) => [key, decodeURIComponent(value)]),
    query: [...new URLSearchParams(query)],
    form: request.headers["content-type"]?.includes("urlencoded") ? [...new URLSearchParams(body.toString())] : [],
  };
  const place = Object.keys(places).find((name) => places[name].some(([key]) => key === "oauth_signature"));
  if (!place) return [];
  const { oauth_signature: signature, realm, ...signed } = Object.fromEntries(Object.values(places).flat());
  const [, hash] = signed.oauth_signature_method.split("-");
  const signer = new OAuth({
    consumer: { secret: "secret" },
    hash_function: (text, key) => (hash ? createHmac(hash, key).update(text).digest("base64") : key),
  });
  const url = `http://${request.headers.host}${path}`;
  const valid = signer.getSignature({ method: request.method, url, data: {} }, "token secret", signed) === signature;
  return [`  OAuth 1 in the ${place}: ${Object.entries(signed).sort().join(" ")} realm=${realm} valid=${valid}`];
}

export function describe(request, body, ports) {
  const boundary = /boundary=(-+(?:errand)?\w{24,})$/.exec(request.headers["content-type"] ?? "")?.[1];
  const signature = oauth1(request, body);
  const steady = (text) =>
    (boundary ? text.replaceAll(boundary, "BOUNDARY") : text)
      .replace(signature.length > 0 ? /&oauth_\w+=[^&]*/g : /^/, "")
      .replace(new RegExp(`(?<=:|%3A)${ports.main}(?!\\d)`, "g"), "PORT")
      .replace(new RegExp(`(?<=:|%3A)${ports.other}(?!\\d)`, "g"), "OTHER");
  const where = request.socket.localPort === ports.other ? " (other port)" : "";
  const lines = [`${request.method} ${steady(request.url)}${where}`, ...signature];
  const headers = request.headersDistinct;
  for (const name of [...new Set([...Object.keys(headers), ...Object.keys(USUAL)])].sort()) {
    const values = (headers[name] ?? []).map(steady);
    if (values.length === 0) lines.push(`  no ${name}`);
    if (values.length === 1 && USUAL[name]?.test(values[0])) continue;
    for (let value of values) {
      if (name === "authorization") value = authorization(headers[name][0], request, body);
      if (name === "x-amz-date") value = value.replace(/^\d{8}T\d{6}Z$/, "TIME");
      if (name === "content-length" && body.length > 0) continue;
      lines.push(`  ${name}: ${JSON.stringify(value)}`);
    }
  }
  if (body.length > 0) {
    lines.push(`  body ${isUtf8(body) ? JSON.stringify(steady(body.toString())) : body.toString("hex")}`);
  }
  return lines;
}
