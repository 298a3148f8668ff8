// The API that every runner is measured against. It counts what it is asked, so that a run can be checked.
import { once } from "node:events";
import http from "node:http";

export const CUSTOMER = { id: 12, name: "Kiosk", plans: ["basic", "plus"], site: { town: "Bergen", code: "5003" } };

const ORDER = JSON.stringify({
  state: "open",
  customer: CUSTOMER,
  lines: Array.from({ length: 12 }, (_, n) => ({ n, code: `A-${n}`, cost: n + 0.25, marks: ["x", "y"], sent: true })),
});
const LARGE = JSON.stringify({ state: "open", text: "x".repeat(1.5 * 2 ** 20) });
const WRONG = JSON.stringify({ state: "closed", lines: Array(1000).fill({ code: "c".repeat(90) }) });
const EVENTS = `data: ${"e".repeat(1000)}\n\n`.repeat(50);
const SLOW_MS = 50;

/** The usual order, but no two have the same keys. @param {number} n */
const inNewLayout = (n) => ORDER.replaceAll('"marks"', `"marks${n}"`);

/** @param {http.ServerResponse} response */
function flood(response) {
  const fill = () => {
    while (response.write(EVENTS));
  };
  response.writeHead(200, { "content-type": "text/event-stream" }).on("drain", fill);
  fill();
}

export async function startServer() {
  const seen = { count: 0, firstAt: 0 };
  const server = http.createServer((request, response) => {
    if (seen.count++ === 0) seen.firstAt = performance.now();
    const usual = request.url?.startsWith("/layouts/") ? inNewLayout(seen.count) : ORDER;
    const body = request.url === "/large" ? LARGE : request.url === "/wrong" ? WRONG : usual;
    const answer = () => {
      response.writeHead(200, { "content-type": "application/json", "content-length": body.length }).end(body);
    };
    if (request.url === "/endless") flood(response);
    else if (request.url === "/slow") setTimeout(answer, SLOW_MS);
    else answer();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}`, seen, stop: () => server.close().closeAllConnections() };
}

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */
