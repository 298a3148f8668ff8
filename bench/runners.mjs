// Finds and prepares the programs that are measured.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const ROOT = path.resolve(import.meta.dirname, "..");
const PEERS = ["newman@6.2.2", "@usebruno/cli@4.3.0"];

export const BUNDLE = path.join(ROOT, "cli/target/bundle/bin/errand");
export const PORTABLE = path.join(ROOT, "cli/target/errand/bin/errand");

/** Installs newman and Bruno once, beside the build's other output. */
export function installPeers() {
  const home = path.join(ROOT, "target/bench");
  const [newman, bru] = ["newman", "bru"].map((name) => path.join(home, "node_modules/.bin", name));
  if (!fs.existsSync(newman) || !fs.existsSync(bru)) {
    execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", home, ...PEERS], { stdio: "inherit" });
  }
  return { newman, bru };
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
