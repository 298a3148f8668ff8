// A server that misbehaves, in HTTP/1.1 or, given the argument "http2", in HTTP/2. The path chooses how. Every answer
// is an event stream, so that it serves a plain request and a stream alike.
import http from "node:http";
import http2 from "node:http2";
import { gzipSync } from "node:zlib";

const EVENT = "data: a\n\n";
const member = gzipSync(EVENT);
const bomb = Buffer.concat([member, ...Array(100).fill(gzipSync(Buffer.alloc(1 << 20, "x")))]);
const isHttp2 = process.argv[2] === "http2";

const head = (response, headers) => response.writeHead(200, { "content-type": "text/event-stream", ...headers });
const packed = (response, body) => head(response, { "content-encoding": "gzip" }).end(body);

const faults = {
  "/silent": () => {},
  "/stall": (response) => head(response).write(EVENT),
  "/drip": (response) => {
    head(response).write(EVENT);
    const timer = setInterval(() => response.write(":"), 10);
    response.on("close", () => clearInterval(timer));
  },
  "/reset": (response) => {
    const reset = () => (isHttp2 ? response.stream.destroy(new Error()) : response.socket.resetAndDestroy());
    head(response).write(EVENT, () => setTimeout(reset, 50));
  },
  "/short": (response) => {
    response.shouldKeepAlive = false;
    head(response, { "content-length": 99 }).end(EVENT);
  },
  "/long": (response) => head(response, { "content-length": EVENT.length }).end(EVENT + ":"),
  "/loop": (response) => response.writeHead(302, { location: "/loop" }).end(),
  "/cut": (response) => packed(response, Buffer.concat([member, member.subarray(0, 5)])),
  "/bomb": (response) => packed(response, bomb),
  "/fine": (response) => head(response).end(EVENT),
};

const server = (isHttp2 ? http2 : http).createServer((request, response) => faults[request.url](response));
server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
