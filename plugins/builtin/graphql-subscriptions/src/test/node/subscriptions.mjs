// One schema behind graphql-ws (/ws), subscriptions-transport-ws (/legacy) and graphql-sse (/sse). /raw plays the
// steps in its query, for what those libraries never do. /heard/<name> waits until the socket that was opened
// with ?as=<name> has closed, and tells what its client sent.
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSchema, execute, subscribe } from "graphql";
import { createHandler } from "graphql-sse/lib/use/http";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";

const { SubscriptionServer } = createRequire(import.meta.url)("subscriptions-transport-ws");

const schema = buildSchema(`
  type Query { hello: String }
  type Subscription { tick(to: Int!, hold: Boolean): Int, broken: Int }
`);
const { tick, broken } = schema.getSubscriptionType().getFields();
tick.subscribe = async function* (_, { to, hold }) {
  for (let n = 1; n <= to; n++) yield { tick: n };
  if (hold) await sleep(60_000);
};
broken.subscribe = async function* () {
  yield { broken: new Error("no such price") };
};

const sockets = Object.fromEntries(["/ws", "/legacy", "/raw"].map((p) => [p, new WebSocketServer({ noServer: true })]));
const admitted = (params) => params?.token !== "expired-token";
useServer({ schema, onConnect: ({ connectionParams }) => admitted(connectionParams) }, sockets["/ws"]);
SubscriptionServer.create(
  { schema, execute, subscribe, keepAlive: 50, onConnect: (params) => admitted(params) },
  sockets["/legacy"],
);

const heard = new Map();
sockets["/raw"].on("connection", (socket, request) => {
  const query = new URL(request.url, "http://x").searchParams;
  const messages = [request.headers["sec-websocket-protocol"], request.headers.authorization ?? "no auth"];
  const closed = new Promise((done) => socket.on("close", (code) => done([...messages, String(code)])));
  heard.set(query.get("as"), closed);
  const steps = {
    ack: '{"type":"connection_ack"}',
    ping: '{"type":"ping","payload":{"n":1}}',
    next: '{"id":"1","type":"next","payload":{"data":12345678901234567890.50}}',
    other: '{"id":"2","type":"next","payload":{"data":"not ours"}}',
    huge: JSON.stringify({ id: "1", type: "next", payload: { data: "x".repeat(70_000) } }),
    junk: "<html>",
  };
  const play = (list) => {
    for (const step of list?.split(",") ?? []) {
      if (step in steps) socket.send(steps[step]);
      else if (step === "echo") socket.send(JSON.stringify({ type: "connection_error", payload: messages.slice(1) }));
      else if (step === "cut") socket.send('{"type":"ka"}', () => socket.terminate());
      else socket.close(Number(step), "Go away");
    }
  };
  socket.on("message", (data) => {
    messages.push(String(data));
    const { type } = JSON.parse(data);
    if (type === "connection_init") play(query.get("init"));
    if (type === "subscribe" || type === "start") play(query.get("start"));
  });
});

const sse = createHandler({ schema });
const server = createServer(async (request, response) => {
  const [, route, name] = request.url.split("/");
  if (route === "sse") return sse(request, response);
  if (route === "heard") return response.end(JSON.stringify(await heard.get(name)));
  response.writeHead(404).end("Nothing here");
});
server.on("upgrade", (request, socket, head) => {
  const target = sockets[request.url.split("?")[0]];
  if (!target) return socket.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 7\r\n\r\nNo way.");
  target.handleUpgrade(request, socket, head, (client) => target.emit("connection", client, request));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
