// A server of the `ws` package. The path chooses its behaviour; most paths echo.
import http from "node:http";
import { WebSocketServer } from "ws";

const closeCodes = [];
const server = http.createServer();
server.on("request", (request, response) => response.end(JSON.stringify(closeCodes)));
const sockets = new WebSocketServer({ noServer: true, handleProtocols: (offered) => [...offered].at(-1) });

const behaviours = {
  "/handshake": (socket, request) => socket.send(JSON.stringify({ url: request.url, ...request.headers })),
  "/greet": (socket, request) => {
    // Corked, so that both greetings arrive together.
    request.socket.cork();
    socket.send("hello");
    socket.send("stale");
    request.socket.uncork();
  },
  "/challenge": (socket) => socket.send('{"challenge":21}'),
  "/close": (socket) => socket.close(4001, "go away"),
  "/count": (socket) => socket.on("close", (code) => closeCodes.push(code)),
  "/ping": (socket) => socket.on("pong", (data) => socket.send(`pong ${data}`)).ping("7"),
  "/many": (socket) => {
    for (let i = 1; i <= 1001; i++) socket.send(`n${i}`);
  },
};

server.on("upgrade", (request, socket, head) => {
  const path = request.url.split("?")[0];
  socket.on("error", () => {});
  if (path === "/refuse") return socket.end("HTTP/1.1 401 Unauthorized\r\nContent-Length: 8\r\n\r\nno token");
  if (path === "/wordy") return socket.end(`HTTP/1.1 400 Bad Request\r\n\r\n${"x".repeat(301)}`);
  if (path === "/page") return socket.end("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
  if (path === "/stall") return;
  sockets.handleUpgrade(request, socket, head, (open) => {
    open.on("error", () => {});
    open.on("message", (data, binary) => open.send(data, { binary }));
    behaviours[path]?.(open, request);
  });
});
server.listen(0, "127.0.0.1", () => console.log(JSON.stringify({ ws: server.address().port })));
process.stdin.on("end", () => process.exit()).resume();
