// The server that newman and errand both run the Postman cases against. It prints its port, and GET /transcript
// returns and forgets what it has received. Its paths are listed in ../resources/postman/README.md.
import http from "node:http";
import zlib from "node:zlib";
import { describe } from "./postman-transcript.mjs";

let transcript = [];
let count = 0;

const NTLM_CHALLENGE = "TlRMTVNTUAACAAAAAgACADAAAAAFgogAMTIzNDU2NzgAAAAAAAAAAAoACgAyAAAAWgACAAIAWgAAAAAA";
const COMPRESSORS = { gzip: zlib.gzipSync, deflate: zlib.deflateSync, br: zlib.brotliCompressSync };

function answer(request, response, body) {
  const [path, query] = request.url.split(/\?(.*)/s);
  const params = new URLSearchParams(query);
  const [, route, argument] = path.split("/");
  const headers = params.getAll("header").flatMap((line) => line.split(/: (.*)/s).slice(0, 2));
  const send = (status, type, content) => {
    const length = ["Content-Length", Buffer.byteLength(content)];
    response.writeHead(status, ["Content-Type", type, ...length, ...headers]).end(content);
  };
  const json = (status, value) => send(status, "application/json; charset=utf-8", JSON.stringify(value));
  const echo = { method: request.method, url: request.url, headers: request.headers, body: body.toString() };
  switch (route) {
    case "status":
      return json(Number(argument), echo);
    case "reply":
      return send(Number(params.get("status") ?? 200), params.get("type") ?? "text/plain", params.get("body") ?? "");
    case "bytes":
      return send(200, params.get("type") ?? "application/octet-stream", Buffer.from(argument, "hex"));
    case "redirect":
      headers.push("Location", params.get("to") ?? request.url);
      return send(Number(argument) || 404, "text/plain", "");
    case "compressed":
      headers.push("Content-Encoding", argument);
      return send(200, "application/json", COMPRESSORS[argument]('{"compressed":true}'));
    case "count":
      return json(200, { count: ++count });
    case "digest":
      if (request.headers.authorization?.startsWith("Digest ")) return json(200, echo);
      headers.push("WWW-Authenticate", 'Digest realm="zone", nonce="n0", qop="auth", opaque="o"');
      return json(401, {});
    case "ntlm": {
      const type = Buffer.from(request.headers.authorization?.slice(5) ?? "", "base64")[8];
      if (type === 3) return json(200, {});
      headers.push("WWW-Authenticate", type === 1 ? `NTLM ${NTLM_CHALLENGE}` : "NTLM");
      return json(401, {});
    }
    case "slow":
      return setTimeout(() => json(200, echo), Number(argument));
    case "drop":
      return request.socket.destroy();
    default:
      return json(200, echo);
  }
}

async function handle(request, response) {
  const body = Buffer.concat(await request.toArray());
  if (request.url === "/transcript") {
    response.end(JSON.stringify({ lines: transcript, otherPort: ports.other }));
    transcript = [];
    count = 0;
    return;
  }
  transcript.push(...describe(request, body, ports));
  answer(request, response, body);
}

function listen(port, address) {
  const server = http.createServer(handle);
  // Else a client could reuse a connection just as the server closes it.
  server.keepAliveTimeout = 0;
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, address, () => resolve(server.address().port));
  });
}

const ports = { main: await listen(0, "127.0.0.1"), other: await listen(0, "127.0.0.1") };
// "localhost" is the cases' second host name, and may mean either address. Not every machine has IPv6.
await listen(ports.main, "::1").catch(() => {});
console.log(ports.main);
