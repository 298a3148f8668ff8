// The UDP, TCP and HTTP servers of dns2, and TLS in front of the TCP one.
import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";
import dns2 from "dns2";

const certificate = { cert: process.env.TLS_CERT, key: process.env.TLS_KEY };

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

const { Packet } = dns2;
const RECORDS = [
  { name: "shop.test", type: Packet.TYPE.A, address: "192.0.2.7" },
  { name: "big.test", type: Packet.TYPE.A, address: "192.0.2.8" },
  { name: "xn--bcher-kva.test", type: Packet.TYPE.A, address: "192.0.2.9" },
  { name: "shop.test", type: Packet.TYPE.MX, priority: 10, exchange: "mail.shop.test" },
  { name: "_dmarc.shop.test", type: Packet.TYPE.TXT, data: "v=DMARC1" },
  { name: "7.2.0.192.in-addr.arpa", type: Packet.TYPE.PTR, domain: "shop.test" },
];

/** @param {boolean} datagrams */
const answer = (datagrams) => (/** @type {any} */ request, /** @type {(response: any) => void} */ send) => {
  const [{ name, type }] = request.questions;
  const response = Packet.createResponseFromRequest(request);
  const records = RECORDS.filter((record) => record.name === name && record.type === type);
  response.header.tc = Number(datagrams && name === "big.test");
  response.header.rcode = name === "broken.test" ? 2 : records.length ? 0 : 3;
  response.header.id ^= Number(name === "other.test");
  response.answers = response.header.tc ? [] : records.map((record) => ({ ...record, class: 1, ttl: 60 }));
  send(response);
};

const port = await listen(dns2.createTCPServer(answer(false)));
await dns2.createUDPServer(answer(true)).listen(port, "127.0.0.1");
const secure = tls.createServer(certificate, (socket) => {
  socket
    .on("error", () => {})
    .pipe(net.connect(port, "127.0.0.1").on("error", () => {}))
    .pipe(socket);
});
const http = dns2.createDOHServer({}).on("request", answer(false));

console.log(JSON.stringify({ plain: port, tls: await listen(secure), http: await listen(http.server) }));
process.stdin.on("end", () => process.exit()).resume();
