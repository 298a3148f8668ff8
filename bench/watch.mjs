// The time from saving a request to its result under --watch.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { printTable } from "./measure.mjs";
import { BUNDLE } from "./runners.mjs";
import { orders, writeWorkspace } from "./suites.mjs";

const SAVES = 9;

/** @param {import("./runners.mjs").Bench} bench */
export async function watch({ server, scratch }) {
  const dir = path.join(scratch, "watch");
  writeWorkspace(dir, orders(server.url, 50));
  const child = spawn(BUNDLE, ["run", ".", "--watch"], { cwd: dir, stdio: ["pipe", "pipe", "ignore"] });
  const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
  /** @param {string} text */
  const until = async (text) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) if (line.value.includes(text)) return;
    throw new Error(`errand run --watch ended without showing '${text}'`);
  };
  const times = [];
  try {
    await until("50 passed");
    for (let save = 0; save < SAVES; save++) {
      await sleep(500);
      const start = performance.now();
      fs.appendFileSync(path.join(dir, "requests/Order 7.yaml"), `    pm.test("save ${save}", () => {});\n`);
      await until(`✓ save ${save}`);
      times.push(performance.now() - start);
    }
  } finally {
    if (child.kill()) await once(child, "close");
  }
  const [first] = times;
  times.sort((a, b) => a - b);
  printTable("watch: from saving one of 50 requests to its result", [
    ["First, ms", "Median, ms", "Slowest, ms"],
    [first, times[SAVES >> 1], times[SAVES - 1]].map((ms) => ms.toFixed(0)),
  ]);
}
