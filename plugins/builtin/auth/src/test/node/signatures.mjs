// Answers 200 to a request whose credentials another library agrees with, and 401 with the reason to any other.
// The first path segment names the scheme. Private keys are written to the folder given as the argument.
import { createHash, createHmac, createSign, generateKeyPairSync } from "node:crypto";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parse } from "node:querystring";
import { buffer } from "node:stream/consumers";
import Hawk from "@hapi/hawk";
import aws4 from "aws4";
import httpAuth from "http-auth";
import { jwtVerify } from "jose";
import OAuth from "oauth-1.0a";

const SECRET = "s3 cr&t/é";
const keys = {
  rsa: generateKeyPairSync("rsa", { modulusLength: 2048 }),
  ES256: generateKeyPairSync("ec", { namedCurve: "P-256" }),
  ES384: generateKeyPairSync("ec", { namedCurve: "P-384" }),
  ES512: generateKeyPairSync("ec", { namedCurve: "P-521" }),
};
for (const [name, { privateKey }] of Object.entries(keys)) {
  const write = (file, type) => writeFileSync(join(process.argv[2], file), privateKey.export({ type, format: "pem" }));
  write(`${name}.pem`, "pkcs8");
  write(`${name}-old.pem`, name === "rsa" ? "pkcs1" : "sec1");
}

function same(actual, expected) {
  if (actual !== expected) throw new Error(`${actual} is not ${expected}`);
}

function oauth1(request, url, body) {
  const header = [...(request.headers.authorization ?? "").matchAll(/(oauth_\w+)="([^"]*)"/g)];
  const query = [...url.searchParams];
  const { oauth_signature: signature, ...sent } = Object.fromEntries([
    ...header.map(([, name, value]) => [name, decodeURIComponent(value)]),
    ...query.filter(([name]) => name.startsWith("oauth_")),
  ]);
  const [kind, hash = "SHA1"] = sent.oauth_signature_method.split("-");
  const sign = {
    HMAC: (text, key) => createHmac(hash, key).update(text).digest("base64"),
    RSA: (text) => createSign(hash).update(text).sign(keys.rsa.privateKey, "base64"),
    PLAINTEXT: (text, key) => key,
  }[kind];
  const isForm = request.headers["content-type"] === "application/x-www-form-urlencoded";
  const own = new URLSearchParams(query.filter(([name]) => !name.startsWith("oauth_")));
  const data = { ...parse(`${own}&${isForm ? body : ""}`) };
  if (url.pathname.endsWith("hashed")) same(sent.oauth_body_hash, createHash(hash).update(body).digest("base64"));
  const signer = new OAuth({ consumer: { key: "app", secret: SECRET }, signature_method: kind, hash_function: sign });
  const target = { url: url.origin + url.pathname, method: request.method, data };
  same(signature, signer.getSignature(target, sent.oauth_token ? "token secret" : "", sent));
}

function aws(request, url, body) {
  const presigned = url.searchParams.has("X-Amz-Signature");
  const field = (name) =>
    presigned
      ? url.searchParams.get(`X-Amz-${name}`)
      : new RegExp(`${name}=([^,]*)`).exec(request.headers.authorization)[1];
  const names = field("SignedHeaders").split(";");
  const signer = new aws4.RequestSigner(
    {
      method: request.method,
      path: request.url.replace(/&X-Amz-Signature=\w+/, ""),
      headers: Object.fromEntries(names.map((name) => [name, request.headersDistinct[name].join(",")])),
      body,
      service: field("Credential").split("/")[3],
      region: "eu-west-1",
      signQuery: presigned,
      doNotModifyHeaders: true,
    },
    {
      accessKeyId: "AKID",
      secretAccessKey: SECRET,
      sessionToken: url.searchParams.get("X-Amz-Security-Token") ?? undefined,
    },
  );
  // Told to leave the headers alone, aws4 would sign with its own clock, which may have ticked on.
  signer.datetime = presigned ? field("Date") : request.headers["x-amz-date"];
  const age = Date.now() - Date.parse(signer.datetime.replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:"));
  same(Math.abs(age) < 60_000, true);
  signer.prepareRequest();
  same(field("Signature"), signer.signature());
}

async function jwt(request, url) {
  const algorithm = url.pathname.split("/")[2];
  const key = algorithm.startsWith("HS") ? Buffer.from(SECRET) : (keys[algorithm] ?? keys.rsa).publicKey;
  const token = url.searchParams.get("token") ?? request.headers.authorization.replace("Bearer ", "");
  const { payload } = await jwtVerify(token, key, { algorithms: [algorithm] });
  same(JSON.stringify(payload), '{"sub":"Zoë"}');
}

async function asap(request, url) {
  const token = request.headers.authorization.replace("Bearer ", "");
  const { payload, protectedHeader } = await jwtVerify(token, keys.rsa.publicKey, { maxTokenAge: 60 });
  const { iat, exp, jti, iss, sub, aud, role } = payload;
  same([protectedHeader.kid, iss, sub, aud, role, exp - iat, jti.length].join("|"), url.searchParams.get("wanted"));
}

async function hawk(request, url, body) {
  const credentials = () => ({ key: SECRET, algorithm: url.pathname.split("/")[2] });
  await Hawk.server.authenticate(request, credentials, url.pathname.endsWith("hashed") ? { payload: body } : {});
}

const digest = (options) =>
  httpAuth.digest({ realm: "shop", ...options }, (user, done) =>
    done(createHash("md5").update(`ada:shop:${SECRET}`).digest("hex")),
  );
const challengers = {
  basic: httpAuth.basic({ realm: "shop" }, (user, password, done) => done(user === "ada" && password === SECRET)),
  digest: digest({}),
  "digest-sess": digest({ algorithm: "MD5-sess" }),
  "digest-2069": digest({ qop: "none" }),
};

const server = createServer(async (request, response) => {
  const url = new URL(`http://${request.headers.host}${request.url}`);
  const scheme = url.pathname.split("/")[1];
  const body = await buffer(request);
  if (scheme === "moved")
    return response.writeHead(Number(url.searchParams.get("status")), { location: url.searchParams.get("to") }).end();
  if (scheme in challengers) return challengers[scheme].check(() => response.end())(request, response);
  try {
    await { oauth1, aws, jwt, asap, hawk }[scheme](request, url, body);
    response.end();
  } catch (error) {
    response.writeHead(401).end(error.message);
  }
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
