// Node's own TCP, TLS and UDP servers, which send back what they get.
import dgram from "node:dgram";
import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";

const certificate = { cert: process.env.TLS_CERT, key: process.env.TLS_KEY };

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/** @param {net.Socket} socket */
const echo = (socket) => socket.on("error", () => {}).pipe(socket);

const udp = dgram.createSocket("udp4", (bytes, from) => udp.send(bytes, from.port, from.address));
await once(udp.bind(0, "127.0.0.1"), "listening");

console.log(
  JSON.stringify({
    tcp: await listen(net.createServer(echo)),
    tls: await listen(tls.createServer(certificate, echo)),
    mutual: await listen(tls.createServer({ ...certificate, ca: certificate.cert, requestCert: true }, echo)),
    udp: udp.address().port,
  }),
);
process.stdin.on("end", () => process.exit()).resume();
