// Finds and prepares the programs that are measured.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const ROOT = path.resolve(import.meta.dirname, "..");
const PACKAGES = { newman: "6.2.2", "@usebruno/cli": "4.3.0", jsrsasign: "11.1.5" };

export const BUNDLE = path.join(ROOT, "cli/target/bundle/bin/errand");
export const PORTABLE = path.join(ROOT, "cli/target/errand/bin/errand");

/** Installs newman, Bruno and a library for scripts once, beside the build's other output. */
export function installPackages() {
  const home = path.join(ROOT, "target/bench");
  const modules = path.join(home, "node_modules");
  if (!Object.keys(PACKAGES).every((name) => fs.existsSync(path.join(modules, name)))) {
    const all = Object.entries(PACKAGES).map(([name, version]) => `${name}@${version}`);
    execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", home, ...all], { stdio: "inherit" });
  }
  const [newman, bru, jsrsasign] = [".bin/newman", ".bin/bru", "jsrsasign/lib/jsrsasign-all-min.js"].map((file) =>
    path.join(modules, file),
  );
  return { newman, bru, jsrsasign };
}

/** @param {string} program */
export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

/**
 * Builds errand unless it is built, and gives the environment in which the portable install has a start-up cache.
 * @param {string} scratch
 */
export function prepare(scratch) {
  const warm = { ERRAND_CACHE_DIR: path.join(scratch, "cache") };
  execFileSync(path.join(ROOT, "errand"), ["--version"], { stdio: ["ignore", "ignore", "inherit"] });
  execFileSync(PORTABLE, ["warm-up"], { env: { ...process.env, ...warm }, stdio: "ignore" });
  return warm;
}

/** @typedef {{ server: import("./server.mjs").Server, scratch: string, warm: Record<string, string> }} Bench */
