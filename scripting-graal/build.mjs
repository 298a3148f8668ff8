// Bundles src/main/js into target/generated-resources. With --install, it first installs the npm packages.
// Either step is skipped when its inputs have not changed.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { refuseCycles } from "./build/cycles.mjs";

process.chdir(path.dirname(fileURLToPath(import.meta.url)));

const OUTPUT = "target/generated-resources";
const STAMP = "target/bundles.stamp";

/** @type {(folder: string) => string[]} */
function filesUnder(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`))
    .sort();
}

function isInstalled() {
  /** @type {(file: string) => any} */
  const read = (file) => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {});
  return Object.entries(read("package-lock.json").packages).every(
    ([folder, { version, optional }]) => !folder || optional || read(`${folder}/package.json`).version === version,
  );
}

if (process.argv.includes("--install") && !isInstalled()) {
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error", { stdio: "inherit" });
}

const sources = filesUnder("src/main/js");
const hash = createHash("sha256");
for (const file of ["build.mjs", "package-lock.json", ...filesUnder("build"), ...sources]) {
  hash.update(file).update(fs.readFileSync(file));
}
const digest = hash.digest("hex");

if (!fs.existsSync(OUTPUT) || !fs.existsSync(STAMP) || fs.readFileSync(STAMP, "utf8") !== digest) {
  const { bundle } = await import("./build/bundles.mjs");
  const { notices } = await import("./build/notices.mjs");
  refuseCycles(sources);
  const { files, bundled } = await bundle(sources);
  files.set("META-INF/THIRD-PARTY-NPM.txt", notices(bundled));
  for (const stale of [STAMP, OUTPUT]) fs.rmSync(stale, { recursive: true, force: true });
  for (const [name, text] of files) {
    fs.mkdirSync(path.dirname(`${OUTPUT}/${name}`), { recursive: true });
    fs.writeFileSync(`${OUTPUT}/${name}`, text);
  }
  fs.writeFileSync(STAMP, digest);
}
