#!/usr/bin/env node
// Prints the tables of docs/performance.md: `node bench/run.mjs [part ...]`. It needs GNU time.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { heavy } from "./heavy.mjs";
import { comparePeers, WORKLOADS } from "./peers.mjs";
import { prepare } from "./runners.mjs";
import { failures, inputs, memory, parallel } from "./scale.mjs";
import { startServer } from "./server.mjs";
import { watch } from "./watch.mjs";

/** @type {Record<string, (bench: import("./runners.mjs").Bench, name: string) => Promise<void>>} */
const PARTS = {
  ...Object.fromEntries(Object.keys(WORKLOADS).map((name) => [name, comparePeers])),
  heavy,
  parallel,
  memory,
  failures,
  inputs,
  watch,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`error: there is no part '${unknown}'; there are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "errand-bench-"));
const server = await startServer();
try {
  const bench = { server, scratch, warm: prepare(scratch) };
  console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.versions.node}\n`);
  for (const name of names) await PARTS[name](bench, name);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
} finally {
  server.stop();
  fs.rmSync(scratch, { recursive: true, force: true });
}
