// What the cache's training runs send to. It runs as a worker, which is given the keys and answers with the addresses.
import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import https from "node:https";
import { parentPort, workerData } from "node:worker_threads";
import zlib from "node:zlib";

const BODY = JSON.stringify({ token: "demo-token", expires: 3600, scopes: ["read"] });
const JSON_TYPE = { "content-type": "application/json" };

/** @type {http.RequestListener} */
function answer(request, response) {
  request.resume();
  response.writeHead(200, { ...JSON_TYPE, "content-length": BODY.length }).end(BODY);
}

/** @type {(request: http2.Http2ServerRequest, response: http2.Http2ServerResponse) => void} */
function answerAsGatewaysDo(request, response) {
  request.resume();
  const cookie = "session=1; Path=/; Secure; Expires=Thu, 01 Jan 2099 00:00:00 GMT";
  response.writeHead(200, { ...JSON_TYPE, "content-encoding": "gzip", "set-cookie": cookie }).end(zlib.gzipSync(BODY));
}

/** @type {(pfx: Uint8Array) => import("node:tls").TlsOptions} */
const keys = (pfx) => ({ pfx: Buffer.from(pfx), passphrase: "training" });

/** @type {(start: string, server: import("node:net").Server) => Promise<string>} */
async function listen(start, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `${start}:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

parentPort?.postMessage({
  http: await listen("http://127.0.0.1", http.createServer(answer)),
  https: await listen("https://localhost", https.createServer(keys(workerData.rsa), answer)),
  http2: await listen("https://localhost", http2.createSecureServer(keys(workerData.ec), answerAsGatewaysDo)),
});
