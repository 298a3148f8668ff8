// Links errand's jars and the JDK's modules into one Java runtime.
import fs from "node:fs";
import path from "node:path";
import tls from "node:tls";
import { run } from "./jdk.mjs";

/** Beyond what errand needs, for plugins: all of Java SE, and what libraries commonly take from the JDK. */
const FOR_PLUGINS =
  `java.se jdk.charsets jdk.crypto.cryptoki jdk.crypto.ec jdk.crypto.mscapi jdk.dynalink jdk.httpserver
  jdk.jfr jdk.localedata jdk.management jdk.naming.dns jdk.net jdk.security.auth jdk.security.jgss jdk.unsupported
  jdk.xml.dom jdk.zipfs`.split(/\s+/);

const TOOLS = ["classes", "dependency/*"].map((part) => path.join(import.meta.dirname, "target", part));

/**
 * Runs one of this folder's Java programs.
 * @type {(jdk: string, name: string, args: string[], ...libraries: string[]) => void}
 */
function tool(jdk, name, args, ...libraries) {
  const classPath = [...TOOLS, ...libraries].join(path.delimiter);
  run(jdk, "java", ["-XX:TieredStopAtLevel=1", "-cp", classPath, `dev.errand.bundle.${name}`, ...args]);
}

/**
 * jlink takes no automatic module, so a copy of the jar gets a descriptor that exports all of it.
 * @type {(jdk: string, name: string, jar: string, work: string) => void}
 */
function describe(jdk, name, jar, work) {
  const description = run(jdk, "java", ["--module-path", jar, "--describe-module", name]);
  const exports = [...description.matchAll(/^contains (\S+)/gm)].map(([, pkg]) => `exports ${pkg};`);
  const folder = fs.mkdtempSync(path.join(work, "descriptor-"));
  fs.writeFileSync(path.join(folder, "module-info.java"), `module ${name} { ${exports.join(" ")} }`);
  run(jdk, "javac", ["--patch-module", `${name}=${jar}`, "-d", ".", "module-info.java"], folder);
  run(jdk, "jar", ["--update", "--file", jar, "module-info.class"], folder);
}

/**
 * jlink copies the JDK's trust store, which is often the machine's, with its private authorities. Mozilla's list, as
 * compiled into Node.js, takes its place.
 * @type {(jdk: string, runtime: string, work: string) => void}
 */
function replaceTrustStore(jdk, runtime, work) {
  const [roots, store] = [path.join(work, "roots.pem"), path.join(runtime, "lib/security/cacerts")];
  fs.writeFileSync(roots, tls.rootCertificates.join("\n"));
  fs.rmSync(store, { force: true });
  tool(jdk, "TrustStore", [roots, store]);
}

/**
 * Java reads this file before its first socket, and nearly all of its 70 KB are comments.
 * @param {string} runtime
 */
function shortenSecuritySettings(runtime) {
  const file = path.join(runtime, "conf/security/java.security");
  fs.writeFileSync(file, fs.readFileSync(file, "latin1").replace(/^#.*\r?\n/gm, ""), "latin1");
}

/**
 * Gives the names of the modules that came from `lib`.
 * @type {(jdk: string, lib: string, runtime: string, work: string) => string[]}
 */
export function link(jdk, lib, runtime, work) {
  const jars = path.join(work, "jars");
  fs.cpSync(lib, jars, { recursive: true });
  const listed = run(jdk, "java", ["--module-path", jars, "--list-modules"]).trim().split(/\r?\n/);
  const modules = listed.map((line) => {
    const [id, location, kind] = line.split(" ");
    return { name: id.split("@")[0], jar: location && path.join(jars, path.posix.basename(location)), kind };
  });
  for (const { name, jar, kind } of modules) if (kind === "automatic") describe(jdk, name, jar, work);
  // The start-up cache leaves out classes in a format as old as picocli's.
  for (const { name, jar } of modules) {
    if (name === "info.picocli") tool(jdk, "NewerClasses", [jar], path.join(lib, path.basename(jar)));
  }
  tool(
    jdk,
    "QuickerClasses",
    modules.flatMap(({ jar }) => jar || []),
  );
  const linked = modules.filter(({ name, jar }) => jar || FOR_PLUGINS.includes(name));
  run(jdk, "jlink", [
    ...["--module-path", jars, "--add-modules", linked.map(({ name }) => name).join(",")],
    ...["--no-header-files", "--no-man-pages", "--strip-java-debug-attributes", "--output", runtime],
  ]);
  replaceTrustStore(jdk, runtime, work);
  shortenSecuritySettings(runtime);
  return modules.filter(({ jar }) => jar).map(({ name }) => name);
}
