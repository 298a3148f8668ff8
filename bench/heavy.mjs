// Work that computes much, with and without --heavy. It needs openssl.
import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import path from "node:path";
import { medians, printTable } from "./measure.mjs";
import { BUNDLE, installPackages } from "./runners.mjs";
import { writeWorkspace } from "./suites.mjs";

const DOWNLOAD = Buffer.alloc(50e6, "d");
const DERIVES_A_KEY = `
const key = CryptoJS.PBKDF2("password", "salt", { keySize: 8, iterations: 5000, hasher: CryptoJS.algo.SHA256 });
pm.test("key", () => pm.expect(key.sigBytes).to.equal(32));`;
const XML = `
const items = Array.from({ length: 20000 }, (_, n) => \`<item id="\${n}"><sku>S\${n}</sku><price>9.5</price></item>\`);
const xml = \`<all>\${items.join("")}</all>\`;
const check = (tree) => pm.test("items", () => pm.expect(tree.all.item).to.have.length(20000));`;
const READS_XML = `${XML}\ncheck(xml2Json(xml));`;
/** `mergeAttrs` leaves it to the library's own code. */
const READS_XML_WITH_THE_LIBRARY = `${XML}
require("xml2js").parseString(xml, { explicitArray: false, mergeAttrs: true }, (_, tree) => check(tree));`;

/** As collections do it that keep the library in a variable. */
function signsAToken() {
  const library = fs.readFileSync(installPackages().jsrsasign, "utf8");
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
  return `
var navigator = {}, window = {};
eval(${JSON.stringify(library)});
const token = KJUR.jws.JWS.sign("RS256", { alg: "RS256" }, { sub: "demo" }, ${JSON.stringify(key)});
pm.test("signature", () => pm.expect(token.split(".")[2]).to.have.length(342));`;
}

/** @param {import("./runners.mjs").Bench} bench */
async function startAesServer({ server, scratch }) {
  const pem = path.join(scratch, "server.pem");
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" ");
  execFileSync("openssl", [...request, "-keyout", pem, "-out", `${pem}.crt`], { stdio: "ignore" });
  const tls = { key: fs.readFileSync(pem), cert: fs.readFileSync(`${pem}.crt`), ciphers: "TLS_AES_256_GCM_SHA384" };
  const aes = https.createServer(tls, (_, response) => {
    server.seen.count++;
    response.end(DOWNLOAD);
  });
  await once(aes.listen(0, "127.0.0.1"), "listening");
  return aes;
}

/** @param {import("./runners.mjs").Bench} bench */
export async function heavy(bench) {
  const aes = await startAesServer(bench);
  const { port } = /** @type {import("node:net").AddressInfo} */ (aes.address());
  const requests = [
    { name: "5,000 rounds of PBKDF2 in crypto-js", url: bench.server.url, after: DERIVES_A_KEY },
    { name: "1 MB of XML in xml2Json", url: bench.server.url, after: READS_XML },
    { name: "An RSA-2048 signature in jsrsasign", url: bench.server.url, after: signsAToken() },
    { name: "1 MB of XML in xml2js with mergeAttrs", url: bench.server.url, after: READS_XML_WITH_THE_LIBRARY },
    { name: "A 50 MB download with AES-GCM", url: `https://127.0.0.1:${port}` },
  ];
  const rows = [["Run", "Seconds", "With --heavy"]];
  try {
    for (const request of requests) {
      const dir = path.join(bench.scratch, request.name);
      writeWorkspace(dir, [request]);
      const command = [BUNDLE, "run", ".", "--insecure", "--timeout-script", "120000"];
      const jobs = [command, [...command, "--heavy"]].map((command) => ({ dir, command, requests: 1 }));
      rows.push([request.name, ...(await medians(bench.server, jobs, 3)).map(({ seconds }) => seconds.toFixed(1))]);
    }
  } finally {
    aes.close();
  }
  printTable("heavy", rows);
}
