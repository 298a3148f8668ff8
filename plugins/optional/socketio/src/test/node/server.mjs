// Socket.IO's own server, with every transport and with long-polling alone.
import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";

/** @param {Partial<import("socket.io").ServerOptions>} options */
async function start(options) {
  const http = createServer();
  const io = new Server(http, { pingInterval: 200, cookie: true, ...options });
  const admin = io
    .of("/admin")
    .use((socket, next) => next(socket.handshake.auth.token === "right" ? undefined : new Error("Bad token")));
  for (const namespace of [io.of("/"), admin]) {
    namespace.on("connection", (socket) => {
      socket.on("echo", (...args) => socket.emit("echoed", ...args));
      socket.on("message", (text) => socket.send(text));
      socket.on("add", (a, b, answer) => answer(a + b));
      socket.on("ask", () =>
        socket.emit("question", (/** @type {unknown[]} */ ...answer) => socket.emit("thanks", ...answer)),
      );
      socket.on("pings", () =>
        socket.conn.once("heartbeat", () => socket.conn.once("heartbeat", () => socket.emit("ponged"))),
      );
      socket.on("who", () =>
        socket.emit("you", socket.conn.transport.name, socket.handshake.headers["x-team"], socket.handshake.query.room),
      );
      socket.on("kick", () => socket.disconnect());
    });
  }
  await once(http.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (http.address()).port;
}

console.log(JSON.stringify({ any: await start({}), polling: await start({ transports: ["polling"], path: "/live" }) }));
process.stdin.on("end", () => process.exit()).resume();
