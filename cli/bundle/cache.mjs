// Makes the bundle's start-up cache, in two layers. The JVM loads all of the first, ready linked, before `main`, so that
// holds only what a run without scripts needs. From the second it loads a class when the run asks for it.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { run } from "./jdk.mjs";

/** @type {(runtime: string, algorithm: string[], work: string) => { store: Buffer, certificate: string }} */
function selfSigned(runtime, algorithm, work) {
  const file = path.join(work, `${algorithm[0]}.p12`);
  const store = ["-keystore", file, "-storepass", "training"];
  const names = ["-dname", "CN=localhost", "-ext", "san=dns:localhost"];
  run(runtime, "keytool", ["-genkeypair", "-keyalg", ...algorithm, ...names, ...store]);
  return { store: fs.readFileSync(file), certificate: run(runtime, "keytool", ["-exportcert", "-rfc", ...store]) };
}

/** @type {(home: string, work: string) => Promise<void>} */
export async function makeCache(home, work) {
  const runtime = path.join(home, "runtime");
  const rsa = selfSigned(runtime, ["RSA", "-keysize", "2048"], work);
  const ec = selfSigned(runtime, ["EC", "-groupname", "secp256r1"], work);
  // In a thread of their own, since this one waits for Java.
  const servers = new Worker(new URL("servers.mjs", import.meta.url), { workerData: { rsa: rsa.store, ec: ec.store } });
  const [urls] = await once(servers, "message");
  servers.unref();
  /** @type {(options: string[], ...args: string[]) => void} */
  const train = (options, ...args) => {
    const common = [`@${home}/lib/jvm.options`, `-Derrand.home=${home}`];
    const training = ["-m", "dev.errand.cli/dev.errand.cli.training.Training", home];
    const folder = fs.mkdtempSync(path.join(work, "training-"));
    fs.writeFileSync(path.join(folder, "trusted.pem"), rsa.certificate + ec.certificate);
    run(runtime, "java", [...common, ...options, ...training, ...args], folder);
  };
  // As the runtime's default archive, the first is found without a path, so the second holds none.
  const first = path.join(runtime, process.platform === "win32" ? "bin" : "lib", "server/classes.jsa");
  const classes = path.join(work, "classes.txt");
  train([`-XX:DumpLoadedClassList=${classes}`], "plain", urls.http, urls.https);
  train([
    "-Xshare:dump",
    "-XX:+AOTClassLinking",
    `-XX:SharedClassListFile=${classes}`,
    `-XX:SharedArchiveFile=${first}`,
  ]);
  train(
    ["-XX:-AOTClassLinking", `-XX:ArchiveClassesAtExit=${path.join(home, "lib/start.jsa")}`],
    urls.https,
    urls.http2,
  );
}
