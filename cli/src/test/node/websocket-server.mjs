// A TLS server of the `ws` package that greets. Its argument is a PEM file with the certificate and the key.
import { readFileSync } from "node:fs";
import https from "node:https";
import { WebSocketServer } from "ws";

const pem = readFileSync(process.argv[2]);
const server = https.createServer({ cert: pem, key: pem }, (request, response) => response.end());
new WebSocketServer({ server }).on("connection", (socket) => socket.on("error", () => {}).send("hello"));
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
