// Writes one list of requests in the format of each runner.
import fs from "node:fs";
import path from "node:path";
import { CUSTOMER } from "./server.mjs";

/** @typedef {{ name: string, url: string, before?: string, after?: string, extra?: object }} Request */

export const TESTS_PER_REQUEST = 3;

const COMMON = `
const order = pm.response.json();
pm.test("status", () => pm.response.to.have.status(200));
pm.test("state", () => pm.expect(order).to.have.property("state", "open"));
pm.test("customer", () => pm.expect(order.customer).to.eql(${JSON.stringify(CUSTOMER)}));`;

/** Scripts that leave the commonest path: rarer assertions, and libraries. */
export const VARIED = `
const order = pm.response.json();
pm.test("shape", () => pm.expect(order).to.have.nested.property("customer.site.town").that.is.a("string"));
pm.test("plans", () => pm.expect(order.customer.plans).to.have.ordered.members(["basic", "plus"]));
pm.test("lines", () => pm.expect(_.map(order.lines, "code")).to.satisfy((codes) => codes.length === 12));`;

/** Each request compiles a schema of its own, and reads its address through Postman's model. */
export const SCHEMAS = `
const line = { type: "object", required: ["code"], properties: { code: { type: "string" }, cost: { type: "number" } } };
const schema = { title: pm.info.requestName, required: ["state"], properties: { lines: { type: "array", items: line } } };
pm.test("schema", () => pm.response.to.have.jsonSchema(schema));
pm.test("town", () => pm.response.to.have.jsonBody("customer.site.town", "Bergen"));
pm.test("query", () => pm.expect(pm.request.url.query.get("ref")).to.equal(pm.variables.get("ref")));`;

/** Signs a body of 2 KB with a chain of keys, as gateways ask for. */
export const SIGNING = `
const digest = CryptoJS.SHA256(pm.variables.get("ref").padEnd(2000, "."));
const key = ["day", "region", "service"].reduce((key, part) => CryptoJS.HmacSHA256(part, key), "secret");
const signature = CryptoJS.HmacSHA256("GET " + digest, key).toString(CryptoJS.enc.Base64);
pm.request.headers.add({ key: "X-Signature", value: signature });`;

/**
 * Each script differs from the others, as in a real suite, so that none is compiled for all.
 * @param {string} base
 * @param {number} count
 * @returns {Request[]}
 */
export function orders(base, count, { before = "", tests = COMMON, resource = "/orders" } = {}) {
  return Array.from({ length: count }, (_, n) => ({
    name: `Order ${n}`,
    url: `${base}${resource}/${n}?ref={{ref}}`,
    before: `pm.variables.set("ref", "r${n}");${before}`,
    after: `// Order ${n}${tests}`,
  }));
}

/** @type {(file: string, text: string) => void} */
export function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/** @type {(text: string) => string} */
const indented = (text) => text.replace(/^/gm, "    ");

/** @type {(dir: string, requests: Request[]) => void} */
export function writeWorkspace(dir, requests) {
  write(path.join(dir, "zorvik.yaml"), "name: Benchmark\n");
  requests.forEach(({ name, url, before = "", after = "", extra = {} }, seq) => {
    const keys = Object.entries({ name, seq, url, ...extra }).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    const scripts = `scripts:\n  preRequest: |\n${indented(before)}\n  postResponse: |\n${indented(after)}\n`;
    write(path.join(dir, "requests", `${name}.yaml`), `${keys.join("\n")}\n${before || after ? scripts : ""}`);
  });
}

/** What a runner without a pre-request script asks for. @param {Request} request */
const plainUrl = ({ url }) => url.replace("{{ref}}", "r");

/** @type {(dir: string, requests: Request[]) => void} */
export function writeChecks(dir, requests) {
  const checks = [
    { from: "status", value: 200 },
    { path: "$.state", value: "open" },
    { path: "$.customer", value: CUSTOMER },
  ];
  writeWorkspace(
    dir,
    requests.map((request) => ({ name: request.name, url: plainUrl(request), extra: { checks } })),
  );
}

/** @type {(dir: string, requests: Request[]) => void} */
export function writePostman(dir, requests) {
  const item = requests.map(({ name, url, before, after }) => ({
    name,
    request: { method: "GET", url },
    event: [
      { listen: "prerequest", script: { exec: before } },
      { listen: "test", script: { exec: after } },
    ],
  }));
  write(path.join(dir, "collection.json"), JSON.stringify({ info: { name: "Benchmark" }, item }));
}

/** @type {(script: string) => string} */
function inBrunosWords(script) {
  return script
    .replace("pm.variables.set", "bru.setVar")
    .replace("pm.response.json()", "res.getBody()")
    .replace("pm.response.to.have.status(200)", "expect(res.getStatus()).to.equal(200)")
    .replaceAll("pm.", "");
}

/** @type {(dir: string, requests: Request[]) => void} */
export function writeBruno(dir, requests) {
  write(path.join(dir, "bruno.json"), JSON.stringify({ version: "1", name: "Benchmark", type: "collection" }));
  requests.forEach(({ name, url, before = "", after = "" }, n) => {
    const blocks = [
      `meta {\n  name: ${name}\n  type: http\n  seq: ${n + 1}\n}`,
      `get {\n  url: ${url}\n}`,
      `script:pre-request {\n${indented(inBrunosWords(before))}\n}`,
      `tests {\n${indented(inBrunosWords(after))}\n}`,
    ];
    write(path.join(dir, `${name}.bru`), `${blocks.join("\n\n")}\n`);
  });
}

/** @type {(dir: string, requests: Request[]) => void} */
export function writeK6(dir, requests) {
  const steps = requests.map(
    (request) => `{
  const response = http.get(${JSON.stringify(plainUrl(request))});
  check(response.json(), {
    status: () => response.status === 200,
    state: (order) => order.state === "open",
    customer: (order) => same(order.customer, ${JSON.stringify(CUSTOMER)}),
  });
}`,
  );
  const script = `import { check } from "k6";
import http from "k6/http";
export const options = { thresholds: { checks: ["rate==1"] } };
const same = (a, b) =>
  typeof b !== "object" ? a === b : Object.keys(a).length === Object.keys(b).length && Object.keys(b).every((key) => same(a[key], b[key]));
export default function () {${steps.join("\n")}}`;
  write(path.join(dir, "orders.js"), script);
}

/** @type {(dir: string, requests: Request[]) => void} */
export function writeHurl(dir, requests) {
  const { id, name, plans, site } = CUSTOMER;
  const customer = {
    id,
    name,
    "plans[0]": plans[0],
    "plans[1]": plans[1],
    "site.town": site.town,
    "site.code": site.code,
  };
  const asserts = Object.entries(customer).map(
    ([at, value]) => `jsonpath "$.customer.${at}" == ${JSON.stringify(value)}`,
  );
  const expected = ["HTTP 200", "[Asserts]", 'jsonpath "$.state" == "open"', ...asserts].join("\n");
  write(path.join(dir, "orders.hurl"), requests.map((request) => `GET ${plainUrl(request)}\n${expected}\n`).join("\n"));
}
