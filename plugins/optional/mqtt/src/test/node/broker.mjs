// An Aedes broker, which speaks MQTT 3.1.1, and a server of MQTT 5 on mqtt-packet that echoes what is published.
import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";
import { Aedes } from "aedes";
import mqtt from "mqtt-packet";

const certificate = { cert: process.env.TLS_CERT, key: process.env.TLS_KEY };

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

const broker = await Aedes.createBroker({
  authenticate: (_client, user, password, done) => done(null, !user || String(password) === "right"),
  authorizeSubscribe: (_client, wanted, done) => done(null, wanted.topic === "forbidden" ? null : wanted),
  authorizePublish: (_client, { topic }, done) => done(topic === "forbidden" ? new Error("no") : null),
});

/** @param {net.Socket} socket */
function five(socket) {
  const parser = mqtt.parser({ protocolVersion: 5 });
  /** @param {mqtt.Packet} packet */
  const send = (packet) => socket.write(mqtt.generate(packet, { protocolVersion: 5 }));
  parser.on("packet", (packet) => {
    const { messageId } = packet;
    if (packet.cmd === "connect") {
      const reasonCode = packet.protocolVersion !== 5 ? 0x84 : packet.clientId === "banned" ? 0x8a : 0;
      send({
        cmd: "connack",
        sessionPresent: false,
        reasonCode,
        properties: { reasonString: "Go away", serverKeepAlive: 1 },
      });
    } else if (packet.cmd === "subscribe") {
      send({
        cmd: "suback",
        messageId,
        granted: packet.subscriptions.map(({ topic, qos }) => (topic === "forbidden" ? 0x87 : qos)),
      });
    } else if (packet.cmd === "pingreq") {
      send({ cmd: "publish", topic: "ping", payload: "alive", qos: 0, retain: false, dup: false });
    } else if (packet.cmd === "publish" && packet.topic === "evict") {
      send({ cmd: "disconnect", reasonCode: 0x8b });
    } else if (packet.cmd === "publish") {
      send({ cmd: "puback", messageId, reasonCode: packet.topic === "forbidden" ? 0x87 : 0 });
      send(packet);
    }
  });
  socket.on("error", () => {}).on("data", (bytes) => parser.parse(Buffer.from(bytes)));
}

console.log(
  JSON.stringify({
    aedes: await listen(net.createServer(broker.handle)),
    tls: await listen(tls.createServer(certificate, broker.handle)),
    five: await listen(net.createServer(five)),
  }),
);
process.stdin.on("end", () => process.exit()).resume();
